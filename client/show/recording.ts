import { imageDimensionsFromData } from 'image-dimensions';
import { matchTitle } from '../../shared/api/library.ts';
import type { Side } from '../../shared/content/side.ts';
import { InputError } from '../../shared/input-error.ts';
import { PICTURE_PIXELS } from '../../shared/pictures.ts';
import { type Chart, chartOf } from '../../shared/replay/chart.ts';
import { LARGEST_REPLAY_BYTES, readReplay, type Replay } from '../../shared/replay/replay-file.ts';
import { lineupIn } from '../../shared/replay/track-lineup.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { carriedPictures } from '../stage/emoji-url.ts';

/** A replay that is ready to play. */
export interface Recording {
  replay: Replay;
  playhead: Playhead;
  chart: Chart;
  lineup: Side[];
  title: string;
}

/** A few bytes from a stranger can claim a picture of any size. */
function showPictures({ pictures = [] }: Replay): void {
  for (const { id, bytes } of pictures) {
    const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
    if (carriedPictures.has(id) || width !== PICTURE_PIXELS || height !== PICTURE_PIXELS) continue;
    carriedPictures.set(id, URL.createObjectURL(new Blob([bytes.slice()], { type: 'image/webp' })));
  }
}

/** Its whole track is played through first, so that a bad one is refused and never half shown. */
export function openRecording(bytes: Uint8Array): Recording {
  const replay = readReplay(bytes);
  showPictures(replay);
  try {
    const playhead = Playhead.of(replay.track);
    const chart = chartOf(playhead);
    const lineup = lineupIn(playhead.scene);
    return { replay, playhead, chart, lineup, title: matchTitle(replay.spec.mode, lineup) };
  } catch (cause) {
    throw new InputError('the track in the replay file is damaged', { cause });
  }
}

export async function openFile(file: File): Promise<Recording> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const start = file.slice(0, LARGEST_REPLAY_BYTES + 1);
    return openRecording(new Uint8Array(await start.arrayBuffer()));
  } catch (cause) {
    const why = cause instanceof InputError ? cause.message : 'it is not a file that can be read';
    throw new InputError(`Cannot open ${file.name}: ${why}.`, { cause });
  }
}
