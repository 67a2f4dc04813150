import { isolated } from '../../shared/api/library.ts';
import { lerp, progress } from '../../shared/math/easing.ts';
import { cssColour } from '../../shared/track/colours.ts';
import type { Tint } from '../../shared/track/look.ts';
import type { ShownFrame } from '../show/reel.ts';
import { type BoardOf, type Clock, type Duellist, scoreboardOf } from '../show/scoreboard.ts';
import { clock as clockText, coins, ordinal } from '../widgets/numbers.ts';
import type { Box, Brush } from './brush.ts';
import type { BoardPlaces } from './layouts.ts';

const FACE_SIZE = 34;
const ROW_HEIGHT = { least: 50, most: 90 };
const BAR_HEIGHT = 32;
/** An ultimate's meter takes this share of the health bar's row. */
const METER_SHARE = 0.42;
const LAG_SECONDS = 0.45;
/** What a panel keeps of its edge when it is wiped. */
const RIM = 3;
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

/** One of many. Without a share it has no bar. */
interface Cell {
  side: number;
  look: { emoji: string; label?: string } | undefined;
  out: boolean;
  name?: string;
  share?: number;
}

const shareOf = ({ hp, maxHp }: { hp: number; maxHp: number }) => progress(hp, 0, maxHp || 1);

/** Draws the scoreboard on a clip, whenever it has changed. */
export class Board {
  private readonly brush: Brush;
  private readonly places: BoardPlaces;
  /** By side: the share that its bar is on its way down from. */
  private readonly lagging = new Map<number, number>();
  private lagKept = 0;
  /** What is on it now, and whether a bar is still moving. */
  private drawn = { text: '', settling: false };

  constructor(brush: Brush, places: BoardPlaces) {
    this.brush = brush;
    this.places = places;
  }

  draw({ scene, time, elapsed }: ShownFrame): void {
    const board = scoreboardOf(scene, time);
    const text = JSON.stringify(board);
    if (text === this.drawn.text && !this.drawn.settling) return;
    this.drawn = { text, settling: false };
    this.lagKept = Math.exp(-elapsed / LAG_SECONDS);
    const { context, theme } = this.brush;
    context.fillStyle = cssColour(theme.page);
    for (const { x, y, width, height } of this.places.panels)
      context.fillRect(x + RIM, y + RIM, width - 2 * RIM, height - 2 * RIM);
    switch (board.kind) {
      case 'duel':
        board.fighters.forEach((each, side) =>
          this.corner(side, { ...each, figure: each.hp, share: shareOf(each), out: each.hp === 0 }),
        );
        return this.clock(board.clock, 'between');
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
        return this.clock(board.clock, 'beside', `${board.left} left`);
      case 'teams':
        return this.teams(board);
      case 'race':
        this.cells(board.racers.map(({ side, look, out }) => ({ side, look, out })));
        return this.clock(board.clock, 'beside', `${board.left} left`);
      case 'course':
        this.cells(
          board.marbles.map(({ side, look, rank, name }) => ({
            side,
            look,
            out: false,
            name: `${ordinal(rank)} ${isolated(name)}`,
          })),
        );
        return this.clock(board.clock, 'beside', `${board.left} left`);
      case 'rally':
        return board.players.forEach(({ points, ...player }, side) =>
          this.corner(side, { ...player, figure: points, share: points / board.winningPoints }),
        );
      case 'hero':
        this.cells(
          board.heroes.map((each) => ({
            side: each.side,
            look: each,
            out: each.hp === 0,
            name: each.name,
            share: shareOf(each),
          })),
        );
        return this.figure(`Wave ${board.wave[0]}`, `${board.left} left`);
      case 'run':
        return this.tally(board);
    }
  }

  private teams({ teams, wave, clock }: BoardOf<'teams'>): void {
    const sides = teams.map((team) => ({ ...team, out: team.hp === 0, share: shareOf(team) }));
    if (sides.length !== 2) {
      this.cells(sides.map((team) => ({ ...team, look: team.faces[0] })));
      return this.clock(clock, 'beside');
    }
    for (const { faces, count, ...team } of sides) {
      const up = faces.filter(({ hp }) => hp > 0).map(({ emoji }) => emoji);
      const note = count ?? up.join('');
      this.corner(team.side, { ...team, emoji: faces[0]?.emoji, figure: team.hp, note });
    }
    this.clock(clock, 'between', wave && `Wave ${wave[0]}`);
  }

  private clock({ seconds, overtime }: Clock, where: 'between' | 'beside', above?: string): void {
    this.figure(above, clockText(seconds), where, overtime ? 'orange' : undefined);
  }

  private figure(
    above: string | undefined,
    text: string,
    where: 'between' | 'beside' = 'beside',
    tint?: Tint,
  ): void {
    const { brush } = this;
    const box = this.places.clock[where];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (above) brush.text(above, x, y - 20, { size: 34, tint: 'yellow', align: 'center' });
    brush.text(text, x, above ? y + 16 : y, { size: 42, tint, align: 'center' });
  }

  private tally({ round: { round, target, secondsLeft }, score }: BoardOf<'run'>): void {
    const { brush } = this;
    const [box = this.places.corners[0]] = this.places.lists;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const bar = { x: box.x, y, width: box.width, height: 44 };
    brush.text(`Round ${round}`, x, y - 26, { size: 42, tint: 'yellow', align: 'center' });
    brush.bar(bar, progress(score, 0, target || 1), 0, score < target ? 'yellow' : 'green');
    const lettering = { size: 38, least: 20, align: 'center', most: box.width } as const;
    brush.text(`${coins(score)} / ${coins(target)}`, x, y + 22, lettering);
    this.clock({ seconds: Math.max(0, secondsLeft), overtime: false }, 'beside');
  }

  private health(box: Box, side: number, share: number, mirrored = false): void {
    const lagging = Math.max(share, lerp(share, this.lagging.get(side) ?? share, this.lagKept));
    this.lagging.set(side, lagging);
    this.drawn.settling ||= (lagging - share) * box.width > 1;
    this.brush.bar(box, share, lagging, this.brush.styleOf(side).tint, mirrored);
  }

  private corner(side: number, corner: Corner): void {
    const { brush, places } = this;
    const { name, emoji, figure, share, out, weapon, stats, ultimate, tag, note } = corner;
    const mirrored = side === 1;
    const box = places.corners[mirrored ? 1 : 0];
    const { width } = box;
    const align = mirrored ? 'right' : 'left';
    /** From this side's own edge. */
    const x = (inset: number) => box.x + (mirrored ? width - inset : inset);
    const y = box.y + box.height / 2;
    const span = (from: number, length: number): Box => ({
      x: x(mirrored ? from + length : from),
      y: y - BAR_HEIGHT / 2,
      width: length,
      height: BAR_HEIGHT,
    });

    const portrait = places.portraits?.[side];
    const look = { emoji: emoji ?? brush.styleOf(side).mark };
    brush.context.globalAlpha = out ? FALLEN_OPACITY : 1;
    if (portrait) {
      const radius = portrait.width / 2;
      brush.face(look, side, portrait.x + radius, portrait.y + radius, portrait.width);
    } else brush.face(look, side, x(FACE_SIZE / 2), y - 37, FACE_SIZE);
    brush.context.globalAlpha = 1;
    const nameAt = portrait ? 0 : FACE_SIZE + 8;
    const title = { size: 38, least: 26, align, most: width - nameAt } as const;
    brush.text(tag ? `${isolated(name)} · ${tag}` : name, x(nameAt), y - 37, title);

    const meter = ultimate ? width * METER_SHARE : 0;
    this.health(span(0, width - meter), side, share, mirrored);
    brush.text(String(figure), x(10), y, { size: 30, align });
    if (ultimate) {
      const bar = span(width - meter + 6, meter - 6);
      brush.bar(bar, ultimate.charge, 0, ultimate.charge < 1 ? 'purple' : 'yellow', mirrored);
      const lettering = { size: 24, least: 16, align: 'center', most: bar.width - 8 } as const;
      brush.text(ultimate.name, bar.x + bar.width / 2, y, lettering);
    }

    if (weapon) brush.emoji(weapon.emoji, x(14), y + 35, 26);
    const from = weapon ? 34 : 0;
    const line = note ?? stats?.map(({ label, value }) => `${label} ${value}`).join('  ') ?? '';
    const most = width - from + (portrait ? 0 : 40);
    brush.text(line, x(from), y + 35, { size: 28, least: 16, tint: 'yellow', align, most });
  }

  private cells(cells: Cell[]): void {
    const { lists } = this.places;
    const each = Math.ceil(cells.length / lists.length);
    lists.forEach((list, i) => this.list(list, cells.slice(i * each, (i + 1) * each), each));
  }

  /** With as many rows as fit, and room for `count`. */
  private list(box: Box, cells: Cell[], count: number): void {
    const { brush } = this;
    const columns = Math.ceil(count / Math.floor(box.height / ROW_HEIGHT.least));
    const rows = Math.ceil(count / columns);
    const [width, height] = [box.width / columns, Math.min(ROW_HEIGHT.most, box.height / rows)];
    const size = Math.min(height * 0.8, width * 0.9);
    for (const [place, { side, look, out, name = '', share }] of cells.entries()) {
      const x = box.x + width * (place % columns);
      const y = box.y + box.height / 2 + height * (Math.floor(place / columns) - (rows - 1) / 2);
      brush.context.globalAlpha = out ? FALLEN_OPACITY : 1;
      brush.face(look ?? { emoji: brush.styleOf(side).mark }, side, x + size / 2, y, size);
      const bar = { x: x + size + 6, y: y + 4, width: width - size - 12, height: 16 };
      const lettering = { size: Math.round(Math.min(36, height / 2)), least: 20, most: bar.width };
      if (name)
        brush.text(name, bar.x, share === undefined ? y : y - lettering.size * 0.42, lettering);
      if (share !== undefined) this.health(bar, side, share);
    }
    brush.context.globalAlpha = 1;
  }
}
