import type { Entity } from '../../shared/track/entity.ts';
import { type Cue, cueAt, cueOn, UP } from './cue.ts';
import type { RecipeName } from './recipes.ts';

const USUAL: Partial<Cue> = {
  direction: UP,
  emoji: '🔥',
  text: '12',
  seconds: 0.5,
  toX: 60,
  toY: -60,
};

const PARTICULAR: Partial<Record<RecipeName, Partial<Cue>>> = {
  area: { size: 45, tint: 'orange', emoji: '💥' },
  zone: { size: 35 },
  beam: { size: 6 },
  damage: { size: 14 },
  heal: { text: '+12' },
  score: { text: '×1.5' },
  stick: { size: 16, emoji: '🔪' },
  tumble: { size: 20, emoji: '😵' },
  topple: { size: 12, emoji: '😵' },
  uproot: { size: 16, emoji: '🌷' },
};

/** A cue that lets a recipe be seen without the event that would fire it. */
export function sampleCue(name: RecipeName, on: Entity | undefined): Cue {
  const details = { ...USUAL, ...PARTICULAR[name] };
  return on ? cueOn(on, details) : cueAt(0, 0, { tint: 'blue', ...details });
}
