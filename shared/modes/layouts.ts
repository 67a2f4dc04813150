// A match in one of a pack's arenas, or on one of its courses.
import { z } from 'zod';
import { ANY } from '../engine/layout/any.ts';
import { ARENA_RADIUS_PX } from '../engine/layout/layout-schema.ts';
import { contentUsedBy, lookUp } from '../engine/rules/catalog.ts';
import {
  type Content,
  entriesIn,
  type Layout,
  type LayoutSection,
  SECTIONS,
} from '../engine/rules/content.ts';
import type { WorldPlan } from '../engine/world.ts';
import { InputError } from '../input-error.ts';
import type { Decor } from '../track/look.ts';
import type { MatchOptions, MatchSpec } from './spec.ts';

/** The options that name a layout, and where each looks it up. */
const LAYOUT_OPTIONS = [
  ['arena', 'arenas'],
  ['course', 'courses'],
] as const;
/** Half the side of a duel's plain box, which an arena as it is written stands in for. */
const DUEL_RADIUS_PX = 100;

export const layoutOption = z.string('must be an id').max(32, 'must be an id').optional();

/** Has `deal` settle each arena or course that some options name. If it gives no id, the option goes. */
export function withLayoutsDealt<Options extends object>(
  options: Options,
  deal: (section: LayoutSection, named: string) => string | undefined,
): Options {
  const entries = Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    const [, section] = LAYOUT_OPTIONS.find(([option]) => option === name) ?? [];
    const settled = section && typeof value === 'string' ? deal(section, value) : value;
    return settled === undefined ? [] : [[name, settled]];
  });
  return Object.fromEntries(entries) as Options;
}

/** The arena or course that some options name. Throws an InputError if there is none by that id. */
export function layoutIn(content: Content, options: object): Layout | undefined {
  for (const [name, section] of LAYOUT_OPTIONS) {
    const id = (options as Partial<MatchOptions>)[name];
    if (id !== undefined && id !== ANY) return lookUp(content, section, String(id));
  }
  return undefined;
}

/** Adds the layout that a spec names to its content. */
export function withLayout(spec: MatchSpec, catalog: Content): MatchSpec {
  const layout = layoutIn(catalog, spec.options);
  if (!layout) return spec;
  const carried = SECTIONS.flatMap((section) => entriesIn(spec.content, section));
  return {
    ...spec,
    options: { ...spec.options, ['stretches' in layout ? 'course' : 'arena']: layout.id },
    content: contentUsedBy(catalog, [...carried, layout]),
  };
}

export const decorOf = ({ name, emoji, colours, decor }: Layout): Decor => ({
  name,
  emoji,
  ...(colours && { colours }),
  ...(decor && { ornaments: decor }),
});

/** Puts the arena that a spec names, if any, in place of a box. It is larger, since its parts take room. */
export function furnished(box: WorldPlan, { mode, options, content }: MatchSpec): WorldPlan {
  if (options.arena === undefined) return box;
  if (options.sides !== undefined || options.spin !== undefined)
    throw new InputError(`mode ${mode}: an arena has its own shape, so it takes no sides or spin`);
  const layout = lookUp(content, 'arenas', String(options.arena));
  const radius = Math.round((box.arena.radius * ARENA_RADIUS_PX) / DUEL_RADIUS_PX);
  const enlarged = (pixels: number) => (pixels * radius) / ARENA_RADIUS_PX;
  const outline = layout.outline?.map((corner) => corner.map(enlarged));
  return {
    ...box,
    layout,
    arena: { ...box.arena, radius, decor: decorOf(layout), ...(outline && { outline }) },
    gravity: (box.gravity * (layout.gravity ?? 1) * DUEL_RADIUS_PX) / ARENA_RADIUS_PX,
  };
}
