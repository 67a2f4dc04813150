// The fight's music, as a table. Pitches are degrees of A minor, so no note can be out of key.
import type { Instrument } from './instruments.ts';

export const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;
const MINOR_SCALE = [0, 2, 3, 5, 7, 8, 10];
/** The root of each bar's chord: Am F C G, Am F Dm Em. */
const CHORDS = [0, -2, 2, -1, 0, -2, 3, 4];

interface Part {
  instrument: Instrument;
  /** It plays while the fight's intensity is at least `from`, and below `until`. */
  from: number;
  until?: number;
  /** A character a step, repeated: `.` rests, `x` is a drum, and a digit is a degree above the chord's root. */
  pattern: string;
  /** Its digits count from the keynote instead. */
  melody?: true;
}

const MELODY = [
  '4..4..7.6.4.2...',
  '5..5..7.5.4.2...',
  '4..4..6.4.3.2...',
  '3..3..1.3...6...',
  '7..7..9.8.7.4...',
  '7..7..9.7.5.2...',
  '5..5..7.5.4.3...',
  '4...6...8...6.4.',
].join('');

const PARTS: Part[] = [
  { instrument: 'bass', from: 0, until: 0.25, pattern: '0.....0.0.....4.' },
  { instrument: 'bass', from: 0.25, until: 0.75, pattern: '0.0.0.0.0.0.4.0.' },
  { instrument: 'bass', from: 0.75, pattern: '0.70.07.0.70.47.' },
  { instrument: 'hat', from: 0, until: 0.75, pattern: '..x.' },
  { instrument: 'hat', from: 0.75, pattern: '.xxx' },
  { instrument: 'kick', from: 0.1, until: 0.45, pattern: 'x.......' },
  { instrument: 'kick', from: 0.45, pattern: 'x...' },
  { instrument: 'snare', from: 0.3, pattern: '....x...' },
  { instrument: 'snare', from: 0.9, pattern: '..............xx' },
  { instrument: 'pluck', from: 0, until: 0.2, pattern: '....4.....2.....' },
  { instrument: 'pluck', from: 0.2, until: 0.65, pattern: '0.2.4.2.0.2.4.7.' },
  { instrument: 'pluck', from: 0.65, pattern: '02474247' },
  { instrument: 'lead', from: 0.5, pattern: MELODY, melody: true },
];

export interface Tone {
  instrument: Instrument;
  /** Above the instrument's own pitch. */
  semitones: number;
}

function semitonesOf(degree: number): number {
  const octave = Math.floor(degree / MINOR_SCALE.length);
  return 12 * octave + (MINOR_SCALE[degree - octave * MINOR_SCALE.length] ?? 0);
}

/** What starts on a step, at an intensity from 0 to 1. */
export function tonesAt(step: number, intensity: number): Tone[] {
  const root = CHORDS[Math.floor(step / STEPS_PER_BAR) % CHORDS.length] ?? 0;
  return PARTS.flatMap(({ instrument, from, until = Infinity, pattern, melody }) => {
    const sign = pattern[step % pattern.length];
    if (sign === '.' || intensity < from || intensity >= until) return [];
    const degree = sign === 'x' ? 0 : Number(sign) + (melody ? 0 : root);
    return [{ instrument, semitones: semitonesOf(degree) }];
  });
}
