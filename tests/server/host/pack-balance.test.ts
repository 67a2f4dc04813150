import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { PackBalance } from '../../../server/host/pack-balance.ts';
import { balanceOf } from '../../../shared/api/pack-weapons.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { suddenWeapon, UNBALANCED_PACK } from '../../fixtures/unbalanced-pack.ts';

const packOf = (...weapons: string[]) => parsePack(`weapons:${weapons.join('')}`, 'pack.yaml');
/** Such weapons all fall in the same step, and the seed spares one, so each has a fair share. */
const even = (id: string, name = id) => suddenWeapon(id, name, 'self', 50);
const builtIn = packOf(even('a'), even('b'), even('c'));

function open(store, more = {}) {
  const log = pino({ level: 'silent' });
  const balance = new PackBalance({ builtIn, store, log, fights: 100, ...more });
  onTestFinished(() => balance[Symbol.asyncDispose]());
  const report = async (pack) =>
    Object.fromEntries(
      (await balance.report(pack)).map(({ weapon, balance: known }) => [weapon.id, known]),
    );
  return { balance, report };
}

test('each weapon of a pack is measured by real fights, and only those far out are flagged', async () => {
  const { balance, report } = open((await memoryStore()).store);
  const catalog = withPack(builtIn, parsePack(UNBALANCED_PACK + even('twin'), 'pack.yaml'));
  expect((await report(catalog)).doom).toEqual({ verdict: 'measuring' });
  await balance.idle;
  expect(await report(catalog)).toEqual({
    doom: { verdict: 'strong', duelShare: 1, royaleRatio: 8 },
    dud: { verdict: 'weak', duelShare: 0, royaleRatio: 0 },
    twin: {
      verdict: 'fair',
      duelShare: expect.toSatisfy((share) => Math.abs(share - 0.5) < 0.15),
      royaleRatio: expect.toSatisfy((ratio) => Math.abs(ratio - 1) < 0.7),
    },
  });
});

test('a measurement outlasts a restart and a new name, but not new rules or new rivals', async () => {
  const { store } = await memoryStore();
  const first = open(store);
  first.balance.follow(withPack(builtIn, packOf(even('twin'))));
  await first.balance.idle;

  const verdictOn = async (weapon: string, rivals = builtIn) =>
    (await open(store, { builtIn: rivals }).report(withPack(rivals, packOf(weapon)))).twin.verdict;
  expect(await verdictOn(even('twin', 'Renamed'))).toBe('fair');
  expect(await verdictOn(suddenWeapon('twin', 'twin', 'self', 51))).toBe('measuring');
  expect(await verdictOn(even('twin'), packOf(even('a'), even('d')))).toBe('measuring');
});

test('a weapon whose fights fail says so, and the rest are measured, with the store down too', async () => {
  const { store, failing } = await memoryStore();
  failing.add('listMeasurements').add('saveMeasurement');
  const { balance, report } = open(store, { fights: 4 });
  const pack = parsePack(UNBALANCED_PACK, 'pack.yaml');
  pack.weapons[1].rules = [{ when: 'start', do: [{ nonsense: 1 }] }];
  const catalog = withPack(builtIn, pack);
  balance.follow(catalog);
  await balance.idle;
  expect(await report(catalog)).toMatchObject({
    doom: { verdict: 'strong' },
    dud: { verdict: 'failed' },
  });
});

test.each([
  [280, 150, 'fair'],
  [120, 8, 'fair'],
  [281, 50, 'strong'],
  [200, 151, 'strong'],
  [119, 50, 'weak'],
  [200, 7, 'weak'],
  [300, 0, 'lopsided'],
])('%i duels and %i royales won of 400 each is %s', (duels, royales, verdict) => {
  expect(balanceOf({ duels, royales }, 400).verdict).toBe(verdict);
});
