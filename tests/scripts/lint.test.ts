import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../fixtures/built-command.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const refused = {
  'shared/track/node.ts': `export * from 'node:fs';`,
  'shared/track/dom.ts': `export const title = document.title;`,
  'shared/track/pixi.ts': `export * from 'pixi.js';`,
  'shared/track/colyseus.ts': `export * from '@colyseus/core';`,
  'client/server.ts': `export * from '../server/config.ts';`,
  'server/client.ts': `export * from '../client/main.ts';`,
  'shared/math/random.ts': `export const roll = Math.random();`,
  'shared/engine/sine.ts': `export const { sin } = Math;`,
  'shared/engine/rules/power.ts': `export const cube = (x: number) => x ** 3;`,
  'shared/modes/clock.ts': `export const now = Date.now();`,
  'shared/engine/upwards.ts': `export type { Mode } from '../modes/mode.ts';`,
  'server/gateways/relay/lazy.ts': `export const app = import('../http/app.ts');`,
  'server/unlisted/any.ts': `export * from '../store/tables.ts';`,
};
const allowed = {
  'shared/modes/downwards.ts': `export * from '../engine/world.ts';`,
  'shared/engine/root.ts': `export const side = Math.sqrt(2);`,
  'client/spark.ts': `export const angle = Math.sin(Math.random());`,
};

test('the linter holds the layers apart and the simulation deterministic', async () => {
  const cwd = tempFolder();
  for (const file of [
    '.oxlintrc.json',
    'scripts/lint-plugin.js',
    'scripts/layers.js',
    'package.json',
  ])
    cpSync(file, join(cwd, file));
  for (const [file, code] of Object.entries({ ...refused, ...allowed })) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }
  const { stdout } = await run(resolve('node_modules/.bin/oxlint'), ['--format=json'], { cwd });
  const flagged = JSON.parse(stdout).diagnostics.map((problem) => problem.filename);
  expect(new Set(flagged)).toEqual(new Set(Object.keys(refused)));
});
