import { expect, test } from 'vitest';
import { HouseWeapons } from '../../../server/room/house-weapons.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';

const contentOf = (...ids: string[]) => ({ ...NO_CONTENT, weapons: ids.map((id) => ({ id })) });
const builtIn = contentOf('sword', 'bow');

async function setUp(...withheld: string[]) {
  const fixture = await memoryStore();
  for (const weapon of withheld) await fixture.store.setWeaponDealt({ weapon, dealt: false });
  const house = new HouseWeapons(builtIn, fixture.store);
  const dealtWith = async (...pack: string[]) =>
    (await house.in(withPack(builtIn, contentOf(...pack)))).map(({ id }) => id);
  return { ...fixture, dealtWith };
}

test("a switch never keeps back the built-in weapon whose place a pack's had taken", async () => {
  const { dealtWith } = await setUp('sword');
  expect(await dealtWith('sword', 'ham')).toEqual(['bow', 'ham']);
  expect(await dealtWith('ham')).toEqual(['sword', 'bow', 'ham']);
});

test('with every weapon switched off, the house deals them all', async () => {
  const { dealtWith } = await setUp('sword', 'bow');
  expect(await dealtWith('sword', 'bow')).toEqual(['sword', 'bow']);
});

test("the host's choice holds while the store is down or stuck", async () => {
  const { dealtWith, failing, slowDown } = await setUp('ham');
  await dealtWith('ham');
  failing.add('withheldWeapons');
  expect(await dealtWith('ham')).toEqual(['sword', 'bow']);
  slowDown('withheldWeapons');
  expect(await dealtWith('ham')).toEqual(['sword', 'bow']);
});
