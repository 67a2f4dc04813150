import type { Range } from './formula.ts';

/** Of `every`, in seconds. */
export const PERIOD: Range = [0.05, 1e6];

const trigger = (phrase: string, summary: string) => ({ phrase, summary });

/** Every `when`, apart from `{ every: seconds }`. */
export const TRIGGERS = {
  start: trigger('at the start', 'The ball, shot or zone has just appeared.'),
  touch: trigger('on contact', 'Its weapon, or the shot itself, touches an enemy: the other.'),
  hit: trigger('on a hit', 'It has dealt a blow, by any means, to the other, who is not a summon.'),
  hurt: trigger('when hurt', 'It has taken a blow from the other.'),
  blow: trigger('on any blow', 'Either `hit` or `hurt`, so that one cooldown can cover both.'),
  parry: trigger('on a parry', "Its weapon meets the other's weapon or shot."),
  wall: trigger('at a wall', 'It meets any wall.'),
  floor: trigger('at the floor', 'It meets the floor.'),
  bump: trigger('on a bump', "It collides with an enemy's body."),
  kill: trigger('on knocking out an enemy', 'It has knocked the other out.'),
  death: trigger(
    'when knocked out',
    'A ball is down, and may yet be revived; a shot or zone is gone.',
  ),
  return: trigger('when caught', 'The shot is back with its owner.'),
  'shot-hit': trigger('when a shot lands', 'One of its shots touches the other.'),
  'shot-bounce': trigger('when a shot bounces', 'One of its shots bounces off a wall.'),
  'shot-return': trigger('on a catch', 'One of its shots comes back.'),
  gained: trigger(
    'on gaining a status',
    "It gains a status. A status's rules hear only their own.",
  ),
  lost: trigger('on losing a status', "It loses a status. A status's rules hear only their own."),
  enter: trigger(
    'on entry',
    "The other meets the zone, line or portal; on a ball, it meets the other's.",
  ),
  passage: trigger('through a portal', 'The ball or shot has just come out of a portal.'),
  ultimate: trigger('at full charge', "Its weapon's meter is full, and empties."),
  transform: trigger('on transforming', 'It has just taken its second form.'),
  fire: trigger(
    'while firing',
    'The hero is firing. It comes on every step, so give it a `cooldown`.',
  ),
  click: trigger('on a click', 'In targets, the player has clicked the other.'),
  'tier-up': trigger('at each new combo tier', 'In the card run, the combo has climbed a tier.'),
  'combo-break': trigger('when the combo breaks', 'In the card run, the combo is about to end.'),
  nudge: trigger('on a nudge', 'In the card run, the player has nudged the box.'),
  'round-end': trigger('at the end of the round', 'The match has just been decided.'),
};
export type Trigger = keyof typeof TRIGGERS;
