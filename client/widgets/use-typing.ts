import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../audio/sound.ts';
import { reducedMotion } from '../show/settings.ts';

const CHARACTERS_PER_SECOND = 50;
const LINE_PAUSE_SECONDS = 0.4;

/** How many characters of each line a typewriter has struck after `seconds`. */
function typedAfter(lengths: readonly number[], seconds: number): number[] {
  let left = seconds;
  return lengths.map((length) => {
    const typed = Math.min(length, Math.max(0, Math.floor(left * CHARACTERS_PER_SECOND)));
    left -= length / CHARACTERS_PER_SECOND + LINE_PAUSE_SECONDS;
    return typed;
  });
}

/** Types lines of these lengths, from when the widget appears. */
export function useTyping(lengths: readonly number[]): { typed: number[]; skip: () => void } {
  const [start] = useState(() => performance.now());
  const [seconds, setSeconds] = useState(reducedMotion.peek() ? Infinity : 0);
  const typed = typedAfter(lengths, seconds);
  const done = typed.every((count, line) => count === lengths[line]);

  useEffect(() => {
    if (done) return undefined;
    const strike = () => setSeconds((was) => Math.max(was, (performance.now() - start) / 1000));
    const timer = setInterval(strike, 1000 / CHARACTERS_PER_SECOND);
    return () => clearInterval(timer);
  }, [done]);

  useEffect(() => {
    if (!done) playSound('type');
  }, [typed.join()]);

  return { typed, skip: () => setSeconds(Infinity) };
}
