import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { arena, expectRefusal } from '../fixtures/built-command.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

/** Checks a command's help, then that of each command that it lists. Gives the names of all. */
async function expectExamples(path: string[]): Promise<string[]> {
  const { status, stdout } = await arena([...path, '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(String.raw`Examples?:[^]*ball-arena ${path.join(' ')}`));
  const listed =
    /^Commands:\n([^]*?)\n\n/m.exec(stdout)?.[1]?.match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? [];
  const below = await Promise.all(listed.map((name) => expectExamples([...path, name])));
  return [path.join(' '), ...below.flat()];
}

test('every command has help with an example', async () => {
  expect(await expectExamples([])).toEqual(
    expect.arrayContaining(['simulate', 'replay dump', 'content list']),
  );
});

test.each([
  ['simulat', "unknown command 'simulat' (Did you mean simulate?)"],
  ['simulate --mode duel', '--seed'],
  ['replay info', "missing required argument 'file'"],
  ['replay dump a.replay --hz 0', 'above 0'],
  ['content list --jsn', "unknown option '--jsn'"],
])('%s is refused', (line, cause) => expectRefusal(line.split(' '), cause));

test('a port in use is named', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  onTestFinished(() => void occupant.close());
  const port = String((occupant.address() as AddressInfo).port);
  await expectRefusal(['--port', port], port, { env: { ARENA_DATA_DIR: tempFolder() } });
});
