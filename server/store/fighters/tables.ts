import type { TitleKind } from '../../../shared/modes/series.ts';

/** A viewer's fighter belongs to a room, and is known there by its badge. */
export interface FighterTables {
  /** As it last fought. `best` is a list of its best results. */
  fighters: {
    room: string;
    badge: string;
    name: string;
    face: string;
    weapon: string | null;
    fights: number;
    wins: number;
    best: string;
  };
  /** `at` is when it last scored. */
  fighterSeasons: {
    room: string;
    badge: string;
    season: number;
    points: number;
    fights: number;
    wins: number;
    at: number;
  };
  /** Each pair has a row both ways round. */
  rivalries: { room: string; badge: string; rival: string; wins: number; losses: number };
  /** Numbered within a room and kind, so the last belt is the holder's. `rival` came second. */
  titles: {
    room: string;
    kind: TitleKind;
    number: number;
    badge: string;
    rival: string | null;
    inARow: number;
    match: string;
  };
}
