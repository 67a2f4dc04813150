// Whatever else a user waits for, by the clock on the wall. Each baseline is a budget.
import { progress, type Suite } from './suite.ts';
import { commandWaits, storeWaits } from './waits/commands.ts';
import { pageWaits } from './waits/pages.ts';

export const measure: Suite['measure'] = async ({ quick }) => {
  progress('waits, which takes about two minutes at full size…');
  return [
    ...(await storeWaits(quick ? 500 : 50_000)),
    ...(await commandWaits(quick)),
    ...(await pageWaits(quick)),
  ];
};
