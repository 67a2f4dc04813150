// How a fight was won, read from its track's events alone.
import { type Entity, isA, isFighter } from '../track/entity.ts';
import type { EventOf, TrackEvent } from '../track/events.ts';
import { gaugeIn } from '../track/gauges.ts';
import type { Playhead } from '../track/playhead.ts';
import type { Scene } from '../track/scene.ts';
import { toSeconds } from '../track/ticks.ts';
import { changesStrength, strengthsIn } from './chart.ts';
import { placesIn } from './places.ts';

export interface Source {
  name: string;
  emoji?: string | undefined;
}

/** The health that one source took from enemy fighters. */
export interface Damage extends Source {
  amount: number;
}

export interface FinalBlow extends Damage {
  seconds: number;
  /** The id of the ball that it knocked out. */
  victim: number;
}

/** The winner against the runner-up, by health. */
export interface TurningPoint {
  /** Their health when the winner was furthest behind. */
  worst: [winner: number, rival: number];
  /** When the winner took the lead for good. */
  seconds: number;
}

export interface Recap {
  winner: number | null;
  /** Of the verdict. */
  seconds: number;
  /** Nothing is known of the time before this: 0, except on a track that was joined late. */
  since: number;
  /** For each side, most first. */
  dealt: Damage[][];
  /** None in a draw, in an invasion, or if the start is not known. */
  turn: TurningPoint | 'never behind' | undefined;
  /** None if time ran out. */
  finalBlow: FinalBlow | undefined;
}

/** For the sources that no look names. */
export const SOURCE_EMOJI = { overtime: '⏰', effects: '✨' };
/** Matches that are not won by damage. */
const UNFOUGHT = new Set<string | undefined>(['race', 'course', 'rally', 'run', 'hero']);

type Hit = EventOf<'hit'>;
type Healths = [seconds: number, bySide: number[]];

/** Packs name shots and zones as they would in mid-sentence. */
const capitalised = (name: string): string => name.replace(/^./u, (first) => first.toUpperCase());

function sourceOf({ id, by, cause, via }: Hit, scene: Scene): Source {
  if (cause === 'overtime') return { name: 'Overtime', emoji: SOURCE_EMOJI.overtime };
  const dealer = scene.entities.get(by);
  const look = dealer && isA(dealer, 'ball') ? dealer.look : undefined;
  if (look?.role === 'summon') {
    // One that split off a fighter has the fighter's own name.
    const isCopy = scene.looks.some(
      (other) => other.kind === 'ball' && other.role === 'fighter' && other.name === look.name,
    );
    return { name: isCopy ? 'Copies' : (look.name ?? 'Summons'), emoji: look.emoji };
  }
  const named = scene.looks[via - 1];
  if (named?.kind === 'source') return { name: capitalised(named.name), emoji: named.emoji };
  if (by === id) return { name: 'Self-inflicted' };
  const { name, emoji } = look?.weapon ?? {};
  if (name === undefined) return { name: look ? 'Body blows' : 'Leftovers', emoji: look?.emoji };
  // A released track does not say which status or item this was.
  return cause === 'status' ? { name: 'Effects', emoji: SOURCE_EMOJI.effects } : { name, emoji };
}

/** What a fallen ball left behind can be put down to a side only if there is just one enemy. */
function dealerOf({ by, cause }: Hit, victim: Entity, scene: Scene, sides: number) {
  if (cause === 'overtime') return undefined;
  const side = scene.entities.get(by)?.side ?? (sides === 2 ? 1 - victim.side : undefined);
  return side === victim.side ? undefined : side;
}

function turnIn(healths: readonly Healths[], winner: number, rival: number): Recap['turn'] {
  let worst: TurningPoint['worst'] = [0, 0];
  let ledSince: number | undefined;
  for (const [seconds, bySide] of healths) {
    const [own, other] = [bySide[winner] ?? 0, bySide[rival] ?? 0];
    if (other - own > worst[1] - worst[0]) worst = [own, other];
    ledSince = own > other ? (ledSince ?? seconds) : undefined;
  }
  if (worst[0] === worst[1]) return 'never behind';
  return ledSince === undefined ? undefined : { worst, seconds: ledSince };
}

/** Of a fight whose verdict has arrived. It leaves the playhead where it is. */
export function recapOf(playhead: Playhead, sides: number): Recap | undefined {
  const { scene, frames, start } = playhead.rewound();
  const dealt = Array.from({ length: sides }, () => new Map<string, Damage>());
  const lastTaken = new Map<number, Damage>();
  const healths: Healths[] = [];
  let finalBlow: FinalBlow | undefined;

  function count(hit: Hit, victim: Entity): void {
    const { amount } = hit;
    const source = sourceOf(hit, scene);
    lastTaken.set(victim.id, { ...source, amount });
    const totals = dealt[dealerOf(hit, victim, scene, sides) ?? -1];
    const total = totals?.get(source.name) ?? { ...source, amount: 0 };
    totals?.set(source.name, { ...total, amount: total.amount + amount });
  }

  function hear(event: TrackEvent, seconds: number): void {
    const ball = 'id' in event ? scene.entities.get(event.id) : undefined;
    if (!isFighter(ball)) return;
    if (event.kind === 'hit' && event.amount > 0) count(event, ball);
    const blow = event.kind === 'knockout' && lastTaken.get(ball.id);
    if (blow) finalBlow = { ...blow, seconds, victim: ball.id };
  }

  for (const { tick, events } of frames) {
    const seconds = toSeconds(tick);
    for (const event of events) {
      // One at a time, because a weapon can change hands between two blows of one tick.
      scene.note(tick, event);
      hear(event, seconds);
    }
    for (const event of events) if (event.kind === 'remove') scene.remove(event);
    if (UNFOUGHT.has(gaugeIn(scene, 'board'))) return undefined;
    if (events.some(changesStrength)) {
      healths.push([seconds, strengthsIn(scene, sides).map(({ figure = 0 }) => figure)]);
    }
    if (scene.outcome) break;
  }
  if (!scene.outcome) return undefined;

  const { winner, seconds } = scene.outcome;
  const hasTurn = winner !== null && start === 0 && !gaugeIn(scene, 'wave');
  const rival = sides === 2 ? 1 - (winner ?? 0) : placesIn(scene, sides).indexOf(2);
  return {
    winner,
    seconds,
    since: start,
    dealt: dealt.map((totals) => [...totals.values()].sort((a, b) => b.amount - a.amount)),
    turn: hasTurn && rival >= 0 ? turnIn(healths, winner, rival) : undefined,
    finalBlow: finalBlow?.seconds === seconds ? finalBlow : undefined,
  };
}
