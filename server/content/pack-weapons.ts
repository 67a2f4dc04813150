import { contentUsedBy } from '../../shared/engine/rules/catalog.ts';
import type { Content, Piece, Weapon } from '../../shared/engine/rules/content.ts';

const piecesIn = (content: Content): Piece[] => [
  ...content.weapons,
  ...content.statuses,
  ...content.units,
];

/** Every match that is dealt asks for these. */
const found = new WeakMap<Content, Weapon[]>();

/** The weapons in play that a pack has added or changed, if only by replacing a status or a unit of theirs. */
export function packWeaponsIn(catalog: Content, builtIn: Content): Weapon[] {
  const known = found.get(catalog);
  if (known) return known;
  const shipped = new Set(piecesIn(builtIn));
  const weapons = catalog.weapons.filter((weapon) =>
    piecesIn(contentUsedBy(catalog, [weapon])).some((piece) => !shipped.has(piece)),
  );
  found.set(catalog, weapons);
  return weapons;
}
