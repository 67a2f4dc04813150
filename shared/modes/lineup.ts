import { sideOf } from '../content/introduce.ts';
import { type Side, inColours } from '../content/side.ts';
import { coloursOf } from './colours.ts';
import { entrantsOf, kitsBySide } from './last-side-standing.ts';
import { modeOf } from './modes.ts';
import type { MatchSpec } from './spec.ts';

/** The sides that can win, as a page introduces them. It loads no physics. */
export const lineupOf = (spec: MatchSpec): Side[] =>
  inColours(
    modeOf(spec.mode).sides?.(spec) ??
      kitsBySide(entrantsOf(spec)).map((kits) => sideOf(spec.content, kits)),
    coloursOf(spec),
  );
