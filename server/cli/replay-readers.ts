import { InputError } from '../../shared/input-error.ts';
import { contradictionIn } from '../../shared/replay/contradiction.ts';
import { LARGEST_REPLAY_BYTES, readReplay, type Replay } from '../../shared/replay/replay-file.ts';
import { unprovedIn } from '../../shared/replay/unproved.ts';
import { type Entity, isA } from '../../shared/track/entity.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { readNamedFile } from '../files.ts';
import { outcomeText } from './match-text.ts';
import { plain, print } from './output.ts';

/** Puts the file's name in front of a refusal. */
export function withFileName<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof InputError
      ? new InputError(`${file}: ${cause.message}`, { cause })
      : cause;
  }
}

async function openReplay(file: string): Promise<Replay> {
  const bytes = await readNamedFile(file, LARGEST_REPLAY_BYTES);
  return withFileName(file, () => readReplay(bytes));
}

export async function printInfo(file: string, json: boolean): Promise<void> {
  const replay = await openReplay(file);
  const contradiction = withFileName(file, () => contradictionIn(replay));
  if (contradiction) throw new InputError(`${file}: ${contradiction}`);
  const { spec, seed, playedAt } = replay;
  const { seconds, winner, hash } = replay.result;
  if (json) return print(JSON.stringify({ mode: spec.mode, seed, seconds, winner, hash }));

  const rows = [
    ['mode', spec.mode],
    ...spec.fighters.map(({ side, face, name, weapon }) => [
      `side ${side}`,
      `${face} ${name} (${weapon ?? 'unarmed'})`,
    ]),
    ['played', playedAt === undefined ? 'outside a room' : new Date(playedAt).toISOString()],
    ['result', outcomeText(replay)],
    ['seed', seed],
    ['hash', hash],
    ['note', 'this is what the file says; replay verify checks it'],
  ];
  await print(rows.map(([label = '', value]) => plain(`${label.padEnd(8)} ${value}`)).join('\n'));
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

const ballSample = ({ id, x, y, angle, radius, hp }: Entity) => ({
  id,
  x: rounded(x, 3),
  y: rounded(y, 3),
  angle: rounded(angle, 4),
  radius,
  hp,
});

/** The last sample is at the very time of the result, whether or not that falls on the beat. */
function* samplesOf({ track, result }: Replay, hz: number, file: string) {
  try {
    const playhead = Playhead.of(track);
    const last = Math.min(result.seconds, playhead.end);
    for (let beat = 0, t = -1; t < last; beat++) {
      t = Math.min(beat / hz, last);
      playhead.advance(t);
      const balls = [...playhead.scene.entities.values()].filter((entity) => isA(entity, 'ball'));
      yield { t, balls: balls.map(ballSample) };
    }
  } catch (cause) {
    throw new InputError(`${file}: the replay's track cannot be read`, { cause });
  }
}

export async function printSamples(file: string, hz: number): Promise<void> {
  for (const sample of samplesOf(await openReplay(file), hz, file))
    await print(JSON.stringify(sample));
}

export async function printVerification(file: string, json: boolean): Promise<void> {
  const replay = await openReplay(file);
  // Only this reader needs the physics engine.
  const { verifyReplay } = await import('../../shared/replay/verify.ts');
  const { ok, open, reason } = verifyReplay(replay);
  if (!ok) process.exitCode = 1;
  if (json) return print(JSON.stringify({ ok, reason }));
  if (!ok) return print(plain(`${open ? 'Not checked' : 'Not verified'}: ${reason}.`));

  const { proof } = replay;
  const lines = [
    `Verified: ${reason}.`,
    `Result: ${outcomeText(replay)}.`,
    ...(proof
      ? [`The commitment counts only if the room showed it before bets closed: ${proof.commitment}`]
      : []),
    ...unprovedIn(replay),
  ];
  await print(lines.map(plain).join('\n'));
}
