import { expect, test } from 'vitest';
import { ABOUT } from '../../../shared/modes/about.ts';
import { DEFAULT_PLAYLIST } from '../../../shared/room/default-playlist.ts';
import { playlistSchema } from '../../../shared/room/playlist.ts';

test('the default starts with a duel, is mostly duels, and has every mode', () => {
  const modes = playlistSchema.parse(DEFAULT_PLAYLIST).map(({ mode }) => mode);
  expect(modes[0]).toBe('duel');
  expect(modes.filter((mode) => mode === 'duel').length).toBeGreaterThanOrEqual(modes.length / 2);
  expect(new Set(modes)).toEqual(new Set(Object.keys(ABOUT)));
});

test.each([
  [[], 'needs an entry'],
  [[{ mode: 'chess' }], 'duel'],
  [[{ mode: 'royale', fighters: 65 }], 'from 3 to 64'],
  [[{ mode: 'tournament', fighters: 3 }], 'from 4 to 64'],
  [[{ mode: 'duel', fighters: 2 }], 'fighters'],
  [[{ mode: 'duel', health: 0 }], 'Health must be a whole number from 1 to 10,000.'],
  [[{ mode: 'invasion', health: '50' }], 'Health must be a whole number from 1 to 10,000.'],
  [[{ mode: 'tournament', health: 50 }], 'The mode tournament has no option “health”.'],
  [[{ mode: 'teams', teams: 3, boss: true }], 'A boss fights one team.'],
  [[{ mode: 'teams', teams: 4, fighters: 3 }], 'There are more teams than fighters.'],
])('%j is refused', (playlist, reason) => {
  expect(playlistSchema.safeParse(playlist).error.issues[0].message).toContain(reason);
});
