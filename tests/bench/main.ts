import { Argument, Command } from 'commander';
import type { Case, Suite } from './suite.ts';

const SUITES: Record<string, () => Promise<Suite>> = {
  wire: () => import('./wire.ts'),
  sim: () => import('./sim.ts'),
  race: () => import('./race.ts'),
  fanout: () => import('./fanout.ts'),
  crowd: () => import('./crowd.ts'),
  chat: () => import('./chat.ts'),
  payout: () => import('./payout.ts'),
  soak: () => import('./soak.ts'),
  stalls: () => import('./stalls.ts'),
  waits: () => import('./waits.ts'),
  store: () => import('./store.ts'),
  replay: () => import('./replay.ts'),
  studio: () => import('./studio.ts'),
  client: () => import('./client.ts'),
};

const rounded = (value: number) => Number(value.toPrecision(4));

function report({ name, unit, ours, baseline, better }: Case) {
  const ratio = better === 'higher' ? ours / baseline : baseline / ours;
  return { name, unit, ours: rounded(ours), baseline: rounded(baseline), ratio: rounded(ratio) };
}

await new Command('npm run -s bench --')
  .description(
    'Measures the arena beside what an expert would build on Colyseus and planck. Above 1 is ahead.',
  )
  .addArgument(new Argument('<suite>').choices(Object.keys(SUITES)))
  .option('--json', 'print {cases: [{name, unit, ours, baseline, ratio}]}')
  .option('--quick', 'a small size, which shows that the suite runs and nothing more')
  .option('--only <case>', 'of fanout, chat, payout or stalls: just this case')
  .addHelpText('after', '\nExample:\n  $ npm run -s bench -- wire --json')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .action(async (name: string, { json = false, quick = false, only }) => {
    const suite = await SUITES[name]!();
    const cases = (await suite.measure({ quick, only })).map(report);
    if (json) console.log(JSON.stringify({ cases }));
    else console.table(Object.fromEntries(cases.map(({ name, ...figures }) => [name, figures])));
  })
  .parseAsync();
