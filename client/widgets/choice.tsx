import './choice.css';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Tint } from '../../shared/track/look.ts';
import { pressable } from './feedback.ts';

interface ChoiceProps<T> {
  label: string;
  options: readonly { value: T; content: ComponentChildren; tint?: Tint }[];
  value: T | undefined;
  onChange: (value: T) => void;
  /** The label is spoken, and not drawn. */
  bare?: boolean;
  class?: string;
}

/** One of several, as radio buttons dressed as tiles. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { label, options, value: chosen, onChange, bare, class: name = '' } = props;
  const group = useId();
  return (
    <fieldset class={`choice ${name}`}>
      <legend class={bare ? 'spoken' : undefined}>{label}</legend>
      {options.map(({ value, content, tint = 'yellow' }) => (
        <label {...pressable} key={value} class="option" data-tint={tint}>
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {content}
        </label>
      ))}
    </fieldset>
  );
}
