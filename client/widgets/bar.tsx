import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { progress } from '../../shared/math/easing.ts';
import type { Tint } from '../../shared/track/look.ts';
import './bar.css';

interface BarProps {
  label: string;
  value: number;
  max: number;
  tint: Tint;
  /** Fills from the right. */
  mirrored?: boolean;
  /** Written on the bar. */
  children?: ComponentChildren;
}

/** It drops at once over a pale bar that lags behind, so that the size of a loss can be seen. */
export function Bar({ label, value, max, tint, mirrored, children }: BarProps) {
  const id = useId();
  const style = { scale: `${max > 0 ? progress(value, 0, max) : 0} 1` };
  return (
    <div
      class="bar"
      data-tint={tint}
      data-mirrored={mirrored}
      role="meter"
      aria-label={label}
      aria-describedby={id}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      <span class="bar-lag" style={style} />
      <span class="bar-fill" style={style} />
      <span class="bar-text" id={id}>
        {children}
      </span>
    </div>
  );
}
