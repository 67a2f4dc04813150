import { Router } from 'express';
import { z } from 'zod';
import type { PackWeapons } from '../../../shared/api/pack-weapons.ts';
import { packWeaponsIn } from '../../content/pack-weapons.ts';
import { bodyOf } from './body.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

const choice = z.object({ dealt: z.boolean('“dealt” must be true or false.') });

/** The packs' weapons: how each does, and whether the house deals it. */
export function hostWeapons({ packs, packBalance, houseWeapons, store }: HttpServices): Router {
  const router = Router();

  router.get('/', async (_, response) => {
    const withheld = await houseWeapons.readWithheld();
    const catalog = await packs.catalog();
    const weapons = (await packBalance.report(catalog)).map(({ weapon, balance }) => {
      const { id, name, emoji } = weapon;
      return { id, name, emoji, dealt: !withheld.has(id), balance };
    });
    const noneLeft = weapons.filter(({ dealt }) => !dealt).length === catalog.weapons.length;
    response.json({ weapons, noneLeft } satisfies PackWeapons);
  });

  router.put('/:weapon', async (request, response) => {
    const { dealt } = bodyOf(request, choice);
    const weapon = request.params.weapon.toLowerCase();
    if (!packWeaponsIn(await packs.catalog(), packs.builtIn).some(({ id }) => id === weapon))
      return refuse(response, 404, 'No pack in play has that weapon.');
    await store.setWeaponDealt({ weapon, dealt });
    response.json({});
  });

  return router;
}
