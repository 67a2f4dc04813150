import type { WeaponLook } from '../track/look.ts';
import type { Kit } from './ball.ts';
import type { FighterSpec } from './fighter.ts';
import { lookUp } from './rules/catalog.ts';
import type { Content, Weapon } from './rules/content.ts';
import { BUILT_IN_STATS } from './stats.ts';

export function weaponLook(content: Content, weapon: Weapon): WeaponLook {
  const { name, emoji, points, delivery = 'blade', grows, shows, bare, ultimate } = weapon;
  const second =
    weapon.offhand === undefined ? undefined : lookUp(content, 'weapons', weapon.offhand);
  // A field that is left out costs the track nothing, and one that is undefined does.
  return {
    name,
    emoji,
    points,
    delivery,
    grows: grows.label,
    ...(shows && { shows: shows.map(({ label }) => label) }),
    ...(bare && { bare }),
    ...(second && { offhand: { emoji: second.emoji, points: second.points } }),
    ...(ultimate && { ultimate }),
  };
}

export function fighterKit(content: Content, fighter: FighterSpec): Kit {
  const weapon =
    fighter.weapon === undefined ? undefined : lookUp(content, 'weapons', fighter.weapon);
  const items = fighter.items?.map((id) => lookUp(content, 'items', id));
  const look = {
    kind: 'ball',
    role: 'fighter',
    radius: weapon?.stats?.size ?? BUILT_IN_STATS.size.start,
    emoji: fighter.face,
    name: fighter.name,
    ...(fighter.badge && { badge: fighter.badge }),
    weapon: weapon && weaponLook(content, weapon),
    items: items?.map((item) => item.emoji),
  } as const;
  return { look, weapon, items };
}

export function unitKit(content: Content, id: string): Kit {
  const unit = lookUp(content, 'units', id);
  const weapon = unit.weapon === undefined ? undefined : lookUp(content, 'weapons', unit.weapon);
  const look = {
    kind: 'ball',
    role: 'summon',
    radius: unit.stats?.size ?? BUILT_IN_STATS.size.start,
    emoji: unit.emoji,
    name: unit.name,
    weapon: weapon && weaponLook(content, weapon),
  } as const;
  return { look, unit, weapon };
}
