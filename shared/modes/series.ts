import type { Outcome } from '../betting/market.ts';
import type { FighterSpec } from '../engine/fighter.ts';
import type { Content } from '../engine/rules/content.ts';
import type { SeriesStart } from './formats.ts';
import type { Line } from './lines.ts';
import type { MatchResult } from './match.ts';
import type { Forecasts, Offer } from './offers.ts';
import type { DrawWinner, Question, SeriesBoard } from './series-board.ts';
import type { MatchOptions, MatchSpec } from './spec.ts';

/** A match to be played, and the markets that close as it locks. */
export interface Fixture {
  spec: MatchSpec;
  title?: string;
  offers: Offer[];
  /** The guests who steer it, by seat. */
  players?: string[];
}

export interface Prize {
  guest: string;
  coins: number;
  /** What it is for, in words for the winner. */
  feat: string;
}

export type TitleKind = 'belt' | 'tournament' | 'party';

/** What a viewer's fighter has won with a match. */
export interface Title {
  kind: TitleKind;
  badge: string;
}

/** A house fighter takes none. */
export const titleFor = (kind: TitleKind, { badge }: { badge?: string } = {}): Title | undefined =>
  badge === undefined ? undefined : { kind, badge };

export interface Progress<State> {
  state: State;
  title?: Title;
  /** Once the series is over. `outcome` settles the markets that span it, and null refunds them. */
  end?: { outcome: number | null; prizes: Prize[]; drawn?: DrawWinner[] };
}

/** The rules of one kind of series, over a state that is JSON and is never changed in place. */
export interface Format<State> {
  /** It is always one match, so what follows takes bets meanwhile, and a restart drops it. */
  single?: boolean;
  /** Only the host ends it. A match of it that is called off is played again. */
  lasting?: boolean;
  /** What the room has to vote on before the next match, for as long as there is anything. */
  question?(state: State): Question | undefined;
  choose?(state: State, option: number): State;
  fixture(state: State, odds: Forecasts): Promise<Fixture>;
  /** Depends on its arguments alone, since it is worked out again after a crash. */
  after(state: State, result: MatchResult): Progress<State>;
  board?(state: State): SeriesBoard;
}

/** What a room gives a mode to start a series with. */
export interface Booking {
  title: string;
  /** The settings of its entry in the playlist. */
  options: MatchOptions;
  fighters: FighterSpec[];
  owners: Owners;
  catalog: Content;
  /** Fresh, and known to no viewer. */
  secret: string;
  odds: Forecasts;
}

/** How a room plays one mode. */
export interface Staging {
  /** The queue that it calls its fighters from. */
  line?: Line;
  /** It takes all who wait there, and they keep their places for a fight. */
  keepsPlaces?: true;
  /** It takes no more than this from there, unless its entry asks for a larger field. */
  usualCall?: number;
  /** Its fighters carry no weapons. */
  unarmed?: true;
  start(booking: Booking): SeriesStart | Promise<SeriesStart>;
}

/** The guest behind each viewer's fighter, by the fighter's badge. */
export type Owners = Record<string, string>;

/** A house fighter's prize goes to nobody. */
export function prizeFor(
  owners: Owners,
  fighter: FighterSpec | undefined,
  prize: Omit<Prize, 'guest'>,
): Prize[] {
  const guest = fighter?.badge && owners[fighter.badge];
  return guest && prize.coins > 0 ? [{ guest, ...prize }] : [];
}

const PODIUM_COINS = [500, 250, 100];

/** `ranking` is best first, and `feats` name its places. The lower half of a small field has not finished well. */
export const podiumPrizes = (
  owners: Owners,
  ranking: readonly (FighterSpec | undefined)[],
  feats: readonly string[],
): Prize[] =>
  PODIUM_COINS.slice(0, ranking.length / 2).flatMap((coins, place) =>
    prizeFor(owners, ranking[place], { coins, feat: feats[place] ?? '' }),
  );

export const outcomesOf = (fighters: readonly FighterSpec[], content: Content): Outcome[] =>
  fighters.map(({ name, face, badge, weapon: id }) => {
    const weapon = content.weapons.find((each) => each.id === id);
    return {
      name,
      emoji: face,
      ...(badge && { badge }),
      ...(weapon && { weapon: { id: weapon.id, name: weapon.name, emoji: weapon.emoji } }),
    };
  });
