import type { ComponentChildren } from 'preact';
import './field.css';

export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <label class="field">
    <span class="soft">{label}</span>
    {children}
  </label>
);

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'numeric' | 'url';
}

export const TextField = ({ label, onChange, ...input }: TextFieldProps) => (
  <Field label={label}>
    <input
      {...input}
      type="text"
      dir="auto"
      autocomplete="off"
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </Field>
);

interface SelectProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

export const Select = <T,>({ label, options, value, onChange }: SelectProps<T>) => (
  <Field label={label}>
    <select
      value={options.findIndex(([each]) => each === value)}
      onChange={(event) => {
        const chosen = options[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([, text], i) => (
        <option key={i} value={i}>
          {text}
        </option>
      ))}
    </select>
  </Field>
);
