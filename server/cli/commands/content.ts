import { Command } from 'commander';
import { type Flags, readSetting, SETTINGS } from '../../config.ts';
import { settingOption } from '../arguments.ts';
import { example } from '../output.ts';

const list = new Command('list')
  .description('the weapons, items, statuses and cards in play, and what each does')
  .option('--pack <file>', 'load this content on top')
  .addOption(settingOption(SETTINGS.dataDir))
  .addOption(settingOption(SETTINGS.packs))
  .option(
    '--json',
    'print {weapons, items, statuses, cards}, each a list of {id, name, text, rules}',
  )
  .addHelpText('after', example('ball-arena content list'))
  .action(async ({ pack, json = false, ...flags }: Flags & { pack?: string; json?: boolean }) => {
    const { listContent } = await import('../content-report.ts');
    const packs = readSetting('packs', flags, process.env);
    const dataDir = readSetting('dataDir', flags, process.env);
    await listContent({ packs, dataDir }, pack, json);
  });

const check = new Command('check')
  .description('check a pack, and list every problem in it')
  .argument('<file>', 'the pack, as YAML or JSON')
  .option('--json', 'print {ok, problems, warnings, weapons, items, statuses, cards}')
  .addHelpText('after', example('ball-arena content check data/packs/bakery.yaml'))
  .action(async (file: string, { json = false }: { json?: boolean }) => {
    const { checkPack } = await import('../content-report.ts');
    if (!(await checkPack(file, json))) process.exitCode = 1;
  });

export const content = new Command('content')
  .description('look at weapons, items, statuses and cards, or check a pack')
  .addHelpText('after', example('ball-arena content list', 'ball-arena content check bakery.yaml'))
  .addCommand(list)
  .addCommand(check);
