// Follows the Dockerfile without Docker: each stage gets an empty folder in place of its WORKDIR.
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../fixtures/built-command.ts';
import { expectGameServed } from '../fixtures/served-game.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const linesOf = (file: string) =>
  readFileSync(file, 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

const newStage = () => ({ cwd: tempFolder(), env: {}, said: {} as Record<string, string> });
type Stage = ReturnType<typeof newStage>;

function copy(words: string[], into: Stage, stages: Map<string, Stage>) {
  const from = stages.get(words.find((word) => word.startsWith('--from='))?.split('=')[1] ?? '');
  const sources = words.filter((word) => !word.startsWith('--'));
  const target = join(into.cwd, sources.pop()!);
  for (const source of sources) {
    if (!from) expect(linesOf('.dockerignore')).not.toContain(source);
    const path = from ? join(from.cwd, relative(from.said.WORKDIR!, source)) : source;
    const destination = statSync(path).isDirectory() ? target : join(target, basename(path));
    cpSync(path, destination, { recursive: true, verbatimSymlinks: true });
  }
}

async function runStep(command: string, { cwd, env }: Stage) {
  const ran = await run('sh', ['-c', command], {
    cwd,
    env: { ...env, npm_config_prefer_offline: 'true' },
  });
  expect(ran.status, ran.stderr).toBe(0);
}

async function buildImage() {
  const stages = new Map<string, Stage>();
  let stage!: Stage;
  for (const line of linesOf('Dockerfile')) {
    const [instruction = '', ...words] = line.split(' ');
    if (instruction === 'FROM') stages.set(words.at(-1)!, (stage = newStage()));
    if (instruction === 'COPY') copy(words, stage, stages);
    if (instruction === 'ENV')
      Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split('='))));
    if (instruction === 'RUN') await runStep(words.join(' '), stage);
    stage.said[instruction] = words.join(' ');
  }
  return stage;
}

const commandIn = (text = ''): string[] => JSON.parse(text.slice(text.indexOf('[')));

test('the steps of the Dockerfile give a server that passes its health check', async () => {
  const { cwd, env, said } = await buildImage();
  const [program, ...args] = [...commandIn(said.ENTRYPOINT), ...commandIn(said.CMD)];
  const server = await spawnServer(program!, args, {
    cwd,
    env: { ...env, HOST: '127.0.0.1', PORT: '0', ARENA_PUBLISHED_PORT: '' },
  });
  const [probe, ...probeArgs] = commandIn(said.HEALTHCHECK);
  const checkHealth = () => run(probe!, probeArgs, { env: { PORT: String(server.port) } });

  expect(env.ARENA_PUBLISHED_PORT).toBe(said.EXPOSE);
  await expectGameServed(server.port);
  expect((await checkHealth()).status).toBe(0);
  await server.stop();
  expect((await checkHealth()).status).toBe(1);

  const volume = join(cwd, relative(said.WORKDIR!, said.VOLUME!));
  expect(readdirSync(volume), 'what the server stores is on the volume').not.toEqual([]);
});
