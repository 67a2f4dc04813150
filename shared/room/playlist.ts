import { z } from 'zod';
import { MOST_MARBLES } from '../engine/limits.ts';
import { ABOUT, type RoomMode } from '../modes/about.ts';
import { MOST_HEALTH } from '../modes/health-option.ts';
import { layoutOption } from '../modes/layouts.ts';
import { polygonOptions } from '../modes/polygon.ts';

const LONGEST_PLAYLIST = 64;

function between(what: string, least: number, most: number) {
  const error = `${what} must be a whole number from ${least} to ${most.toLocaleString('en')}.`;
  return z.int(error).min(least, error).max(most, error).optional();
}

const entryOf = <Mode extends RoomMode>(mode: Mode) =>
  z.strictObject(
    { mode: z.literal(mode) },
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `The mode ${mode} has no option “${issue.keys[0]}”.`
          : undefined,
    },
  );

/** `fighters` is how far house fighters fill the field. */
const fieldOf = <Mode extends RoomMode>(mode: Mode) =>
  entryOf(mode).extend({
    fighters: between(
      'The number of fighters',
      ABOUT[mode].fighters.least,
      ABOUT[mode].fighters.most,
    ),
  });

const health = between('Health', 1, MOST_HEALTH);
/** With `sides`, the arena is a turning polygon. `arena` is an id, or `any`. */
const fight = { sides: polygonOptions.shape.sides, arena: layoutOption, health };

/** With `ifWanted`, it is passed over for as long as nobody is queueing to play it. */
const game = { ifWanted: z.boolean().optional() };

export const playlistEntrySchema = z
  .discriminatedUnion('mode', [
    entryOf('duel').extend({ ...fight, belt: z.boolean().optional() }),
    fieldOf('royale').extend(fight),
    fieldOf('teams')
      .extend({
        ...fight,
        teams: between('The number of teams', 2, 4),
        boss: z.boolean().optional(),
      })
      .refine(({ teams = 2, boss }) => !boss || teams === 2, 'A boss fights one team.')
      .refine(
        ({ teams = 2, fighters = teams }) => fighters >= teams,
        'There are more teams than fighters. Add fighters, or choose fewer teams.',
      ),
    entryOf('heptagon'),
    fieldOf('race').extend({
      course: layoutOption,
      wins: z.enum(['first', 'last'], 'Either the first or the last wins.').optional(),
      /** Makes it a prize draw. */
      winners: between('The number of winners', 1, MOST_MARBLES),
    }),
    entryOf('rally').extend(game),
    entryOf('hero').extend(game),
    entryOf('targets').extend(game),
    fieldOf('invasion').extend({ arena: layoutOption, health }),
    fieldOf('tournament'),
    entryOf('run'),
  ])
  .refine(
    (entry) => !('sides' in entry && entry.sides && entry.arena),
    'An arena has its own shape, so it takes no sides.',
  );
export type PlaylistEntry = z.output<typeof playlistEntrySchema>;

/** Played in order, round and round. */
export const playlistSchema = z
  .array(playlistEntrySchema)
  .min(1, 'A playlist needs an entry.')
  .max(LONGEST_PLAYLIST, `A playlist has ${LONGEST_PLAYLIST} entries at most. Remove one first.`);
export type Playlist = z.output<typeof playlistSchema>;

export function titleOf(entry: PlaylistEntry): string {
  if ('winners' in entry && entry.winners) return 'Prize draw';
  if ('belt' in entry && entry.belt) return 'Belt fight';
  const title = 'boss' in entry && entry.boss ? 'Boss fight' : ABOUT[entry.mode].title;
  const kind = 'sides' in entry && entry.sides ? `Spinning ${title.toLowerCase()}` : title;
  // The usual health is 100, and a mode's or a weapon's own factor applies on top of this.
  return 'health' in entry && entry.health ? `${kind} at ${entry.health}% health` : kind;
}
