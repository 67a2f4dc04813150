import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { castSpec, drawFighters, drawLayouts } from '../../shared/modes/casting.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { modeOf } from '../../shared/modes/modes.ts';
import { houseFighters, type MatchOptions, type MatchSpec } from '../../shared/modes/spec.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { writeNamedFile } from '../files.ts';
import { checkDestinations } from './destinations.ts';
import { outcomeText } from './match-text.ts';
import { plain, print, showProgress } from './output.ts';

export interface MatchRequest {
  mode: string;
  fighters?: string[];
  balls?: number;
  seconds?: number;
  set?: MatchOptions;
}

export interface SimulateOptions extends MatchRequest {
  seed: string;
  count: number;
  out?: string;
  pack?: string;
  json?: boolean;
}

/** Each is a series of matches, with choices or a draw between them. */
const ROOM_ONLY_MODES = new Set(['tournament', 'run']);

/** `balls` goes to a mode that has such an option; in any other it is the number of fighters. */
export function requestedSpec(catalog: Content, request: MatchRequest, seed: string): MatchSpec {
  const { fighters, balls, seconds } = request;
  const name = request.mode.toLowerCase();
  if (ROOM_ONLY_MODES.has(name)) throw new InputError(`mode ${name} is played only in rooms`);
  const mode = modeOf(name);
  const takes = (option: string) => option in (mode.options?.shape ?? {});

  const options: MatchOptions = { ...request.set };
  if (seconds !== undefined) {
    if (!takes('seconds'))
      throw new InputError(`mode ${name} runs until it is decided, so it takes no --seconds`);
    options.seconds = seconds;
  }
  if (balls !== undefined && takes('balls')) options.balls = balls;
  if (
    fighters &&
    balls !== undefined &&
    (takes('balls') ? balls < fighters.length : balls !== fighters.length)
  ) {
    throw new InputError(`--balls is ${balls}, but --fighters names ${fighters.length}`);
  }

  const field = takes('balls') ? mode.fighters.usual : (balls ?? mode.fighters.usual);
  const cast = fighters ? houseFighters(catalog, fighters) : drawFighters(catalog, field, seed);
  return castSpec(catalog, name, cast, drawLayouts(catalog, name, options, seed));
}

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const { count, out } = options;
  if (out !== undefined && count > 1)
    throw new InputError('--out saves one replay, so it takes no --count above 1');
  checkDestinations([out], options.pack);
  const catalog = await loadCatalogWith(options.pack);

  for (let number = 1; number <= count; number++) {
    const seed = number === 1 ? options.seed : `${options.seed}-${number}`;
    const spec = requestedSpec(catalog, options, seed);
    const replay = replayOf(playMatch(spec, seed));
    const file = writeReplay(replay);
    if (out !== undefined) await writeNamedFile(out, file);

    const { winner, seconds, hash } = replay.result;
    const rivals =
      spec.fighters.length === 2 ? `${spec.fighters.map(({ name }) => name).join(' v ')}, ` : '';
    showProgress('');
    await print(
      options.json
        ? JSON.stringify({ seed, winner, seconds, hash, bytes: file.length })
        : plain(`${seed}: ${rivals}${outcomeText(replay)} (hash ${hash}, ${file.length} bytes)`),
    );
    if (number < count) showProgress(`${number} of ${count} played`);
  }
}
