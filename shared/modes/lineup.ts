import { sideOf } from '../content/introduce.ts';
import type { Side } from '../content/side.ts';
import { entrantsOf, kitsBySide } from './last-side-standing.ts';
import { modeOf } from './modes.ts';
import type { MatchSpec } from './spec.ts';

/** The sides that can win, as a page introduces them. It loads no physics. */
export const lineupOf = (spec: MatchSpec): Side[] =>
  modeOf(spec.mode).sides?.(spec) ??
  kitsBySide(entrantsOf(spec)).map((kits) => sideOf(spec.content, kits));
