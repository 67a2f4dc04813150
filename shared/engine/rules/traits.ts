import { MOST_ARMS } from '../ball.ts';
import { BUILT_IN_STATS, isBuiltInStat } from '../stats.ts';
import type { Piece, Unit, Weapon } from './content.ts';
import { SHARE_STATS } from './number-describer.ts';
import type { RuleDescriber } from './rule-describer.ts';

const GAIT_PHRASES: Record<NonNullable<Unit['moves']>, string> = {
  bounce: 'bounces',
  still: 'stays put',
  chase: 'chases the nearest enemy',
  hover: 'floats high',
  patrol: 'patrols overhead',
};

/** These are plain to see, and would only crowd the text. */
const UNTOLD_STATS = new Set(['reach', 'width', 'size', 'spin', 'maxSpin', 'weight', 'cruise']);

function holdingOf({ bare, arms, offhand }: Weapon, tell: RuleDescriber): string[] {
  const second = tell.content.weapons.find(({ id }) => id === offhand);
  return [
    ...(bare ? ['holds nothing'] : []),
    ...(arms === undefined ? [] : [`holds ${tell.whole(arms, [1, MOST_ARMS])} at once`]),
    ...(second ? [`also holds the ${second.name}`] : []),
  ];
}

/** What holds of a piece all the time, as phrases. */
export function traitsOf(piece: Piece, tell: RuleDescriber, stacks = 1): string[] {
  const traits: string[] = [];
  if ('moves' in piece && piece.moves) traits.push(GAIT_PHRASES[piece.moves]);
  const carried = 'weapon' in piece && tell.content.weapons.find(({ id }) => id === piece.weapon);
  if (carried) traits.push(`carries the ${carried.name}`);

  if ('grows' in piece) traits.push(...holdingOf(piece, tell));

  for (const [name, value] of Object.entries(('stats' in piece && piece.stats) || {})) {
    if (!isBuiltInStat(name) || UNTOLD_STATS.has(name)) continue;
    const { start } = BUILT_IN_STATS[name];
    if (value === start) continue;
    if (!SHARE_STATS.has(name)) traits.push(`${tell.stat(name)} ${tell.number(value)}`);
    else traits.push(tell.change(name, start === 0 ? { add: value } : { times: value }));
  }
  for (const [stat, { add, times }] of Object.entries(('grants' in piece && piece.grants) || {})) {
    const stacked = times === undefined ? undefined : Array<number>(stacks).fill(times).join(' * ');
    const change = tell.change(stat, {
      add: add === undefined ? undefined : add * stacks,
      times: stacked,
    });
    traits.push(stat === 'disarmed' && (add ?? 0) > 0 ? 'no weapon' : change);
  }
  if ('seconds' in piece) {
    traits.push(`lasts ${tell.seconds(piece.seconds)}`);
    if ((piece.maxStacks ?? 1) > 1) traits.push(`stacks to ${piece.maxStacks}`);
  }
  return traits;
}
