import { useMemo, useState } from 'preact/hooks';
import { type Layer, type SoundName, type SoundRecipe, SOUNDS } from '../../audio/recipes.ts';
import { muted, playSound } from '../../audio/sound.ts';
import { SAMPLE_RATE, synthesise } from '../../audio/synth.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Slider } from '../../widgets/slider.tsx';
import { LayerFields } from './layer-fields.tsx';
import { Picker } from './picker.tsx';
import { soundSource } from './source-text.ts';
import { Source } from './source.tsx';

const WRITTEN = { ...SOUNDS };
const NAMES = (Object.keys(SOUNDS) as SoundName[]).map((value) => ({ value, name: value }));
const NEW_LAYER: Layer = { wave: 'sine', hz: 440, seconds: 0.2 };
const MOST_LAYERS = 8;
const WAVEFORM_COLUMNS = 600;

const SETTINGS = [
  { key: 'volume', label: 'Volume', min: 0.01, max: 1, step: 0.01 },
  { key: 'variants', label: 'Variants', min: 1, max: 3 },
  { key: 'bits', label: 'Bit depth', min: 1, max: 16 },
  {
    key: 'divisor',
    label: 'Sample rate',
    min: 1,
    max: 8,
    format: (divisor: number) => `${(SAMPLE_RATE / divisor / 1000).toFixed(1)} kHz`,
  },
] as const;

/** Each column runs from the lowest of its samples to the highest. */
function outlineOf(samples: Float32Array): string {
  const width = samples.length / WAVEFORM_COLUMNS;
  return Array.from({ length: WAVEFORM_COLUMNS }, (_, x) => {
    const column = samples.subarray(Math.floor(x * width), Math.floor((x + 1) * width) + 1);
    return `${x},${(-Math.min(...column)).toFixed(3)} ${x},${(-Math.max(...column)).toFixed(3)}`;
  }).join(' ');
}

/** Edits each sound in place, for as long as the page is open. */
export function Tuner() {
  const [name, setName] = useState<SoundName>('parry');
  const [recipe, setRecipe] = useState(SOUNDS[name]);
  const samples = useMemo(() => synthesise(recipe), [recipe]);
  const { layers } = recipe;

  const edit = (change: Partial<SoundRecipe>) =>
    setRecipe((SOUNDS[name] = { ...recipe, ...change }));
  const play = () => playSound(name);
  function choose(chosen: SoundName): void {
    setName(chosen);
    setRecipe(SOUNDS[chosen]);
  }
  const length = <Chip tint="white">{(samples.length / SAMPLE_RATE).toFixed(2)} s</Chip>;

  // The controls' own sounds would cover the one being tuned, which plays as each is let go.
  return (
    <div
      class="bench tuner"
      data-silent
      onChange={(event) => event.target instanceof HTMLInputElement && play()}
    >
      <div>
        <Card title="Sounds" tint="green" aside={length}>
          <div class="buttons">
            <Picker
              label="Sound"
              options={NAMES}
              value={name}
              onChange={(chosen) => {
                choose(chosen);
                playSound(chosen);
              }}
            />
            <Button repeatable tint="green" onClick={play}>
              Play
            </Button>
            <Button onClick={() => edit(WRITTEN[name])}>Revert</Button>
          </div>
          {muted.value && <p role="status">Sound is muted in the settings.</p>}
          <svg
            class="waveform"
            viewBox={`0 -1.1 ${WAVEFORM_COLUMNS} 2.2`}
            preserveAspectRatio="none"
            role="img"
            aria-label="Waveform"
          >
            <polyline points={outlineOf(samples)} />
          </svg>
          <div class="sliders">
            {SETTINGS.map(({ key, ...slider }) => (
              <Slider
                key={key}
                {...slider}
                value={recipe[key]}
                onChange={(value) => edit({ [key]: value })}
              />
            ))}
          </div>
        </Card>
        <Source file="assets/sounds.json" text={soundSource(name, recipe)} />
      </div>
      <div>
        <Card
          title="Layers"
          tint="blue"
          aside={
            <Button
              size="small"
              tint="white"
              disabled={layers.length >= MOST_LAYERS}
              onClick={() => edit({ layers: [...layers, NEW_LAYER] })}
            >
              Add a layer
            </Button>
          }
        >
          <div class="scrolls stack">
            {layers.map((layer, i) => (
              <LayerFields
                key={i}
                name={`Layer ${i + 1}`}
                layer={layer}
                onChange={(edited) => edit({ layers: layers.with(i, edited) })}
                onRemove={
                  layers.length > 1 ? () => edit({ layers: layers.toSpliced(i, 1) }) : undefined
                }
              />
            ))}
          </div>
        </Card>
      </div>
    </div>
  );
}
