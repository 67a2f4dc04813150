import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runRender } from '../../server/cli/rendering.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { showTimeAt } from '../../shared/track/warp.ts';
import { arenaJson, builtCommand, expectRefusal } from '../fixtures/built-command.ts';
import { probeVideo } from '../fixtures/ffprobe.ts';
import { lookAt, savePicture } from '../fixtures/pictures.ts';
import { riggedDuel } from '../fixtures/quick-duels.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

function saved(name: string, contents: string | Uint8Array, folder = tempFolder()) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const duel = replayOf(playMatch(riggedDuel(0, 2), 'video'));
const duelFile = () => saved('duel.replay', writeReplay(duel));
const indexOfMost = (numbers: number[]) => numbers.indexOf(Math.max(...numbers));

test('a replay becomes H.264 with AAC, at −14 LUFS, with the last blow heard as it is seen', async () => {
  const out = join(tempFolder(), 'duel.mp4');
  const title = '<b>Who</b> & $(wins)?';
  const options = ['--size', '720', '--title', title, '--no-music'];
  const [made] = await arenaJson(['render', duelFile(), '--out', out, ...options]);
  const video = probeVideo(out);
  expect(made).toEqual({
    file: out,
    seconds: expect.any(Number),
    bytes: statSync(out).size,
    skipped: false,
  });
  expect(video).toMatchObject({ codecs: ['h264', 'aac'], size: [720, 1280], title });

  const { frames, end } = Playhead.of(duel.track);
  expect(video.frames).toBe(Math.round(30 * (showTimeAt(frames, end) + 3)));
  for (const length of video.lengths) expect(Math.abs(length - made.seconds)).toBeLessThan(0.05);
  expect(Math.abs(video.loudness() + 14)).toBeLessThan(2);
  expect(video.peakDecibels).toBeLessThan(-0.5);

  const seen = indexOfMost(video.changesIn('250:50:420:235')) / 30;
  const levels = video.levels();
  const heard =
    levels.findIndex((level, i) => i > 100 * seen - 30 && level > Math.max(...levels) - 8) / 100;
  expect(seen).toBeCloseTo(showTimeAt(frames, duel.result.seconds), 1);
  expect(Math.abs(heard - seen)).toBeLessThan(0.06);
});

test('a batch that is killed goes on where it was, and makes again only what has changed', async () => {
  const folder = tempFolder();
  const out = join(folder, 'videos');
  savePicture(folder, 'cat.png');
  const listWith = (handle: string) =>
    saved(
      'list.yaml',
      `- { title: Pets, to: 0.2, fighters: [{ weapon: sword, face: cat.png, name: 猫 }, bow] }
- { file: last, to: 0.2, mode: race, balls: 4, shape: wide, size: 1080, handle: "${handle}" }`,
      folder,
    );
  const args = ['render', listWith('@a'), '--out', out, '--size', '720'];
  const child = spawn(process.execPath, [builtCommand, ...args]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  await once(child, 'close');
  expect(readdirSync(out)).toEqual(['pets.mp4']);

  const skips = async () => (await arenaJson(args)).map(({ skipped }) => skipped);
  expect(await skips()).toEqual([true, false]);
  expect(await skips()).toEqual([true, true]);
  expect(probeVideo(join(out, 'last.mp4'))).toMatchObject({ size: [1920, 1080], frames: 12 });
  const firstFrame = [
    '-v',
    'error',
    '-i',
    join(out, 'pets.mp4'),
    '-frames:v',
    '1',
    '-c:v',
    'png',
    '-f',
    'image2',
    '-',
  ];
  expect(
    (await lookAt(execFileSync('ffmpeg', firstFrame, { maxBuffer: Infinity }))).pixels,
  ).toBeGreaterThan(2000);

  const other = saved('list.yaml', '- title: Pets');
  await expect(runRender(other, { out })).rejects.toThrow(`was not made from ${other}`);

  listWith('@b');
  expect(await skips()).toEqual([true, false]);
});

test.each([
  ['- fighters:\n  - sword\n  - bwo', 'list.yaml:3: fighters[1]: unknown weapon "bwo"; did you'],
  ['- title: Round #1 of the cup', 'list.yaml:1: text with " #" in it needs quotes'],
  ['- title: A # a note\n  handle: @me', 'list.yaml:2: text that starts with "@" needs quotes'],
  ['- { fighters: [sword, bow, axe], balls: 2 }', 'balls: is 2, but there are 3 fighters'],
  ['- { mode: tournament, to: 2 }', 'a tournament is filmed whole'],
  ['- { file: a.mov }', 'ends in .mp4 or .webm'],
  ['- { mode: race, fighters: [Ann, Bo], size: 720p, file: mine }', 'is there already'],
  ['- title: A\n- titel: B', 'list.yaml:2: titel: unknown field "titel"; did you mean "title"?'],
  ['title: A', 'list.yaml:1: must be a list'],
  [
    '- fighters:\n  - sword\n  - { colour: pink }',
    'list.yaml:3: fighters[1]: unknown colour "pink"',
  ],
  ['- { file: ../up }', 'must be a plain name'],
  ['- { file: a }\n- { file: A.mp4 }', 'list.yaml:2: two matchups are to be saved as A.mp4'],
  ['- { replay: a.replay, seed: x }', 'takes no seed'],
  ['- { file: mine }', 'is there already, and is not a video of this command'],
])('the list %j is refused before anything is made', async (list, cause) => {
  const folder = tempFolder();
  saved('mine.mp4', 'my own', folder);
  await expect(runRender(saved('list.yaml', list), { out: folder })).rejects.toThrow(cause);
  expect([readdirSync(folder), readFileSync(join(folder, 'mine.mp4'), 'utf8')]).toEqual([
    ['mine.mp4'],
    'my own',
  ]);
});

test('a bad list gets one line', () =>
  expectRefusal(['render', saved('list.yaml', '- [a'), '--out', tempFolder()], 'list.yaml:1: '));

test('a missing browser is named with the command that installs one', () =>
  expectRefusal(
    ['render', duelFile(), '--out', join(tempFolder(), 'a.mp4')],
    'install one with `',
    {
      env: { CHROMIUM_PATH: '/no/such/browser' },
    },
  ));

test.runIf(existsSync('/dev/full'))('a full disk gets one line', () =>
  expectRefusal(
    ['render', duelFile(), '--out', '/dev/full', '--size', '720', '--to', '0.1'],
    'cannot write /dev/full: no space left on device',
  ),
);
