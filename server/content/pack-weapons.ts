import type { Content, Weapon } from '../../shared/engine/rules/content.ts';

/** The weapons in play that a pack has added, or has put in the place of a built-in one. */
export function packWeaponsIn(catalog: Content, builtIn: Content): Weapon[] {
  const shipped = new Set(builtIn.weapons);
  return catalog.weapons.filter((weapon) => !shipped.has(weapon));
}
