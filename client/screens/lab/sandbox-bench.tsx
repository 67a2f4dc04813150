import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { TICK_SECONDS } from '../../../shared/track/ticks.ts';
import { Projector } from '../../show/projector.ts';
import { Transport } from '../../show/transport.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { refuse } from '../../widgets/feedback.ts';
import { useShortcuts } from '../../widgets/use-shortcuts.ts';
import { Picture } from '../show/picture.tsx';
import { EnergyReadout } from './energy-readout.tsx';
import { optionsOf, Picker } from './picker.tsx';
import { ANY_WEAPON, Sandbox, UNARMED } from './sandbox.ts';

const FIELDS = [1, 2, 8, 32, 64].map((value) => ({ value, content: value }));
const SPEEDS = [0.25, 1, 4].map((value) => ({ value, content: `${value}×` }));

export function SandboxBench({ catalog }: { catalog: Content }) {
  const projector = useMemo(() => new Projector(), []);
  const transport = useMemo(() => new Transport(), []);
  const [weapon, setWeapon] = useState(ANY_WEAPON);
  const [field, setField] = useState({ balls: 2 });
  const sandbox = useMemo(
    () => new Sandbox({ catalog, weapon, ...field, seed: String(Math.random()) }, transport),
    [field],
  );
  const reset = () => setField({ ...field });
  useLayoutEffect(() => {
    const { local } = sandbox;
    projector.play(local.playhead, local, { steered: true });
    return projector.onFrame(() => (local.match.over ? reset() : sandbox.sample()));
  }, [sandbox]);

  const playing = transport.playing.value;
  const buttons = useRef<HTMLDivElement>(null);
  const step = () => transport.step(TICK_SECONDS);
  /** A change reaches the track with the next step, which a paused sandbox must be given. */
  const show = () => transport.playing.peek() || step();
  function add(): void {
    if (sandbox.add(weapon)) show();
    else refuse(buttons.current?.firstElementChild ?? null);
  }
  function keepOne(): void {
    sandbox.keepOne();
    show();
  }
  const toggle = () => (transport.playing.peek() ? transport.pause() : transport.play());

  const actions = [
    { name: 'Add a ball', key: ' ', cap: 'Space', run: add },
    { name: 'Back to one', key: 'Backspace', cap: 'Backspace', run: keepOne },
    { name: playing ? 'Pause' : 'Play', key: 'p', cap: 'P', run: toggle },
    { name: 'Step', key: 's', cap: 'S', run: step },
    { name: 'Reset', key: 'r', cap: 'R', run: reset },
  ];
  useShortcuts(actions);

  const weapons = [
    { value: ANY_WEAPON, name: 'Any at random' },
    { value: UNARMED, name: 'None' },
    ...optionsOf(catalog.weapons),
  ];
  return (
    <div class="bench">
      <div>
        <Picture projector={projector} />
        <Card>
          <div class="buttons" ref={buttons}>
            {actions.map(({ name, key, cap, run }, i) => (
              <Button key={key} repeatable tint={i === 0 ? 'green' : undefined} onClick={run}>
                {name}
                <kbd aria-hidden>{cap}</kbd>
              </Button>
            ))}
          </div>
          <div class="sandbox-settings">
            <Picker
              label="New balls' weapon"
              options={weapons}
              value={weapon}
              onChange={setWeapon}
            />
            <Choice
              label="Start with"
              options={FIELDS}
              value={field.balls}
              onChange={(balls) => setField({ balls })}
            />
            <Choice
              label="Speed"
              options={SPEEDS}
              value={transport.speed.value}
              onChange={(speed) => transport.setSpeed(speed)}
            />
          </div>
        </Card>
      </div>
      <div>
        <EnergyReadout projector={projector} sandbox={sandbox} />
      </div>
    </div>
  );
}
