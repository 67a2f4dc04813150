// What the scoreboard says, as plain data. The page, the overlay and clips only draw it.
import { sum } from '../../shared/betting/pool.ts';
import { totalOf } from '../../shared/engine/score.ts';
import { WINNING_POINTS } from '../../shared/modes/rally/court.ts';
import { readScoreboard, type Scoreboard as Round } from '../../shared/modes/run/gauges.ts';
import { placesIn } from '../../shared/replay/places.ts';
import { standingsIn } from '../../shared/replay/standings.ts';
import { type Entity, isA } from '../../shared/track/entity.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import { type BallLook, type Tint } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { fightersIn } from './fighter-states.ts';

/** A larger field shows its healthiest, and a larger team a count in place of its faces. */
const MOST_SHOWN = 8;
const MOST_MARBLES_SHOWN = 6;
const WAVE_WARNING_SECONDS = 30;

export interface Named {
  name: string;
  emoji: string;
}

export interface Clock {
  /** Whole ones. It stops at the verdict. */
  seconds: number;
  overtime: boolean;
}

export interface Fighter extends Named {
  id: number;
  side: number;
  colour: Tint | undefined;
  hp: number;
  maxHp: number;
  /** It is the viewer's own. */
  own: boolean;
}

export interface Duellist extends Fighter {
  statuses: Named[];
  weapon: Named | undefined;
  /** Its second form, or the name of a weapon that is not its own. */
  tag: string | undefined;
  stats: { label: string; value: string }[];
  /** The charge is from 0 to 1. */
  ultimate: { name: string; charge: number } | undefined;
}

export interface Team {
  name: string;
  side: number;
  hp: number;
  maxHp: number;
  /** None for a large team, which has a `count` instead. */
  faces: Fighter[];
  count: string | undefined;
  /** What they all carry. */
  items: string[];
}

export interface Player extends Named {
  colour: Tint | undefined;
  points: number;
  own: boolean;
}

export interface Racer {
  name: string;
  side: number;
  look: Pick<BallLook, 'emoji' | 'label'>;
  own: boolean;
}

export interface LiveScore extends Round {
  secondsLeft: number;
  /** In targets. */
  gold: number | undefined;
}

export type Scoreboard =
  | { kind: 'duel'; clock: Clock; fighters: Duellist[] }
  | { kind: 'field'; clock: Clock; left: number; fighters: (Fighter & { place?: number })[] }
  | { kind: 'teams'; clock: Clock; teams: Team[]; wave?: [wave: number, of: number] }
  | { kind: 'race'; clock: Clock; left: number; racers: (Racer & { out: boolean })[] }
  | {
      kind: 'course';
      clock: Clock;
      left: number;
      marbles: (Racer & { rank: number; home: boolean })[];
    }
  | { kind: 'rally'; players: Player[]; winningPoints: number }
  | {
      kind: 'hero';
      heroes: (Fighter & { gold: number })[];
      wave: [wave: number, of: number];
      left: number;
      /** Only when time is running out. */
      secondsLeft: number | undefined;
    }
  | { kind: 'run'; round: LiveScore; score: number };

export type BoardOf<Kind extends Scoreboard['kind']> = Extract<Scoreboard, { kind: Kind }>;

const STAT_FORMATS = [
  { below: 0.1, options: { maximumSignificantDigits: 1 } },
  { below: 10, options: { maximumFractionDigits: 1 } },
  { below: 10_000, options: { maximumFractionDigits: 0 } },
  { below: Infinity, options: { notation: 'compact' } as const },
].map(({ below, options }) => ({ below, format: new Intl.NumberFormat('en', options) }));

/** Short enough to read at a glance: 0.6, 58, 1,200, 34K. */
export const statText = (value: number): string =>
  STAT_FORMATS.find(({ below }) => Math.abs(value) < below)?.format.format(value) ?? '∞';

const wears = ({ badge }: { badge?: string }, ownBadge: string | undefined): boolean =>
  badge !== undefined && badge === ownBadge;

function fighterOf(ball: Entity<BallLook>, ownBadge: string | undefined): Fighter {
  const { id, side, colour, hp, maxHp, look } = ball;
  const { name = 'Fighter', emoji } = look;
  return { id, side, colour, name, emoji, hp: Math.max(0, hp), maxHp, own: wears(look, ownBadge) };
}

function duellistOf(ball: Entity<BallLook>, ownBadge: string | undefined): Duellist {
  const { weapon } = ball.look;
  const labels = weapon ? [weapon.grows, ...(weapon.shows ?? [])] : [];
  return {
    ...fighterOf(ball, ownBadge),
    statuses: ball.statuses.map(({ name, emoji }) => ({ name, emoji })),
    weapon: weapon && { name: weapon.name, emoji: weapon.emoji },
    tag: weapon?.borrowed ? `Has ${weapon.name}` : weapon?.form,
    stats: [ball.stat, ball.secondStat, ball.thirdStat]
      .slice(0, labels.length)
      .map((value, i) => ({ label: labels[i] ?? '', value: statText(value) })),
    ultimate: weapon?.ultimate ? { name: weapon.ultimate, charge: ball.charge } : undefined,
  };
}

function fieldOf(scene: Scene, all: Fighter[], clock: Clock): BoardOf<'field'> {
  const standing = all.filter(({ hp }) => hp > 0);
  const candidates = all.length > MOST_SHOWN ? standing : all;
  // The viewer's own fighter keeps its bar, however it is faring.
  const ranked = new Set([
    ...all.filter(({ own }) => own),
    ...candidates.toSorted((a, b) => b.hp - a.hp),
  ]);
  const shown = new Set([...ranked].slice(0, MOST_SHOWN));
  const anyOut = [...shown].some(({ hp }) => hp === 0);
  const places = anyOut && gaugeIn(scene, 'out') ? placesIn(scene, all.length) : [];
  const fighters = all
    .filter((fighter) => shown.has(fighter))
    .map((fighter) => (fighter.hp > 0 ? fighter : { ...fighter, place: places[fighter.side] }));
  return { kind: 'field', clock, left: standing.length, fighters };
}

function teamOf(name: string, side: number, all: Fighter[], items: string[] = []): Team {
  const members = all.filter((fighter) => fighter.side === side);
  const large = members.length > MOST_SHOWN;
  const up = members.filter(({ hp }) => hp > 0);
  return {
    name,
    side,
    hp: sum(members.map(({ hp }) => hp)),
    maxHp: sum(members.map(({ maxHp }) => maxHp)),
    faces: large ? [] : members,
    count: large ? `${up.length} of ${members.length} left` : undefined,
    items,
  };
}

/** Those who began this wave, up or down: not earlier waves' balls, and not what they summoned. */
const rosterIn = (scene: Scene): Entity<BallLook>[] =>
  (gaugeIn(scene, 'roster') ?? []).flatMap((id) => {
    const ball = scene.entities.get(id) ?? scene.fallen.find((fallen) => fallen.id === id);
    return ball && isA(ball, 'ball') ? [ball] : [];
  });

function playersIn(scene: Scene, ownBadge: string | undefined): Player[] {
  const paddles = [...scene.entities.values()].filter((entity) => isA(entity, 'paddle'));
  return paddles
    .sort((a, b) => a.side - b.side)
    .map(({ side, colour, look }) => ({
      colour,
      name: look.name,
      emoji: look.emoji,
      points: gaugeIn(scene, 'points')?.[side] ?? 0,
      own: wears(look, ownBadge),
    }));
}

function racerOf(look: BallLook, side: number, ownBadge: string | undefined): Racer {
  const { name = '', emoji, label } = look;
  return { name, side, look: { emoji, label }, own: wears(look, ownBadge) };
}

/** The best few. The viewer's own marble takes the last row, however far back it is. */
function courseOf(scene: Scene, clock: Clock, ownBadge: string | undefined): BoardOf<'course'> {
  const standings = standingsIn(scene);
  const own = standings.findIndex(({ look }) => wears(look, ownBadge));
  const marbles = standings
    .slice(0, MOST_MARBLES_SHOWN)
    .map((_, row) => (row === MOST_MARBLES_SHOWN - 1 ? Math.max(row, own) : row))
    .flatMap((index) => {
      const { look, side = 0, place } = standings[index] ?? {};
      return look ? { ...racerOf(look, side, ownBadge), rank: index + 1, home: place !== 0 } : [];
    });
  return { kind: 'course', clock, left: standings.filter(({ place }) => !place).length, marbles };
}

export function liveScoreIn(scene: Scene, time: number): LiveScore {
  const round = readScoreboard(scene.gauges);
  const now = round.stopped || (scene.outcome?.seconds ?? time);
  const secondsLeft = Math.max(0, Math.floor(round.seconds - now));
  return { ...round, secondsLeft, gold: gaugeIn(scene, 'purses')?.[0] };
}

/** `time` is the moment of the track on show, and `ownBadge` is what the viewer's fighters wear. */
export function scoreboardOf(scene: Scene, time: number, ownBadge?: string): Scoreboard {
  const clock = { seconds: Math.floor(scene.outcome?.seconds ?? time), overtime: scene.overtime };
  const names = gaugeIn(scene, 'sides') ?? [];
  const described = (balls: Entity<BallLook>[]) => balls.map((ball) => fighterOf(ball, ownBadge));
  switch (gaugeIn(scene, 'board')) {
    case 'royale':
      return fieldOf(scene, described(fightersIn(scene)), clock);
    case 'teams': {
      const all = described(fightersIn(scene));
      // Three or four teams go by their colours alone.
      const short = names.map((name) => (names.length === 2 ? name : (name.split(' ')[0] ?? '')));
      return { kind: 'teams', clock, teams: short.map((name, side) => teamOf(name, side, all)) };
    }
    case 'invasion': {
      const roster = rosterIn(scene);
      const all = described(roster);
      const items = roster.find(({ side }) => side === 0)?.look.items;
      const teams = [teamOf(names[0] ?? '', 0, all, items), teamOf('Invaders', 1, all)];
      return { kind: 'teams', clock, teams, wave: gaugeIn(scene, 'wave') ?? [1, 1] };
    }
    case 'hero': {
      const purses = gaugeIn(scene, 'purses') ?? [];
      const heroes = described(rosterIn(scene)).map((each, i) => ({
        ...each,
        gold: purses[i] ?? 0,
      }));
      const [left = 0] = gaugeIn(scene, 'left') ?? [];
      const toGo = Math.max(
        0,
        Math.ceil((gaugeIn(scene, 'endsAt') ?? Infinity) - (scene.outcome?.seconds ?? time)),
      );
      const secondsLeft = left > 0 && toGo <= WAVE_WARNING_SECONDS ? toGo : undefined;
      return { kind: 'hero', heroes, wave: gaugeIn(scene, 'wave') ?? [1, 1], left, secondsLeft };
    }
    case 'race': {
      const out = gaugeIn(scene, 'out') ?? [];
      // Those that are out have left the scene. Their looks came in the order of their sides.
      const racers = scene.looks
        .filter((look) => look.kind === 'ball')
        .map((look, side) => ({ ...racerOf(look, side, ownBadge), out: out.includes(side) }));
      return { kind: 'race', clock, left: names.length - out.length, racers };
    }
    case 'course':
      return courseOf(scene, clock, ownBadge);
    case 'rally':
      return { kind: 'rally', players: playersIn(scene, ownBadge), winningPoints: WINNING_POINTS };
    case 'run': {
      const round = liveScoreIn(scene, time);
      return { kind: 'run', round, score: totalOf(round.lines).score };
    }
    default: {
      const balls = fightersIn(scene);
      if (balls.length !== 2) return fieldOf(scene, described(balls), clock);
      return { kind: 'duel', clock, fighters: balls.map((ball) => duellistOf(ball, ownBadge)) };
    }
  }
}
