import { z } from 'zod';
import { ABOUT, type RoomMode } from '../modes/about.ts';
import { polygonOptions } from '../modes/polygon.ts';

export const LONGEST_PLAYLIST = 64;

function between(things: string, least: number, most: number) {
  const error = `The number of ${things} must be a whole number from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error).optional();
}

const entryOf = <Mode extends RoomMode>(mode: Mode) => z.strictObject({ mode: z.literal(mode) });

/** `fighters` is how far house fighters fill the field. */
const fieldOf = <Mode extends RoomMode>(mode: Mode) =>
  entryOf(mode).extend({
    fighters: between('fighters', ABOUT[mode].fighters.least, ABOUT[mode].fighters.most),
  });

/** With `sides`, the arena is a turning polygon. */
const arena = { sides: polygonOptions.shape.sides };

export const playlistEntrySchema = z.discriminatedUnion('mode', [
  entryOf('duel').extend(arena),
  fieldOf('royale').extend(arena),
  fieldOf('teams')
    .extend({ ...arena, teams: between('teams', 2, 4), boss: z.boolean().optional() })
    .refine(({ teams = 2, boss }) => !boss || teams === 2, 'A boss fights one team.')
    .refine(
      ({ teams = 2, fighters = teams }) => fighters >= teams,
      'There are more teams than fighters. Add fighters, or choose fewer teams.',
    ),
  entryOf('heptagon'),
  entryOf('rally'),
  fieldOf('invasion'),
  fieldOf('tournament'),
  entryOf('run'),
]);
export type PlaylistEntry = z.output<typeof playlistEntrySchema>;

/** Played in order, round and round. */
export const playlistSchema = z
  .array(playlistEntrySchema)
  .min(1, 'A playlist needs an entry.')
  .max(LONGEST_PLAYLIST, `A playlist has ${LONGEST_PLAYLIST} entries at most. Remove one first.`);
export type Playlist = z.output<typeof playlistSchema>;

export const DEFAULT_PLAYLIST: Playlist = [
  { mode: 'duel' },
  { mode: 'duel' },
  { mode: 'royale' },
  { mode: 'duel' },
  { mode: 'heptagon' },
  { mode: 'duel' },
  { mode: 'teams' },
  { mode: 'duel', sides: 7 },
  { mode: 'invasion' },
  { mode: 'duel' },
  { mode: 'rally' },
  { mode: 'duel' },
  { mode: 'royale', fighters: 20 },
  { mode: 'duel' },
  { mode: 'teams', boss: true },
  { mode: 'duel' },
  { mode: 'tournament' },
  { mode: 'duel' },
  { mode: 'royale', sides: 7 },
  { mode: 'duel' },
  { mode: 'teams', teams: 4, fighters: 8 },
  { mode: 'duel' },
  { mode: 'run' },
];

export function titleOf(entry: PlaylistEntry): string {
  const title = 'boss' in entry && entry.boss ? 'Boss fight' : ABOUT[entry.mode].title;
  return 'sides' in entry && entry.sides ? `Spinning ${title.toLowerCase()}` : title;
}
