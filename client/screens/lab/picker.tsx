interface PickerProps<T> {
  label: string;
  options: readonly { value: T; name: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** One of many. */
export function Picker<T extends string>({ label, options, value, onChange }: PickerProps<T>) {
  return (
    <label class="picker">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const optionsOf = (pieces: readonly { id: string; name: string }[]) =>
  pieces.map(({ id, name }) => ({ value: id, name })).sort((a, b) => a.name.localeCompare(b.name));
