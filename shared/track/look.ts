// Looks travel resolved, so that a page draws any content without knowing its rules.

/** Colours by name: each theme has its own shade of them. */
export const TINTS = [
  'white',
  'yellow',
  'orange',
  'red',
  'blue',
  'green',
  'purple',
  'brown',
] as const;
export type Tint = (typeof TINTS)[number];

export interface Art {
  emoji: string;
  /** Where the picture's tip points as drawn, in degrees clockwise from the right. */
  points?: number;
}

/** How a weapon is handled, which picks its animation and its sound. */
export const DELIVERIES = ['blade', 'blunt', 'drawn', 'fired', 'thrown', 'magic'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface WeaponLook extends Art {
  name: string;
  delivery: Delivery;
  /** The label of the growing stat, whose value is the entity's `stat`. */
  grows: string;
  /** The labels of `secondStat` and `thirdStat`. */
  shows?: string[];
  /** Nothing is in its hand: the emoji only stands for it in lists. */
  bare?: boolean;
  /** Every second one of its `arms` holds this instead. */
  offhand?: Art;
  /** The name of what its meter releases. */
  ultimate?: string;
  /** The name of its second form, once it has taken it. */
  form?: string;
  /** It is not the ball's own. */
  borrowed?: boolean;
}

/** What dealt some damage, where it was not the weapon itself: a shot, a status, an ultimate. */
export interface SourceLook {
  kind: 'source';
  name: string;
  emoji?: string;
}

export interface StatusLook {
  kind: 'status';
  name: string;
  emoji: string;
  tint: Tint;
}

/** A regular polygon of walls, `radius` from the centre. At angle 0 one wall is the level floor. */
export interface ArenaLook {
  kind: 'arena';
  radius: number;
  sides: number;
  /** Width over height, for a four-sided court that is not square. */
  aspect?: number;
  /** It is that wide, but is open ground and no court. */
  planted?: boolean;
  /** A pack's arena or course has one. */
  decor?: Decor;
  /** Its corners, each [x, y], where it is not the whole box. A part is its wall. */
  outline?: number[][];
  /** The y of a course's finish line. Its start is at 0. */
  finish?: number;
}

/** How an arena or a course is named and dressed. Colours are such as `#87ceeb`. */
export interface Decor {
  name: string;
  emoji: string;
  colours?: { sky: string; horizon: string; floor: string; wall: string };
  /** Emoji for the background. */
  ornaments?: string[];
}

export type PartKind =
  | 'wall'
  | 'peg'
  | 'bumper'
  | 'paddle'
  | 'seesaw'
  | 'gate'
  | 'block'
  | 'conveyor'
  | 'portal'
  | 'zone';

/** Something that stands in an arena or on a course: bars with round ends, `2 × radius` thick. */
export interface PartLook {
  kind: 'part';
  style: PartKind;
  radius: number;
  /** Four numbers each: its two ends, from the entity. A portal's one bar leads to its way out. */
  bars: number[];
  tint?: Tint;
  emoji?: string;
  /** How many hits a block takes. Its `hp` counts them down. */
  hits?: number;
  /** The width and height of a zone that is not round. */
  size?: number[];
  /** A belt's speed or a zone's wind, as [x, y]. */
  flow?: number[];
  /** How hard a zone draws balls to its middle. */
  pull?: number;
}

/** A chamber's walls are this thick, outside its `radius`; so are those of an arena with a gate. */
export const THIN_WALL_PX = 6;

/** A polygon of thin walls that stands in the arena. */
export interface ChamberLook {
  kind: 'chamber';
  radius: number;
  sides: number;
}

/** Its weapon sticks out from the rim along `angle`, for `reach` pixels. */
export interface BallLook {
  kind: 'ball';
  radius: number;
  role: 'fighter' | 'summon' | 'plain';
  emoji: string;
  name?: string;
  /** A viewer's fighter has one, by which their page knows it. */
  badge?: string;
  /** Written on the ball in place of its face, turning with it. */
  label?: string;
  /** It turns as if it rolled, and `angle` means nothing. */
  rolls?: boolean;
  /** A fighter always leaves one. */
  trail?: boolean;
  /** Its health is hearts, which the scoreboard shows in place of a plate. */
  hearts?: boolean;
  /** It is a hand over everything else, with its fingertip at its place. */
  pointer?: boolean;
  weapon?: WeaponLook;
  items?: string[];
}

/** Without an emoji it is a pellet of its tint. */
export interface ShotLook extends Partial<Art> {
  kind: 'shot';
  radius: number;
  tint: Tint;
  /** While it moves it points along its flight, and `angle` means nothing. */
  aims?: boolean;
  trail?: boolean;
}

/** A lasting circle on the field: a pool, a cloud, an aura. */
export interface ZoneLook extends Partial<Art> {
  kind: 'zone';
  radius: number;
  /** Makes it a strip along its angle, this long and `2 × radius` thick. */
  length?: number;
  tint: Tint;
  /** Enemies are drawn in, driven out, or bounce off it; anything goes through a portal. */
  style?: 'pulls' | 'pushes' | 'solid' | 'portal';
}

export const LINE_STYLES = ['laser', 'thread', 'links', 'rail'] as const;

/**
 * A lasting line, `2 × radius` thick. It starts at the entity that `from` names, or else at its own
 * place. It ends at the entity that `to` names, or else `reach` pixels along its angle.
 */
export interface LineLook {
  kind: 'line';
  radius: number;
  tint: Tint;
  style: (typeof LINE_STYLES)[number];
}

/** A bar `2 × radius` thick and `length` long, upright at angle 0. */
export interface PaddleLook {
  kind: 'paddle';
  radius: number;
  length: number;
  /** Its player's. */
  name: string;
  emoji: string;
  badge?: string;
}

/** Dresses a passing effect: an area, a beam, a bolt. */
export interface EffectLook {
  kind: 'effect';
  tint: Tint;
  emoji?: string;
}

export type EntityLook =
  | ArenaLook
  | ChamberLook
  | BallLook
  | ShotLook
  | ZoneLook
  | LineLook
  | PaddleLook
  | PartLook;
export type Look = EntityLook | StatusLook | EffectLook | SourceLook;
