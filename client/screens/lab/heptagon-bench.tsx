import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { DEGREE } from '../../../shared/math/trig.ts';
import { RACERS } from '../../../shared/modes/heptagon/heptagon.ts';
import { FASTEST_DEGREES, HEPTAGON, SIDES } from '../../../shared/modes/polygon.ts';
import { Projector } from '../../show/projector.ts';
import { Transport } from '../../show/transport.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Slider } from '../../widgets/slider.tsx';
import { useShortcuts } from '../../widgets/use-shortcuts.ts';
import { LocalMatch } from '../demonstration/local-match.ts';
import { Picture } from '../show/picture.tsx';

/** Its track is all kept, so a toy left open starts afresh after this long. */
const LIFETIME_SECONDS = 900;

const USUAL = {
  balls: RACERS.usual,
  sides: HEPTAGON.sides,
  spin: Math.round(HEPTAGON.spin / DEGREE),
};
const SLIDERS = [
  { name: 'balls', label: 'Balls', min: RACERS.least, max: RACERS.most },
  { name: 'sides', label: 'Sides', min: SIDES.least, max: SIDES.most },
  { name: 'spin', label: 'Degrees a second', min: -FASTEST_DEGREES, max: FASTEST_DEGREES },
] as const;

/** The plain toy. It has no luck in it, so every reset plays out exactly the same. */
export function HeptagonBench() {
  const projector = useMemo(() => new Projector(), []);
  const transport = useMemo(() => new Transport(), []);
  const [settings, setSettings] = useState(USUAL);
  const reset = () => setSettings({ ...settings });
  useLayoutEffect(() => {
    const options = { ...settings, seconds: LIFETIME_SECONDS };
    const spec = { mode: 'heptagon', fighters: [], options, content: NO_CONTENT };
    const local = new LocalMatch(spec, 'toy', transport);
    projector.play(local.playhead, local, { steered: true });
    return projector.onFrame(() => local.match.over && reset());
  }, [settings]);

  const seconds = useFrame(projector, ({ time }) => time.toFixed(1));
  const toggle = () => (transport.playing.peek() ? transport.pause() : transport.play());
  const actions = [
    { name: transport.playing.value ? 'Pause' : 'Resume', key: 'p', run: toggle },
    { name: 'Reset', key: 'r', run: reset },
  ];
  useShortcuts(actions);

  return (
    <div class="bench">
      <div>
        <Picture projector={projector} />
      </div>
      <div>
        <Card title="Spinning heptagon" tint="purple">
          <div class="buttons">
            {actions.map(({ name, key, run }, i) => (
              <Button key={key} repeatable tint={i === 0 ? 'green' : undefined} onClick={run}>
                {name}
                <kbd aria-hidden>{key.toUpperCase()}</kbd>
              </Button>
            ))}
          </div>
          <p role="timer">{seconds} s since the start</p>
          {SLIDERS.map(({ name, ...range }) => (
            <Slider
              key={name}
              {...range}
              step={1}
              value={settings[name]}
              onChange={(value) => setSettings({ ...settings, [name]: value })}
            />
          ))}
          <p class="soft">
            The walls pass on their own speed, and friction makes the balls roll. Nothing is left to
            luck, so every reset plays out the same.
          </p>
        </Card>
      </div>
    </div>
  );
}
