import { type Layer, WAVES } from '../../audio/recipes.ts';
import { Button } from '../../widgets/button.tsx';
import { Slider } from '../../widgets/slider.tsx';
import { Picker } from './picker.tsx';

const WAVE_OPTIONS = WAVES.map((value) => ({ value, name: value }));

/** Pitch slides by semitones above the lowest. */
const PITCH = { lowestHz: 30, semitones: 96 };
const toSemitones = (hz: number): number => 12 * Math.log2(hz / PITCH.lowestHz);
const toHz = (semitones: number): number => Math.round(PITCH.lowestHz * 2 ** (semitones / 12));

const seconds = (value: number): string => `${value} s`;
const SHAPE = [
  { key: 'seconds', label: 'Length', min: 0.005, max: 1.5, step: 0.005, format: seconds },
  { key: 'gain', label: 'Gain', min: 0, max: 1, step: 0.05 },
  { key: 'delay', label: 'Delay', min: 0, max: 1, step: 0.005, format: seconds },
  { key: 'attack', label: 'Attack', min: 0, max: 0.5, step: 0.005, format: seconds },
  { key: 'wobble', label: 'Wobble', min: 0, max: 0.6, step: 0.01 },
] as const;

interface LayerProps {
  name: string;
  layer: Layer;
  onChange: (layer: Layer) => void;
  onRemove: (() => void) | undefined;
}

export function LayerFields({ name, layer, onChange, onRemove }: LayerProps) {
  const full = { toHz: layer.hz, gain: 1, delay: 0, attack: 0, wobble: 0, ...layer };
  const pitch = (key: 'hz' | 'toHz', label: string) => (
    <Slider
      label={label}
      min={0}
      max={PITCH.semitones}
      step={0.5}
      value={toSemitones(full[key])}
      format={(semitones) => `${toHz(semitones)} Hz`}
      onChange={(semitones) => onChange({ ...layer, [key]: toHz(semitones) })}
    />
  );
  return (
    <fieldset class="part layer">
      <legend class="spoken">{name}</legend>
      <div class="buttons">
        <Picker
          label={name}
          options={WAVE_OPTIONS}
          value={layer.wave}
          onChange={(wave) => onChange({ ...layer, wave })}
        />
        <Button size="small" disabled={!onRemove} onClick={onRemove}>
          Remove
        </Button>
      </div>
      <div class="sliders">
        {pitch('hz', 'From')}
        {pitch('toHz', 'To')}
        {SHAPE.map(({ key, ...slider }) => (
          <Slider
            key={key}
            {...slider}
            value={full[key]}
            onChange={(value) => onChange({ ...layer, [key]: value })}
          />
        ))}
      </div>
    </fieldset>
  );
}
