import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { fighterKit } from '../../../shared/engine/kit.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { clamp } from '../../../shared/math/easing.ts';
import { houseFighters } from '../../../shared/modes/spec.ts';
import type { Effect } from '../../juice/effects.ts';
import type { Range } from '../../juice/range.ts';
import { type RecipeName, RECIPES } from '../../juice/recipes.ts';
import { Projector } from '../../show/projector.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { Picture } from '../show/picture.tsx';
import { Picker } from './picker.tsx';
import { effectsSource } from './source-text.ts';
import { Source } from './source.tsx';

const WRITTEN = structuredClone(RECIPES);
const NAMES = (Object.keys(RECIPES) as RecipeName[]).map((value) => ({ value, name: value }));
const REPEAT_MS = 1500;
/** A slip of the finger must not ask for a million particles. */
const LARGEST = 1000;

const isRange = (value: unknown): value is Range =>
  typeof value === 'number' || Array.isArray(value);

interface NumberProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** It keeps what is being typed, which on the way to a number may not be one. */
function NumberBox({ label, value, onChange }: NumberProps) {
  const [first] = useState(value);
  const step = label.includes('count') || Math.abs(first) >= 5 ? 1 : 0.01;
  return (
    <input
      type="number"
      aria-label={label}
      step={step}
      defaultValue={first}
      onInput={({ currentTarget: { valueAsNumber } }) => {
        if (Number.isFinite(valueAsNumber)) onChange(clamp(valueAsNumber, -LARGEST, LARGEST));
      }}
    />
  );
}

function EffectFields({
  effect,
  onChange,
}: {
  effect: Effect;
  onChange: (effect: Effect) => void;
}) {
  const fields = Object.entries(effect) as [string, unknown][];
  const words = fields.filter(([key, value]) => key !== 'do' && typeof value === 'string');
  return (
    <fieldset class="part">
      <legend>
        {effect.do} <span class="soft">{words.map(([, word]) => word).join(', ')}</span>
      </legend>
      {fields.map(([key, range]) => {
        if (!isRange(range)) return undefined;
        const label = `${effect.do} ${key}`;
        const set = (value: Range) => onChange({ ...effect, [key]: value });
        return (
          <div key={key} class="number-field">
            <span class="soft">{key}</span>
            {typeof range === 'number' ? (
              <NumberBox label={label} value={range} onChange={set} />
            ) : (
              <>
                <NumberBox
                  label={`${label} from`}
                  value={range[0]}
                  onChange={(low) => set([low, range[1]])}
                />
                <NumberBox
                  label={`${label} to`}
                  value={range[1]}
                  onChange={(high) => set([range[0], high])}
                />
              </>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

/** Fires each recipe of the stage, and edits its numbers in place for as long as the page is open. */
export function Inspector({ catalog }: { catalog: Content }) {
  const projector = useMemo(() => new Projector(), []);
  const [name, setName] = useState<RecipeName>('hit');
  const [effects, setEffects] = useState(RECIPES[name]);
  const [reverts, setReverts] = useState(0);
  const [repeats, setRepeats] = useState(true);

  useLayoutEffect(() => {
    const fighters = houseFighters(
      catalog,
      catalog.weapons.slice(0, 1).map(({ id }) => id),
    );
    projector.idle(fighters.map((fighter) => fighterKit(catalog, fighter).look));
  }, []);
  const fire = () => projector.rehearse(name);
  useEffect(() => {
    fire();
    const timer = repeats ? setInterval(fire, REPEAT_MS) : undefined;
    return () => clearInterval(timer);
  }, [effects, repeats]);

  const edit = (edited: Effect[]) => setEffects((RECIPES[name] = edited));
  function choose(chosen: RecipeName): void {
    setName(chosen);
    setEffects(RECIPES[chosen]);
  }
  function revert(): void {
    edit(WRITTEN[name]);
    setReverts(reverts + 1);
  }

  return (
    <div class="bench">
      <div>
        <Picture projector={projector} />
        <Source file="client/juice/recipes.ts" text={effectsSource(name, effects)} />
      </div>
      <div>
        <Card title="Effects" tint="orange">
          <Picker label="Recipe" options={NAMES} value={name} onChange={choose} />
          <div class="buttons">
            <Button repeatable tint="green" onClick={fire}>
              Fire
            </Button>
            <Button onClick={revert}>Revert</Button>
            <Toggle label="Repeat" value={repeats} onChange={setRepeats} />
          </div>
          <div class="scrolls stack" key={`${name} ${reverts}`}>
            {effects.map((effect, i) => (
              <EffectFields
                key={i}
                effect={effect}
                onChange={(edited) => edit(effects.with(i, edited))}
              />
            ))}
          </div>
        </Card>
      </div>
    </div>
  );
}
