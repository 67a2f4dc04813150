import type { Effect } from './effects.ts';

const UP = -1.57;

// One effect a line keeps this readable as the table that it is.
// prettier-ignore
const TABLE = {
  wall: [
    { do: 'squash', amount: 0.4, across: 2, frequency: 3, bounce: 0.5 },
    { do: 'gust', radius: 45 },
  ],
  ricochet: [
    { do: 'pop', part: 'body', amount: 0.4 },
    { do: 'streaks', count: 2, size: [3, 5], speed: [50, 100], cone: 1, life: [0.15, 0.25] },
  ],
  bump: [
    { do: 'pop', part: 'body', amount: 0.4, frequency: 3, bounce: 0.7 },
  ],
  hop: [
    { do: 'squash', amount: -0.5, across: 0.5, frequency: 3 },
    { do: 'puffs', count: [4, 6], size: [2, 4], speed: [30, 70], cone: 1.5, life: [0.3, 0.45], tint: 'white' },
  ],
  land: [
    { do: 'squash', amount: 0.5, across: 1.5, frequency: 4, bounce: 0.5 },
    { do: 'puffs', count: 2, size: [1.5, 3], speed: [25, 55], cone: 1.5, life: [0.2, 0.35], tint: 'white' },
    { do: 'gust', radius: 36 },
  ],
  heartLost: [
    { do: 'emoji', emoji: '💔', size: 22, speed: 80, heading: UP, cone: 0.2, life: 0.9 },
    { do: 'ring', size: 60, life: 0.4, tint: 'red' },
    { do: 'trauma', pixels: 9, radians: 0.03, seconds: 0.6 },
  ],
  click: [
    { do: 'ring', size: 14, life: 0.2, tint: 'white' },
  ],
  miss: [
    { do: 'emoji', emoji: '❌', size: 20, life: 0.6 },
    { do: 'jitter', pixels: 3, seconds: 0.15 },
  ],
  windup: [
    { do: 'telegraph', swell: 0.2 },
  ],
  shot: [
    { do: 'pop', part: 'weapon', amount: 0.6 },
    { do: 'recoil', angle: -0.79, out: 0.05, back: 0.2 },
    { do: 'circle', size: [5, 7], life: 0.15, tint: 'yellow' },
    { do: 'streaks', count: [3, 5], size: [4, 8], speed: [80, 160], cone: 0.52, life: [0.15, 0.3], tint: 'yellow' },
  ],
  loose: [
    { do: 'pop', part: 'weapon', amount: 0.35, frequency: 7, bounce: 0.75 },
    { do: 'streaks', count: 2, size: [4, 7], speed: [80, 140], cone: 0.4, life: [0.15, 0.25], tint: 'white' },
  ],
  cast: [
    { do: 'pop', part: 'weapon', amount: 0.5 },
    { do: 'ring', size: 11, life: 0.25 },
    { do: 'emoji', emoji: '✨', size: 11, speed: [30, 60], cone: 1, life: [0.3, 0.4] },
  ],
  parry: [
    { do: 'flash', part: 'weapon', seconds: 0.15 },
    { do: 'pop', part: 'weapon', amount: 0.3 },
    { do: 'burst', size: 16, life: 0.15 },
    { do: 'streaks', count: [4, 6], size: [6, 11], speed: [110, 200], life: [0.25, 0.4], tint: 'yellow' },
    { do: 'jitter', pixels: 3, seconds: 0.15 },
  ],
  flurry: [
    { do: 'flash', part: 'weapon', seconds: 0.15 },
    { do: 'circle', size: [6, 8], life: 0.2, tint: 'yellow' },
    { do: 'streaks', count: [2, 4], size: [4, 9], speed: [60, 150], life: [0.25, 0.4], tint: 'yellow' },
    { do: 'jitter', pixels: 1.5, seconds: 0.1 },
  ],
  hit: [
    { do: 'pop', part: 'body', amount: 0.3 },
    { do: 'flash', part: 'body', seconds: 0.15 },
    { do: 'wince', seconds: [0.35, 0.5] },
    { do: 'burst', size: 15, life: 0.15 },
    { do: 'streaks', count: 2, size: [6, 10], speed: [140, 220], life: [0.25, 0.5], tint: 'yellow' },
    { do: 'streaks', count: 2, size: [6, 9], speed: [170, 260], cone: 0.7, life: [0.25, 0.5] },
    { do: 'emoji', emoji: '⭐', size: 12, speed: [75, 150], spin: 12.5, life: [0.4, 0.6] },
    { do: 'jitter', pixels: 4, seconds: 0.15 },
  ],
  graze: [
    { do: 'pop', part: 'body', amount: 0.3 },
    { do: 'flash', part: 'body', seconds: 0.15 },
    { do: 'streaks', count: 2, size: [5, 8], speed: [120, 190], cone: 0.9, life: [0.2, 0.35] },
  ],
  pelt: [
    { do: 'pop', part: 'body', amount: 0.06 },
    { do: 'wince', seconds: 0.3 },
    { do: 'streaks', size: [5, 8], speed: [140, 220], cone: 0.9, life: [0.2, 0.35] },
  ],
  heavyHit: [
    { do: 'ring', size: 34, life: 0.3, tint: 'white' },
    { do: 'streaks', count: [2, 3], size: [8, 12], speed: [240, 340], cone: 1.2, life: [0.3, 0.5], tint: 'red' },
    { do: 'push', pixels: 6 },
  ],
  damage: [
    { do: 'text', speed: 60, heading: UP, cone: 0.35, life: 0.9 },
  ],
  wear: [
    { do: 'pop', part: 'body', amount: 0.12 },
    { do: 'wince', seconds: 0.2 },
    { do: 'text', size: 9, speed: 55, heading: UP, cone: 0.6, life: 0.6 },
  ],
  heal: [
    { do: 'pop', part: 'body', amount: 0.2 },
    { do: 'emoji', emoji: '💚', count: 2, size: 9, scatter: 9, speed: [30, 60], heading: UP, cone: 0.8, life: [0.4, 0.6] },
    { do: 'text', size: 10, speed: 65, heading: UP, cone: 0.2, life: 0.8, tint: 'green' },
  ],
  block: [
    { do: 'pop', part: 'body', amount: 0.15 },
    { do: 'ring', size: 24, life: 0.25, tint: 'blue' },
    { do: 'emoji', emoji: '🛡️', size: 15, speed: 70, heading: UP, cone: 0.2, life: 0.6 },
    { do: 'streaks', count: [3, 4], size: [5, 9], speed: [90, 150], life: [0.2, 0.35], tint: 'blue' },
  ],
  shield: [
    { do: 'ring', size: 22, life: 0.3, tint: 'blue' },
  ],
  grow: [
    { do: 'pop', part: 'weapon', amount: 0.25, frequency: 3 },
  ],
  spurt: [
    { do: 'pop', part: 'weapon', amount: 0.7, frequency: 2.5, bounce: 0.7 },
    { do: 'pop', part: 'body', amount: 0.3, frequency: 3 },
    { do: 'ring', size: 50, life: 0.45, tint: 'green' },
    { do: 'emoji', emoji: '🍀', count: 5, size: [12, 16], speed: [110, 190], spin: 6, life: [0.6, 0.8] },
  ],
  afflict: [
    { do: 'ring', size: 20, life: 0.3 },
    { do: 'emoji', size: 14, speed: 60, heading: UP, cone: 0.4, life: 0.6 },
  ],
  ailing: [
    { do: 'puffs', size: [2, 3.5], scatter: 7, speed: [10, 30], gravity: -160, life: [0.3, 0.5] },
  ],
  sweat: [
    { do: 'emoji', emoji: '💧', size: [6, 8], scatter: 6, speed: [50, 80], heading: UP, cone: 1, gravity: 300, life: 0.45 },
  ],
  dash: [
    { do: 'dash' },
    { do: 'squash', amount: -0.35, across: 0.5, frequency: 3 },
    { do: 'puffs', count: 4, size: [2.5, 4.5], speed: [-80, -30], cone: 0.7, life: [0.25, 0.4], tint: 'white' },
  ],
  afterimage: [
    { do: 'afterimage', life: 0.15 },
  ],
  vanish: [
    { do: 'circle', size: 13, life: 0.25, tint: 'purple' },
    { do: 'puffs', count: 5, size: [2.5, 4.5], speed: [40, 80], life: [0.3, 0.45], tint: 'white', fadesTo: 'purple' },
    { do: 'beam', size: 2, life: 0.15, tint: 'purple' },
  ],
  herald: [
    { do: 'cross', size: 7, life: 0.8 },
  ],
  spawn: [
    { do: 'pop', part: 'body', amount: -0.7, frequency: 3 },
    { do: 'circle', size: [12, 15], life: 0.2 },
    { do: 'streaks', count: [6, 8], size: [5, 10], speed: [90, 150], life: [0.25, 0.45] },
  ],
  zone: [
    { do: 'pop', part: 'body', amount: -0.9, frequency: 4 },
    { do: 'ring', life: 0.25 },
  ],
  line: [
    { do: 'pop', part: 'body', amount: 0.7, frequency: 4 },
  ],
  passage: [
    { do: 'ring', size: 20, life: 0.3, tint: 'purple' },
    { do: 'streaks', count: 3, size: [5, 9], speed: [90, 160], cone: 0.6, life: [0.2, 0.35], tint: 'purple' },
  ],
  charged: [
    { do: 'streaks', size: [6, 11], speed: [150, 220], life: [0.25, 0.35], tint: 'yellow' },
  ],
  ultimate: [
    { do: 'pop', part: 'body', amount: 0.5, frequency: 3 },
    { do: 'ring', size: 120, life: 0.5, tint: 'yellow' },
    { do: 'ring', size: 70, life: 0.45, delay: 0.08 },
    { do: 'streaks', count: 12, size: [12, 18], speed: [260, 420], life: [0.3, 0.5], tint: 'yellow' },
    { do: 'gust', radius: 140 },
    { do: 'trauma', pixels: 6, radians: 0, seconds: 0.5 },
  ],
  form: [
    { do: 'pop', part: 'body', amount: 0.7, frequency: 2.5 },
    { do: 'pop', part: 'weapon', amount: 0.7, frequency: 2.5 },
    { do: 'flash', part: 'body', seconds: 0.2 },
    { do: 'ring', size: 80, life: 0.5, tint: 'red' },
    { do: 'emoji', emoji: '🔥', count: 7, size: [13, 18], speed: [130, 220], life: [0.5, 0.7] },
    { do: 'trauma', pixels: 6, radians: 0, seconds: 0.5 },
  ],
  borrow: [
    { do: 'pop', part: 'weapon', amount: 0.7, frequency: 3 },
    { do: 'flash', part: 'weapon', seconds: 0.2 },
    { do: 'ring', size: 42, life: 0.35, tint: 'purple' },
    { do: 'emoji', size: 22, speed: 90, heading: UP, cone: 0.2, life: 0.8 },
    { do: 'puffs', count: 6, size: [3, 5], speed: [70, 120], life: [0.3, 0.45], tint: 'white', fadesTo: 'purple' },
  ],
  restore: [
    { do: 'pop', part: 'weapon', amount: -0.6, frequency: 3 },
    { do: 'puffs', count: 4, size: [2.5, 4], speed: [60, 100], life: [0.25, 0.4], tint: 'white' },
  ],
  wisp: [
    { do: 'puffs', size: [1.5, 3], speed: [0, 10], gravity: -50, life: [0.4, 0.6] },
  ],
  area: [
    { do: 'area', life: 0.55 },
    { do: 'burst', size: 20, life: 0.15 },
    { do: 'emoji', size: 26, life: 0.45 },
    { do: 'puffs', count: [7, 9], size: [3, 6], scatter: 8, speed: [70, 150], life: [0.35, 0.55], fadesTo: 'white' },
    { do: 'gust', radius: 80 },
    { do: 'trauma', pixels: 5, radians: 0, seconds: 0.35 },
  ],
  beam: [
    { do: 'beam', life: 0.3 },
    { do: 'circle', size: 8, life: 0.25 },
    { do: 'push', pixels: -3 },
  ],
  bolt: [
    { do: 'bolt', size: 2.5, life: 0.28 },
    { do: 'circle', size: 6, life: 0.2 },
    { do: 'jitter', pixels: 2, seconds: 0.12 },
  ],
  struck: [
    { do: 'cross', size: 7, life: 0.25 },
    { do: 'emoji', size: 13, speed: 50, heading: UP, cone: 0.5, life: 0.4 },
    { do: 'streaks', count: [3, 4], size: [4, 8], speed: [70, 140], life: [0.2, 0.35] },
  ],
  fade: [
    { do: 'puffs', count: 2, size: [2, 3.5], speed: [10, 30], life: 0.25 },
  ],
  pop: [
    { do: 'circle', size: [5, 7], life: 0.2 },
    { do: 'streaks', count: [2, 3], size: [4, 7], speed: [50, 120], life: [0.2, 0.35] },
  ],
  stick: [
    { do: 'remnant', life: 1.35 },
    { do: 'puffs', count: 2, size: [1.5, 3], speed: [-60, -25], cone: 1, life: 0.3, tint: 'white' },
  ],
  caught: [
    { do: 'ring', size: 12, life: 0.2, tint: 'white' },
  ],
  knockout: [
    { do: 'circle', size: [15, 17], life: 0.2, fadesTo: 'yellow' },
    { do: 'ring', size: 44, life: 0.4 },
    { do: 'streaks', count: [4, 6], size: [7, 11], speed: [180, 300], life: [0.3, 0.5] },
    { do: 'emoji', emoji: '⭐', count: 2, size: 13, speed: [170, 240], spin: 12.5, life: [0.5, 0.7] },
    { do: 'trauma', pixels: 7, radians: 0, seconds: 0.4 },
  ],
  tumble: [
    { do: 'remnant', speed: [150, 190], heading: UP, cone: 0.45, gravity: 420, spin: 14, life: 1.3, smoulders: true },
  ],
  topple: [
    { do: 'remnant', speed: [80, 120], heading: UP, cone: 0.6, gravity: 420, spin: 14, life: 0.6 },
  ],
  ember: [
    { do: 'puffs', size: [2, 3.5], scatter: 4, speed: [5, 25], gravity: -120, life: [0.25, 0.4], tint: 'yellow', fadesTo: 'red' },
  ],
  revive: [
    { do: 'pop', part: 'body', amount: 0.6, frequency: 3 },
    { do: 'flash', part: 'body', seconds: 0.25 },
    { do: 'ring', size: 40, life: 0.45, tint: 'green' },
    { do: 'emoji', emoji: '✨', count: 5, size: 12, speed: [70, 120], life: [0.5, 0.7] },
    { do: 'text', text: 'REVIVE', size: 10, speed: 60, heading: UP, cone: 0, life: 1.1, tint: 'green' },
  ],
  score: [
    { do: 'pop', part: 'body', amount: 0.2 },
    { do: 'text', size: 10, speed: 70, heading: UP, cone: 0.3, life: 0.8 },
  ],
  overtime: [
    { do: 'ring', size: 150, life: 0.6, tint: 'red' },
    { do: 'trauma', pixels: 6, radians: 0.02, seconds: 0.8 },
  ],
  finalBlow: [
    { do: 'burst', size: 38, life: 0.15 },
    { do: 'ring', size: 90, life: 0.4, tint: 'white' },
    { do: 'streaks', count: [6, 9], size: [12, 18], speed: [320, 520], life: [0.35, 0.55], tint: 'red' },
    { do: 'gust', radius: 200 },
    { do: 'trauma', pixels: 0, radians: 0.18, seconds: 0.7 },
    { do: 'punch', zoom: 1.5, in: 0.03, hold: 0.3, out: 0.5 },
  ],
  verdict: [
    { do: 'text', text: 'KO', size: 24, delay: 0.04, life: 0.9, tint: 'red' },
  ],
  victory: [
    { do: 'confetti', count: 22, size: [3.5, 5], speed: [140, 330], cone: 0.45, gravity: 230, spin: 12, delay: [0.4, 0.6], life: [1.4, 2.2] },
  ],
  crack: [
    { do: 'pop', part: 'body', amount: 0.3, frequency: 4, bounce: 0.6 },
  ],
  shatter: [
    { do: 'puffs', count: [6, 8], size: [2.5, 4.5], speed: [50, 130], life: [0.3, 0.5] },
  ],
  home: [
    { do: 'pop', part: 'body', amount: 0.6, frequency: 3, bounce: 0.7 },
    { do: 'puffs', count: 4, size: [2, 3], speed: [40, 90], life: 0.35 },
  ],
  firstHome: [
    { do: 'pop', part: 'body', amount: 1, frequency: 3, bounce: 0.7 },
    { do: 'confetti', count: 36, size: [3.5, 5], speed: [120, 300], heading: UP, cone: 1.2, gravity: 230, spin: 12, life: [1.2, 2] },
  ],
  uproot: [
    { do: 'remnant', speed: [110, 170], heading: UP, cone: 0.6, gravity: 380, spin: 12, life: 0.9 },
    { do: 'puffs', count: 3, size: [1.5, 2.5], speed: [30, 70], heading: UP, cone: 1.2, life: 0.35, tint: 'brown' },
  ],
} satisfies Record<string, Effect[]>;

export type RecipeName = keyof typeof TABLE;

/** What everything that happens looks like. It is read at each firing, so the lab edits it in place. */
export const RECIPES: Record<RecipeName, Effect[]> = TABLE;
