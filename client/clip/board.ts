import type { Side } from '../../shared/content/side.ts';
import { lerp } from '../../shared/math/easing.ts';
import { WINNING_POINTS } from '../../shared/modes/rally/court.ts';
import { readScoreboard } from '../../shared/modes/run/gauges.ts';
import { type Strength, strengthsIn } from '../../shared/replay/chart.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { sideStyle } from '../juice/sides.ts';
import { fighterStatesIn } from '../show/fighter-states.ts';
import type { ShownFrame } from '../show/reel.ts';
import { clock, coins } from '../widgets/numbers.ts';
import type { Box, Brush } from './brush.ts';

export const FALLEN_FACE = '😵';
const PADDING = 16;
const CLOCK_WIDTH = 96;
const FACE_SIZE = 76;
const BAR_HEIGHT = 32;
/** A larger field shows its healthiest. */
const MOST_BARS = 8;
const LAG_SECONDS = 0.45;

const statFormat = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** A clip's scoreboard: two sides face to face, or what is left of a field. */
export class Board {
  private readonly brush: Brush;
  private readonly box: Box;
  private readonly lineup: Side[];
  private lagging: number[] = [];

  constructor(brush: Brush, box: Box, lineup: Side[]) {
    this.brush = brush;
    this.box = box;
    this.lineup = lineup;
  }

  draw({ scene, time, elapsed }: ShownFrame): void {
    const { brush, box, lineup } = this;
    const strengths = strengthsIn(scene, lineup.length);
    const kept = Math.exp(-elapsed / LAG_SECONDS);
    this.lagging = strengths.map(({ share }, side) =>
      Math.max(share, lerp(share, this.lagging[side] ?? share, kept)),
    );

    if (gaugeIn(scene, 'board') === 'run') return this.tally(scene, strengths[0]);
    const paired = lineup.length === 2;
    if (paired) strengths.forEach((strength, side) => this.corner(scene, side, strength));
    else this.field(strengths);

    const x = box.x + (paired ? box.width / 2 : box.width - PADDING - CLOCK_WIDTH / 2);
    const y = box.y + box.height / 2;
    const wave = gaugeIn(scene, 'wave')?.[0];
    const left = strengths.filter(({ share }) => share > 0).length;
    const figure = paired ? wave && `Wave ${wave}` : `${left} left`;
    if (figure) brush.text(figure, x, y - 20, { size: 34, tint: 'yellow', align: 'center' });
    const tint = scene.overtime ? 'orange' : undefined;
    const shown = clock(scene.outcome?.seconds ?? time);
    brush.text(shown, x, figure ? y + 16 : y, { size: 42, tint, align: 'center' });
  }

  private tally(scene: Scene, { share = 0, figure = 0 }: Partial<Strength> = {}): void {
    const { brush, box } = this;
    const { round, target } = readScoreboard(scene.gauges);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const bar = { x: box.x + 2 * PADDING, y, width: box.width - 4 * PADDING, height: 44 };
    brush.text(`Round ${round}`, x, y - 26, { size: 42, tint: 'yellow', align: 'center' });
    brush.bar(bar, share, 0, share < 1 ? 'yellow' : 'green');
    brush.text(`${coins(figure)} / ${coins(target)}`, x, y + 22, { size: 38, align: 'center' });
  }

  private corner(scene: Scene, side: number, { share, figure }: Strength): void {
    const { brush, box } = this;
    const { name = '', fighters = [] } = this.lineup[side] ?? {};
    const mirrored = side === 1;
    const align = mirrored ? 'right' : 'left';
    /** From this side's own edge. */
    const x = (inset: number) => box.x + (mirrored ? box.width - inset : inset);
    const y = box.y + box.height / 2;
    const inset = PADDING + FACE_SIZE + 10;
    const width = (box.width - CLOCK_WIDTH) / 2 - inset;

    const look = share > 0 ? fighters[0]?.look : { emoji: FALLEN_FACE };
    if (look) brush.face(look, side, x(PADDING + FACE_SIZE / 2), y, FACE_SIZE);
    brush.text(name, x(inset + 2), y - 36, { size: 36, align, most: width });
    const bar = { x: x(mirrored ? inset + width : inset), y: y - BAR_HEIGHT / 2, width };
    const { tint } = sideStyle(side);
    // A rally's bar fills up with the points won.
    const scored = gaugeIn(scene, 'points') && (figure ?? 0) / WINNING_POINTS;
    const lagging = scored ?? this.lagging[side] ?? 0;
    brush.bar({ ...bar, height: BAR_HEIGHT }, scored ?? share, lagging, tint, mirrored);
    brush.text(String(figure ?? ''), x(inset + 10), y, { size: 30, align });

    const lone = fighters.length === 1 && fighterStatesIn(scene).find((each) => each.side === side);
    if (!lone || !lone.look.weapon) return;
    const { emoji, grows } = lone.look.weapon;
    brush.emoji(emoji, x(inset + 14), y + 35, 26);
    const stat = `${grows} ${statFormat.format(lone.stat)}`;
    brush.text(stat, x(inset + 34), y + 35, { size: 28, tint: 'yellow', align, most: width - 34 });
  }

  /** In two rows. Racers have no health, so all of them fit. */
  private field(strengths: Strength[]): void {
    const { brush, box } = this;
    const racing = strengths.every(({ figure }) => figure === undefined);
    const shown = [...strengths.entries()]
      .toSorted(([, a], [, b]) => b.share - a.share)
      .slice(0, racing ? undefined : MOST_BARS)
      .toSorted(([a], [b]) => a - b);
    const columns = Math.ceil(shown.length / 2);
    const cell = (box.width - 2 * PADDING - CLOCK_WIDTH) / columns;
    const size = Math.min(42, cell * 0.9);

    for (const [place, [side, { share }]] of shown.entries()) {
      const { name = '', fighters = [] } = this.lineup[side] ?? {};
      const x = box.x + PADDING + cell * (place % columns);
      const y = box.y + box.height / 2 + (place < columns ? -26 : 26);
      brush.context.globalAlpha = share > 0 ? 1 : 0.3;
      if (fighters[0]) brush.face(fighters[0].look, side, x + size / 2, y, size);
      if (racing) continue;
      const bar = { x: x + size + 6, y: y + 4, width: cell - size - 16, height: 16 };
      brush.text(name, bar.x, y - 11, { size: 26, most: bar.width });
      brush.bar(bar, share, this.lagging[side] ?? 0, sideStyle(side).tint);
    }
    brush.context.globalAlpha = 1;
  }
}
