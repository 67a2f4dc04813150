import type { Step } from '../content.ts';
import type { Action } from './action.ts';
import { after } from './after.ts';
import { area } from './area.ts';
import { beam } from './beam.ts';
import { chain } from './chain.ts';
import { change } from './change.ts';
import { charge } from './charge.ts';
import { damage } from './damage.ts';
import { dash } from './dash.ts';
import { heal } from './heal.ts';
import { impulse } from './impulse.ts';
import { line } from './line.ts';
import { portals } from './portals.ts';
import { revive } from './revive.ts';
import { chips, combo, gold, mult, xmult, grow } from './score.ts';
import { shield } from './shield.ts';
import { shoot } from './shoot.ts';
import { split } from './split.ts';
import { spurt } from './spurt.ts';
import { status } from './status.ts';
import { steal } from './steal.ts';
import { summon } from './summon.ts';
import { teleport } from './teleport.ts';
import { zone } from './zone.ts';

/** Every `do`. */
export const ACTIONS: Record<string, Action> = {
  damage,
  heal,
  shield,
  revive,
  change,
  spurt,
  status,
  impulse,
  dash,
  teleport,
  shoot,
  area,
  beam,
  chain,
  zone,
  line,
  portals,
  summon,
  split,
  steal,
  charge,
  after,
  chips,
  mult,
  xmult,
  gold,
  combo,
  grow,
};

/** A valid step names exactly one action. */
export function actionOf(step: Step): { action: Action; params: unknown } {
  for (const [name, action] of Object.entries(ACTIONS)) {
    if (step[name] !== undefined) return { action, params: step[name] };
  }
  throw new RangeError('A step names no action');
}
