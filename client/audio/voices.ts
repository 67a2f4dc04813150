import { progress } from '../../shared/math/easing.ts';

export const MOST_VOICES = 20;

/** The same sound twice within this is heard as one, only harsher. */
const SHORTEST_REPEAT_SECONDS = 0.035;
/** Each repeat takes this share off the next, down to the floor; silence gives it back. */
const DUCK = { share: 0.2, floor: 0.35, recoverySeconds: 2 };

export interface Voice {
  gain: number;
  start: number;
  end: number;
}

/** Decides what is heard when a lot happens at once. Times are seconds, and never go back. */
export class Voices {
  private sounding: Voice[] = [];
  private readonly repeats = new Map<string, { at: number; level: number }>();

  ringingAt(time: number): Voice[] {
    return this.sounding.filter(({ end }) => end > time);
  }

  /** Gives the voice, ducked, and any that must stop to make room; or nothing, for silence. */
  admit(sound: string, wanted: Voice): { voice: Voice; replaces?: Voice } | undefined {
    const { start } = wanted;
    const last = this.repeats.get(sound) ?? { at: -Infinity, level: 1 };
    if (start - last.at < SHORTEST_REPEAT_SECONDS) return undefined;
    const recovered = ((1 - DUCK.floor) * (start - last.at)) / DUCK.recoverySeconds;
    const level = Math.min(1, last.level + recovered);
    const voice = { ...wanted, gain: wanted.gain * level };

    const left = ({ gain, ...span }: Voice) => gain * (1 - progress(start, span.start, span.end));
    this.sounding = this.ringingAt(start);
    const replaces =
      this.sounding.length < MOST_VOICES
        ? undefined
        : this.sounding.reduce((faintest, other) =>
            left(other) < left(faintest) ? other : faintest,
          );
    if (replaces && left(replaces) >= voice.gain) return undefined;

    this.sounding = [...this.sounding.filter((other) => other !== replaces), voice];
    this.repeats.set(sound, { at: start, level: Math.max(DUCK.floor, level * (1 - DUCK.share)) });
    return { voice, replaces };
  }
}
