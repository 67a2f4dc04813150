import { z } from 'zod';
import { MODE_TITLES } from './library.ts';
import { polygonOptions } from './modes/polygon.ts';
import { MOST_FIGHTERS } from './sim/spec.ts';

export const LONGEST_PLAYLIST = 64;

/** How many take part in each mode. Entrants may swell a field past `usual`, up to `most`. */
export const FIELDS = {
  duel: { least: 2, usual: 2, most: 2 },
  royale: { least: 3, usual: 8, most: MOST_FIGHTERS },
  teams: { least: 3, usual: 6, most: MOST_FIGHTERS },
  heptagon: { least: 0, usual: 0, most: 0 },
  rally: { least: 0, usual: 0, most: 2 },
  invasion: { least: 1, usual: 3, most: 8 },
  tournament: { least: 4, usual: 4, most: MOST_FIGHTERS },
  run: { least: 0, usual: 0, most: 0 },
} as const;

function between(things: string, least: number, most: number) {
  const error = `The number of ${things} must be a whole number from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error).optional();
}

const entryOf = <Mode extends keyof typeof FIELDS>(mode: Mode) =>
  z.strictObject({ mode: z.literal(mode) });

/** `fighters` is how far house fighters fill the field. */
const fieldOf = <Mode extends keyof typeof FIELDS>(mode: Mode) =>
  entryOf(mode).extend({ fighters: between('fighters', FIELDS[mode].least, FIELDS[mode].most) });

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

const TITLES: Record<PlaylistEntry['mode'], string> = {
  ...MODE_TITLES,
  tournament: 'Tournament',
};

export function titleOf(entry: PlaylistEntry): string {
  const title = 'boss' in entry && entry.boss ? 'Boss fight' : TITLES[entry.mode];
  return 'sides' in entry && entry.sides ? `Spinning ${title.toLowerCase()}` : title;
}
