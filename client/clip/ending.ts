import { isolated } from '../../shared/api/library.ts';
import type { Side } from '../../shared/content/side.ts';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import { isRanked, placesIn } from '../../shared/replay/places.ts';
import { type FinalBlow, recapOf, SOURCE_EMOJI } from '../../shared/replay/recap.ts';
import { raceNote } from '../../shared/replay/standings.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Playhead } from '../../shared/track/playhead.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { FINAL_BLOW_SECONDS } from '../show/announcer.ts';
import { BLOW_REPLAY_SECONDS, BlowReplay } from '../show/blow-replay.ts';
import type { ShownFrame } from '../show/reel.ts';
import type { Stage } from '../stage/stage.ts';
import { ordinal } from '../widgets/numbers.ts';
import type { Box, Brush } from './brush.ts';
import { slam } from './captions.ts';
import { LAYOUT_SIZE } from './layouts.ts';
import { RECAP_SIZE, RecapCard, REPLAY_SIZE } from './recap-card.ts';

const CROWN = '👑';
const DRAW = '🤝';
export const ENDING_EMOJI = [CROWN, DRAW, ...Object.values(SOURCE_EMOJI)];
/** A name longer than this has a line to itself. */
const LONG_NAME = 12;
const RUNNERS_UP = 2;
/** On a lower stage it shrinks. */
const LEAST_HEIGHT = 660;

interface FilmedMatch {
  playhead: Playhead;
  lineup: Side[];
  /** It is a tournament's final. */
  final: boolean;
}

/** The end of a clip: the winner, who came next, and how it was won. */
export class Ending {
  private readonly brush: Brush;
  private readonly box: Box;
  private readonly match: FilmedMatch;
  private readonly card: RecapCard | undefined;
  private readonly blow: FinalBlow | undefined;
  private readonly closeUp = document.createElement('canvas');
  private readonly stage: Stage;
  private replay: BlowReplay | undefined;
  /** Seconds for which it has been on show. */
  private age: number | undefined;

  /** `stage` is for the final blow alone. `scale` is the clip's pixels to one of the layout's. */
  constructor(
    brush: Brush,
    box: Box,
    match: FilmedMatch,
    { stage, scale }: { stage: Stage; scale: number },
  ) {
    this.stage = stage;
    this.brush = brush;
    this.box = box;
    this.match = match;
    const recap = recapOf(match.playhead, match.lineup.length);
    this.card = recap && new RecapCard(brush, match.lineup, recap);
    this.blow = recap?.finalBlow;
    this.closeUp.width = this.closeUp.height = REPLAY_SIZE * scale;
  }

  /** Moves on to this frame, and makes its picture of the final blow. */
  async prepare({ scene: { outcome }, time, elapsed }: ShownFrame): Promise<void> {
    if (!outcome || time < outcome.seconds + FINAL_BLOW_SECONDS) return;
    const before = this.age ?? -elapsed;
    this.age = before + elapsed;
    if (!this.blow || before >= BLOW_REPLAY_SECONDS) return;
    if (!this.replay) {
      this.replay = new BlowReplay(this.stage, this.closeUp, this.match.playhead, this.blow);
      // Drawing is what asks for pictures.
      this.replay.draw(0);
    }
    await this.stage.loaded();
    this.replay.draw(this.age);
  }

  draw({ scene }: ShownFrame): void {
    const { brush, box, age } = this;
    if (age === undefined) return;
    const x = box.x + box.width / 2;
    const scale = slam(age) * Math.min(1, box.width / LAYOUT_SIZE, box.height / LEAST_HEIGHT);
    brush.at(x, box.y + box.height * 0.29, scale, () => this.crown(scene));
    brush.at(x, box.y + box.height - RECAP_SIZE.height / 2, scale, () =>
      this.card?.draw(this.replay && this.closeUp),
    );
  }

  private crown(scene: Scene): void {
    const { brush } = this;
    const { lineup } = this.match;
    const index = scene.outcome?.winner ?? -1;
    brush.face(lineup[index]?.fighters[0]?.look ?? { emoji: DRAW }, index, 0, -60, 120);
    const { name, verb } = winnerWords(gaugeIn(scene, 'board'), lineup, index);
    if (verb) brush.emoji(CROWN, 0, -136, 68);

    const style = { tint: 'yellow', align: 'center', most: this.box.width * 0.94 } as const;
    const twoLines = verb && name.length > LONG_NAME;
    if (twoLines) {
      brush.text(name, 0, 34, { ...style, size: 66 });
      brush.text(`${verb}!`, 0, 90, { ...style, size: 75 });
    } else {
      brush.text(verb ? `${isolated(name)} ${verb}!` : `${name}!`, 0, 46, { ...style, size: 93 });
    }
    const below = twoLines ? 146 : 116;
    if (isRanked(scene)) this.runnersUp(scene, below);
    const note = this.match.final ? 'Champion!' : raceNote(scene);
    if (note) brush.text(note, 0, below + (isRanked(scene) ? 56 : 0), { ...style, size: 44 });
  }

  private runnersUp(scene: Scene, y: number): void {
    const { lineup } = this.match;
    const width = RECAP_SIZE.width / RUNNERS_UP;
    placesIn(scene, lineup.length)
      .map((place = 0, side) => ({ place, side }))
      .filter(({ place, side }) => place > 0 && side !== scene.outcome?.winner)
      .sort((a, b) => a.place - b.place)
      .slice(0, RUNNERS_UP)
      .forEach(({ place, side }, i) => {
        const { name = '', fighters = [] } = lineup[side] ?? {};
        const face = fighters[0]?.look.label === undefined ? (fighters[0]?.emoji ?? '') : '';
        const x = (i + 0.5 - RUNNERS_UP / 2) * width;
        const lettering = { size: 40, align: 'center', most: width - 16 } as const;
        this.brush.text(`${ordinal(place)} ${face} ${isolated(name)}`, x, y, lettering);
      });
  }
}
