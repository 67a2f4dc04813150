import './counter.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import { reducedMotion } from '../show/settings.ts';
import { move } from './feedback.ts';
import { coins } from './numbers.ts';

const COUNT_MS = 300;

interface CounterProps {
  value: number;
  format?: (value: number) => string;
}

/** A number that counts to each new value while it dips, unless motion is reduced. */
export function Counter({ value, format = coins }: CounterProps) {
  const [shown, setShown] = useState(value);
  const element = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    if (shown === value) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const done = reducedMotion.peek() ? 1 : progress(performance.now(), start, start + COUNT_MS);
      setShown(done < 1 ? lerp(shown, value, cubicOut(done)) : value);
      if (done < 1) frame = requestAnimationFrame(count);
    });
    move(element.current, { translate: ['0 0', '0 4px', '0 0'] }, COUNT_MS);
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return (
    <span class="counter" ref={element}>
      {format(shown)}
    </span>
  );
}
