import './slider.css';
import { progress } from '../../shared/math/easing.ts';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
  format?: (value: number) => string;
  /** Draws the track alone; the label and the value are still spoken. */
  bare?: boolean;
}

export function Slider(props: SliderProps) {
  const { label, value, min, max, step = 1, onChange, format = String, bare } = props;
  return (
    <label class="slider" style={{ '--filled': `${progress(value, min, max) * 100}%` }}>
      {!bare && (
        <span class="slider-caption" aria-hidden>
          <span>{label}</span>
          <span translate={false}>{format(value)}</span>
        </span>
      )}
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-label={label}
        aria-valuetext={format(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
