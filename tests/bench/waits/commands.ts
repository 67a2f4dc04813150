import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { COMMAND, scratchFolder, serve } from '../rig/our-server.ts';
import { fillStore } from '../store/fill.ts';
import { atMost, type Case, secondsFor } from '../suite.ts';

const run = (...args: string[]) =>
  promisify(execFile)(process.execPath, [COMMAND, ...args], { env: {} });

async function secondsToServe(dataDir: string): Promise<number> {
  const start = performance.now();
  await using server = await serve(dataDir);
  await (await fetch(`http://127.0.0.1:${server.port}/healthz`)).text();
  return (performance.now() - start) / 1000;
}

/** Starting and backing up, with an empty store and with this many matches and wallets. */
export async function storeWaits(size: number): Promise<Case[]> {
  await using empty = await scratchFolder();
  await using full = await scratchFolder();
  const backUp = ({ path }: typeof full) =>
    secondsFor(() => run('backup', join(path, 'copy'), '--data-dir', path));
  await fillStore(full.path, size);
  return [
    atMost(3, 'start-first', await secondsToServe(empty.path), 's'),
    atMost(3, 'start-later', await secondsToServe(empty.path), 's'),
    atMost(3, 'start-large', await secondsToServe(full.path), 's'),
    atMost(2, 'backup-small', await backUp(empty), 's'),
    atMost(30, 'backup-large', await backUp(full), 's'),
  ];
}

export async function commandWaits(quick: boolean): Promise<Case[]> {
  await using folder = await scratchFolder();
  const [duel, royale] = [join(folder.path, 'duel'), join(folder.path, 'royale')];
  const seed = ['--seed', 'bench'];
  const commands: [budget: number, name: string, args: string[]][] = [
    [2, 'simulate-duel', ['simulate', '--mode', 'duel', ...seed, '--out', duel]],
    [5, 'simulate-64', ['simulate', '--mode', 'royale', '--balls', '64', ...seed, '--out', royale]],
    [2, 'verify-duel', ['replay', 'verify', duel]],
    [5, 'verify-64', ['replay', 'verify', royale]],
    [5, 'autoplay-1', ['autoplay', '--runs', '1', '--bot', 'greedy', ...seed]],
    [30, 'autoplay-20', ['autoplay', '--runs', '20', '--bot', 'greedy', ...seed]],
    // 3,240 duels for each one a pair.
    [40, 'balance-1', ['balance', '--per-pair', '1', ...seed]],
    [240, 'balance-6', ['balance', '--per-pair', '6', ...seed]],
  ];
  const cases: Case[] = [];
  for (const [budget, name, args] of quick ? commands.slice(0, 1) : commands) {
    cases.push(atMost(budget, name, await secondsFor(() => run(...args)), 's'));
  }
  return cases;
}
