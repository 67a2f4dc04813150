import type { FighterSpec } from '../../shared/engine/fighter.ts';
import type { Content, Weapon } from '../../shared/engine/rules/content.ts';
import type { PlaylistEntry } from '../../shared/room/playlist.ts';

export interface Field {
  /** With any arena or course that was left open dealt. */
  entry: PlaylistEntry;
  fighters: FighterSpec[];
}

interface Dealt extends Field {
  playedBy: WeakSet<object>;
}

/**
 * The house's latest field and arena for each entry of a playlist. Working out a field's chances takes seconds,
 * so a server's rooms all play the same one, until one of them comes round to it again.
 */
export class HouseFields {
  private readonly latest = new WeakMap<Content, Map<string, Dealt>>();

  /** `room` is anything that tells one room from another. `weapons` are those that the house deals. */
  take(
    room: object,
    entry: PlaylistEntry,
    { catalog, weapons }: { catalog: Content; weapons: readonly Weapon[] },
    deal: () => Field,
  ): Field {
    const fields = this.latest.get(catalog) ?? new Map<string, Dealt>();
    const key = JSON.stringify(entry);
    let field = fields.get(key);
    const isDealt = ({ weapon }: FighterSpec) => !weapon || weapons.some(({ id }) => id === weapon);
    if (!field || field.playedBy.has(room) || !field.fighters.every(isDealt))
      field = { ...deal(), playedBy: new WeakSet() };
    field.playedBy.add(room);
    this.latest.set(catalog, fields.set(key, field));
    return field;
  }
}
