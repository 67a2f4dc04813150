import { expect, test } from 'vitest';
import { badgeOf } from '../../../server/guests/badge.ts';
import { HouseFields } from '../../../server/room/house-fields.ts';
import { HouseWeapons } from '../../../server/room/house-weapons.ts';
import { LONGEST_QUEUE, Queue } from '../../../server/room/queue.ts';
import { Scheduler } from '../../../server/room/scheduler.ts';
import { sum } from '../../../shared/betting/pool.ts';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { formatOf } from '../../../shared/modes/formats.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { Match } from '../../../shared/modes/match.ts';
import { DEFAULT_PLAYLIST } from '../../../shared/room/default-playlist.ts';
import { quickServices } from '../../fixtures/quick-content.ts';
import { riggedDuel } from '../../fixtures/quick-duels.ts';

function setUp(playlist, services = {}, vet = () => 'ok') {
  const { catalog, odds, houseFields = new HouseFields() } = { ...quickServices(), ...services };
  const withheld = services.withheld ?? [];
  // With nothing built in, every weapon counts as a pack's.
  const houseWeapons = new HouseWeapons(NO_CONTENT, { withheldWeapons: async () => withheld });
  const absent = new Set();
  const told = new Map();
  const queue = new Queue(
    { has: (guest) => !absent.has(guest), tellGuest: told.set.bind(told) },
    vet,
  );
  const scheduler = new Scheduler({
    playlist: () => playlist,
    catalog,
    queue,
    odds,
    houseFields,
    houseWeapons,
    store: { async addStaged() {}, async removeStaged() {} },
    beltContenders: async () => [],
  });
  async function next() {
    const series = await scheduler.next();
    return formatOf(series).fixture(series.state, odds);
  }
  const enter = (guest, more = {}) =>
    queue.enter(guest, { line: 'ring', name: guest, face: '🐸', ...more });
  return { scheduler, queue, absent, told, catalog, next, enter };
}

const namesIn = ({ spec }) => spec.fighters.map(({ name }) => name);

test('with nobody about, all of the default playlist can be played and bet on', async () => {
  const { next } = setUp(DEFAULT_PLAYLIST);
  for (const entry of [
    ...DEFAULT_PLAYLIST.filter(({ ifWanted }) => !ifWanted),
    DEFAULT_PLAYLIST[0],
  ]) {
    const { spec, offers, players = [] } = await next();
    expect(new Match(spec, 'seed').spec.mode).toBe(entry.mode.replace('tournament', 'duel'));
    expect(players).toEqual([]);
    for (const { chances, outcomes = lineupOf(spec) } of offers) {
      expect(chances).toHaveLength(outcomes.length);
      expect(sum(chances)).toBeCloseTo(1);
      expect(Math.min(...chances)).toBeGreaterThan(0);
    }
  }
});

test.each(['royale', 'tournament'])("a room's %s cannot be drawn", async (mode) => {
  expect((await setUp([{ mode }]).next()).spec.options.decisive).toBe(true);
});

test('duels give weapons their turns, each with its own chance whichever side it is on', async () => {
  const chancesFor = ([a, b]) => (a.weapon > b.weapon ? [0.9, 0.1] : [0.1, 0.9]);
  const forecast = async ({ fighters }) => ({ winner: chancesFor(fighters) });
  const { next, catalog } = setUp([{ mode: 'duel' }], { odds: { forecast } });
  const { length } = (await catalog()).weapons;
  const fielded = [];
  while (fielded.length < length - 1) {
    const { spec, offers } = await next();
    expect(offers[0].chances).toEqual(chancesFor(spec.fighters));
    fielded.push(...spec.fighters.map(({ weapon }) => weapon));
  }
  expect(new Set(fielded).size).toBe(fielded.length);
});

test('pasted names are the next royale, and the playlist then goes on', async () => {
  const { scheduler, next, enter, queue } = setUp([{ mode: 'heptagon' }]);
  enter('ann');
  const names = ['Jo', 'Jo', 'Jo 2', ...Array.from({ length: 61 }, (_, i) => `=${i}`)];
  await scheduler.stage(
    { mode: 'royale' },
    names.map((name) => ({ name })),
  );
  const royale = await next();
  expect(namesIn(royale)).toEqual(['Jo', 'Jo 3', 'Jo 2', ...names.slice(3)]);
  expect(royale.spec.fighters.every(({ weapon }) => weapon)).toBe(true);
  expect(queue.waiting('ring')).toHaveLength(1);
  expect((await next()).spec.mode).toBe('heptagon');
});

test.each([
  [{ mode: 'duel' }, [{ weapon: 'swrod' }], 'swrod'],
  [{ mode: 'duel' }, [{}, {}, {}], 'takes 2 fighters, not 3'],
  [{ mode: 'royale' }, [{ items: ['nothing'] }], 'nothing'],
])('staging %j with %j is refused', async (entry, cast, reason) => {
  await expect(setUp([]).scheduler.stage(entry, cast)).rejects.toThrow(reason);
});

test('those who wait bring their match forward, and house fighters fill it', async () => {
  const playlist = ['duel', 'duel', 'heptagon', 'royale'].map((mode) => ({ mode }));
  const { next, enter, absent, queue, told } = setUp(playlist);
  enter('ann');
  enter('away');
  enter('bob');
  enter('ann', { weapon: 'bow' });
  absent.add('away');
  const lap = [await next(), await next(), await next(), await next()];
  expect(lap.map(({ spec }) => spec.mode)).toEqual(['duel', 'royale', 'duel', 'heptagon']);

  const { fighters } = lap[1].spec;
  expect(fighters).toHaveLength(8);
  expect(fighters.filter(({ badge }) => badge)).toMatchObject([
    { name: 'ann', weapon: 'bow', face: '🐸', badge: badgeOf('ann') },
    { name: 'bob' },
  ]);
  expect(told.get('ann')).toMatchObject({ badge: badgeOf('ann'), entry: { weapon: 'bow' } });
  absent.clear();
  expect(queue.waiting('ring').map(({ guest }) => guest)).toEqual(['away', 'ann', 'bob']);
});

test('a crowd swells a field to its limit, and the rest go first next time', async () => {
  const { next, enter } = setUp([{ mode: 'royale' }]);
  for (let i = 0; i < 70; i++) enter(`guest ${i}`);
  expect(namesIn(await next())).toHaveLength(64);
  expect(namesIn(await next())[0]).toBe('guest 64');
});

test('a full queue gives up the place of someone who has gone or has had a turn, and nobody else', () => {
  const { enter, absent, queue } = setUp([]);
  for (let i = 0; i < LONGEST_QUEUE; i++) enter(`guest ${i}`);
  expect(enter('late')).toBe('queue-full');
  absent.add('guest 7');
  expect([enter('late'), enter('later')]).toEqual(['ok', 'queue-full']);
  const [first] = queue.call('ring', 1);
  expect([enter('later'), queue.entryOf(first.guest), enter('last')]).toEqual([
    'ok',
    undefined,
    'queue-full',
  ]);
});

test('an application may be turned away or held, and a changed fighter is looked at again', () => {
  const { queue, enter } = setUp([], {}, (_, { name }) => (name === 'rude' ? 'bad-name' : 'hold'));
  expect([enter('rude'), enter('ann')]).toEqual(['bad-name', 'ok']);
  expect([queue.held().length, queue.waiting('ring').length]).toEqual([1, 0]);
  queue.approve('ann');
  expect(queue.waiting('ring')).toHaveLength(1);
  enter('ann', { name: 'Other' });
  expect(queue.call('ring', 9)).toEqual([]);
});

test("rooms share the house's field until one has played it, but never a viewer's", async () => {
  const shared = { ...quickServices(), houseFields: new HouseFields() };
  const [first, second] = [0, 1].map(() => setUp([{ mode: 'royale' }], shared));
  const one = namesIn(await first.next());
  expect(namesIn(await second.next())).toEqual(one);
  const two = namesIn(await second.next());
  expect(two).not.toEqual(one);
  second.enter('ann');
  expect(namesIn(await second.next())).toContain('ann');
  expect(namesIn(await first.next())).toEqual(two);
});

test('rooms share the arena that the house has dealt too, but not one that a host has named', async () => {
  const shared = { ...quickServices(), houseFields: new HouseFields() };
  const rooms = ['any', 'any', 'any', 'moon'].map((arena) =>
    setUp([{ mode: 'duel', arena }], shared),
  );
  const specs = [];
  for (const room of [...rooms, rooms[0]]) specs.push((await room.next()).spec);
  const [first, second, third, named, again] = specs;
  expect([second, third]).toEqual([first, first]);
  expect(named.options.arena).toBe('moon');
  expect(again.options.arena).not.toBe(first.options.arena);
});

const weaponsIn = ({ spec }) => spec.fighters.map(({ weapon }) => weapon);

test('the house deals no weapon that is switched off, but an entrant or the host can choose one', async () => {
  const withheld = [];
  const shared = { ...quickServices(), houseFields: new HouseFields(), withheld };
  const [first, second] = [0, 1].map(() => setUp([{ mode: 'royale' }], shared));
  const [off] = weaponsIn(await first.next());
  withheld.push(off);
  // This room would otherwise have been given the other's field.
  expect(weaponsIn(await second.next())).not.toContain(off);
  for (let i = 0; i < 25; i++) expect(weaponsIn(await first.next())).not.toContain(off);

  first.enter('ann', { weapon: off });
  expect(weaponsIn(await first.next())[0]).toBe(off);
  await first.scheduler.stage({ mode: 'duel' }, [{ weapon: off }]);
  expect(weaponsIn(await first.next())[0]).toBe(off);
});

test.each(['duel', 'royale', 'teams', 'invasion'])(
  "an entry's health reaches its %s",
  async (mode) => {
    const weapons = riggedDuel(0).content.weapons.filter(({ id }) => id === 'stick');
    const content = { ...(await quickServices().catalog()), weapons };
    const { scheduler, next } = setUp([{ mode, health: 30 }], { catalog: async () => content });
    const health = async () => new Match((await next()).spec, 'seed').world.balls[0].hp;
    await scheduler.stage({ mode, health: 250 }, [{ name: 'Ann' }]);
    expect([await health(), await health()]).toEqual([250, 30]);
  },
);
