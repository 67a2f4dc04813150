// The library of finished matches: how it is searched, and how a match is named in it.
import type { BetProof } from '../betting/merkle.ts';
import { ABOUT, aboutMode } from '../modes/about.ts';
import type { Highlight } from '../replay/highlights.ts';
import type { MatchSummary } from '../room/protocol.ts';
import { wordsIn } from '../search-terms.ts';

/** Of the modes that a room's matches are played in. */
export const MODE_TITLES = Object.fromEntries(
  Object.entries(ABOUT).flatMap(([mode, { title, seriesOnly }]) =>
    seriesOnly ? [] : [[mode, title]],
  ),
);

export const modeTitle = (mode: string): string => aboutMode(mode).title ?? 'Match';

/** Keeps right-to-left letters in a name from turning round the text beside it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const isolatedList = (names: readonly string[]): string => names.map(isolated).join(', ');

export const matchTitle = (mode: string, lineup: readonly { name: string }[]): string =>
  aboutMode(mode).soloTitle ??
  (lineup.length === 2
    ? lineup.map(({ name }) => isolated(name)).join(' vs ')
    : `${modeTitle(mode)} of ${lineup.length}`);

export const MAX_ENTRANT_LENGTH = 60;

/** The query of `GET api/matches` and of `/replays`. A match must pass all that are given. */
export interface MatchFilter {
  /** Without one, every listed room. */
  room?: string;
  mode?: string;
  /** Its id or its name. */
  weapon?: string;
  /** Words of fighters' names, in any order or case, with or without accents. */
  entrant?: string;
  highlight?: Highlight;
  /** Without it, the newest come first. */
  sort?: 'drama';
}

/** `GET api/matches/weapons` lists them. */
export interface LibraryWeapon {
  id: string;
  name: string;
}

/** The id of the weapon that has this id or name, in any case. If none has, the text itself. */
export function weaponCalled(text: string, weapons: readonly LibraryWeapon[]): string {
  const wanted = String(wordsIn(text));
  const by = (field: keyof LibraryWeapon) =>
    weapons.find((weapon) => String(wordsIn(weapon[field])) === wanted);
  return weapons.some(({ id }) => id === text) ? text : ((by('name') ?? by('id'))?.id ?? text);
}

export interface SeriesMatch {
  id: string;
  title: string | null;
}

/** `GET api/matches/ID` */
export interface MatchDetails extends MatchSummary {
  /** An unlisted room's id is its link, so only its own guests and the host are told it. */
  room: { id?: string; name: string; byInvitation: boolean };
  /** The finished matches of its tournament or other series, itself among them. */
  series: SeriesMatch[];
  /** Where others reach the site, if the server knows. */
  address: string | null;
  /** Whoever asked is the host, who may show it to a room. */
  host: boolean;
}

/** `GET api/matches/ID/proof` */
export interface OwnProofs {
  root: string;
  proofs: BetProof[];
  /** That of the guest who asked, whose bets these are. */
  badge: string;
}
