import { isolated } from '../../shared/api/library.ts';
import { lerp, progress } from '../../shared/math/easing.ts';
import { sideStyle } from '../juice/sides.ts';
import type { ShownFrame } from '../show/reel.ts';
import { type BoardOf, type Clock, type Duellist, scoreboardOf } from '../show/scoreboard.ts';
import { clock as clockText, coins, ordinal } from '../widgets/numbers.ts';
import type { Box, Brush } from './brush.ts';

const PADDING = 16;
const CLOCK_WIDTH = 96;
const FACE_SIZE = 76;
const BAR_HEIGHT = 32;
/** An ultimate's meter takes this share of the health bar's row. */
const METER_SHARE = 0.42;
const LAG_SECONDS = 0.45;
const FALLEN_OPACITY = 0.35;

/** One of two sides that face each other. */
interface Corner extends Partial<Pick<Duellist, 'weapon' | 'stats' | 'ultimate' | 'tag'>> {
  name: string;
  emoji: string | undefined;
  figure: number;
  share: number;
  out?: boolean;
  /** Written under the bar, in place of a weapon's stats. */
  note?: string;
}

/** One of many, in two rows. Without a share it has no bar. */
interface Cell {
  side: number;
  look: { emoji: string; label?: string } | undefined;
  out: boolean;
  name?: string;
  share?: number;
}

const shareOf = ({ hp, maxHp }: { hp: number; maxHp: number }) => progress(hp, 0, maxHp || 1);

/** Draws the scoreboard on a clip. */
export class Board {
  private readonly brush: Brush;
  private readonly box: Box;
  /** By side: the share that its bar is on its way down from. */
  private readonly lagging = new Map<number, number>();
  private lagKept = 0;

  constructor(brush: Brush, box: Box) {
    this.brush = brush;
    this.box = box;
  }

  draw({ scene, time, elapsed }: ShownFrame): void {
    const board = scoreboardOf(scene, time);
    this.lagKept = Math.exp(-elapsed / LAG_SECONDS);
    switch (board.kind) {
      case 'duel':
        board.fighters.forEach((each, side) =>
          this.corner(side, { ...each, figure: each.hp, share: shareOf(each), out: each.hp === 0 }),
        );
        return this.clock(board.clock, 'middle');
      case 'field':
        this.cells(
          board.fighters.map(({ place, ...each }) => ({
            side: each.side,
            look: each,
            out: each.hp === 0,
            name: place ? `${ordinal(place)} ${each.name}` : each.name,
            share: shareOf(each),
          })),
        );
        return this.clock(board.clock, 'end', `${board.left} left`);
      case 'teams':
        return this.teams(board);
      case 'race':
        this.cells(board.racers.map(({ side, look, out }) => ({ side, look, out })));
        return this.clock(board.clock, 'end', `${board.left} left`);
      case 'course':
        this.cells(
          board.marbles.map(({ side, look, rank, name }) => ({
            side,
            look,
            out: false,
            name: `${rank} ${isolated(name)}`,
          })),
        );
        return this.clock(board.clock, 'end', `${board.left} left`);
      case 'rally':
        return board.players.forEach(({ points, ...player }, side) =>
          this.corner(side, { ...player, figure: points, share: points / board.winningPoints }),
        );
      case 'run':
        return this.tally(board);
    }
  }

  private teams({ teams, wave, clock }: BoardOf<'teams'>): void {
    const sides = teams.map((team) => ({ ...team, out: team.hp === 0, share: shareOf(team) }));
    if (sides.length !== 2) {
      this.cells(sides.map((team) => ({ ...team, look: team.faces[0] })));
      return this.clock(clock, 'end');
    }
    for (const { faces, count, ...team } of sides) {
      const up = faces.filter(({ hp }) => hp > 0).map(({ emoji }) => emoji);
      const note = count ?? up.join('');
      this.corner(team.side, { ...team, emoji: faces[0]?.emoji, figure: team.hp, note });
    }
    this.clock(clock, 'middle', wave && `Wave ${wave[0]}`);
  }

  private clock({ seconds, overtime }: Clock, where: 'middle' | 'end', figure?: string): void {
    const { brush, box } = this;
    const x = box.x + (where === 'middle' ? box.width / 2 : box.width - PADDING - CLOCK_WIDTH / 2);
    const y = box.y + box.height / 2;
    if (figure) brush.text(figure, x, y - 20, { size: 34, tint: 'yellow', align: 'center' });
    const tint = overtime ? 'orange' : undefined;
    brush.text(clockText(seconds), x, figure ? y + 16 : y, { size: 42, tint, align: 'center' });
  }

  private tally({ round: { round, target }, score }: BoardOf<'run'>): void {
    const { brush, box } = this;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const bar = { x: box.x + 2 * PADDING, y, width: box.width - 4 * PADDING, height: 44 };
    brush.text(`Round ${round}`, x, y - 26, { size: 42, tint: 'yellow', align: 'center' });
    brush.bar(bar, progress(score, 0, target || 1), 0, score < target ? 'yellow' : 'green');
    brush.text(`${coins(score)} / ${coins(target)}`, x, y + 22, { size: 38, align: 'center' });
  }

  private health(box: Box, side: number, share: number, mirrored = false): void {
    const lagging = Math.max(share, lerp(share, this.lagging.get(side) ?? share, this.lagKept));
    this.lagging.set(side, lagging);
    this.brush.bar(box, share, lagging, sideStyle(side).tint, mirrored);
  }

  private corner(side: number, corner: Corner): void {
    const { brush, box } = this;
    const { name, emoji, figure, share, out, weapon, stats, ultimate, tag, note } = corner;
    const mirrored = side === 1;
    const align = mirrored ? 'right' : 'left';
    /** From this side's own edge. */
    const x = (inset: number) => box.x + (mirrored ? box.width - inset : inset);
    const y = box.y + box.height / 2;
    const span = (from: number, width: number): Box => ({
      x: x(mirrored ? from + width : from),
      y: y - BAR_HEIGHT / 2,
      width,
      height: BAR_HEIGHT,
    });
    // An upright clip has no room for a large face beside three stats.
    const narrow = box.width < 1000;
    const inset = narrow ? PADDING : PADDING + FACE_SIZE + 10;
    const width = (box.width - CLOCK_WIDTH) / 2 - inset;

    const face = narrow ? { size: 34, y: y - 38 } : { size: FACE_SIZE, y };
    brush.context.globalAlpha = out ? FALLEN_OPACITY : 1;
    const look = { emoji: emoji ?? sideStyle(side).mark };
    brush.face(look, side, x(PADDING + face.size / 2), face.y, face.size);
    brush.context.globalAlpha = 1;
    const nameAt = PADDING + face.size + 10;
    const title = { size: 36, align, most: inset + width - nameAt } as const;
    brush.text(tag ? `${name} · ${tag}` : name, x(nameAt), y - 37, title);

    const meter = ultimate ? width * METER_SHARE : 0;
    this.health(span(inset, width - meter), side, share, mirrored);
    brush.text(String(figure), x(inset + 10), y, { size: 30, align });
    if (ultimate) {
      const bar = span(inset + width - meter + 6, meter - 6);
      brush.bar(bar, ultimate.charge, 0, ultimate.charge < 1 ? 'purple' : 'yellow', mirrored);
      const lettering = { size: 24, align: 'center', most: bar.width - 8 } as const;
      brush.text(ultimate.name, bar.x + bar.width / 2, y, lettering);
    }

    if (weapon) brush.emoji(weapon.emoji, x(inset + 14), y + 35, 26);
    const from = weapon ? 34 : 0;
    const line = note ?? stats?.map(({ label, value }) => `${label} ${value}`).join('  ') ?? '';
    const most = width + CLOCK_WIDTH / 2 - from - 8;
    brush.text(line, x(inset + from), y + 35, { size: 28, least: 18, tint: 'yellow', align, most });
  }

  private cells(cells: Cell[]): void {
    const { brush, box } = this;
    const columns = Math.ceil(cells.length / 2);
    const width = (box.width - 2 * PADDING - CLOCK_WIDTH) / columns;
    const size = Math.min(42, width * 0.9);
    for (const [place, { side, look, out, name = '', share }] of cells.entries()) {
      const x = box.x + PADDING + width * (place % columns);
      const y = box.y + box.height / 2 + (place < columns ? -26 : 26);
      brush.context.globalAlpha = out ? FALLEN_OPACITY : 1;
      brush.face(look ?? { emoji: sideStyle(side).mark }, side, x + size / 2, y, size);
      const bar = { x: x + size + 6, y: y + 4, width: width - size - 16, height: 16 };
      if (name)
        brush.text(name, bar.x, share === undefined ? y : y - 11, { size: 26, most: bar.width });
      if (share !== undefined) this.health(bar, side, share);
    }
    brush.context.globalAlpha = 1;
  }
}
