import { useState } from 'preact/hooks';
import { TINTS } from '../../../shared/track/look.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { refuse } from '../../widgets/feedback.ts';
import { Ledger, type LedgerLine } from '../../widgets/ledger.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { Slider } from '../../widgets/slider.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { Tooltip } from '../../widgets/tooltip.tsx';

const PAYOUT: LedgerLine[] = [
  { label: 'Your stake', value: '100' },
  { label: 'Winnings', value: '+140', tone: 'gain' },
  { label: 'Paid', value: '240' },
];
const SIDES = [
  { value: 'blue', content: 'Blue', tint: 'blue' },
  { value: 'red', content: 'Red', tint: 'red' },
] as const;
const TABS = ['One', 'Two', 'Three'].map((name) => ({
  name,
  panel: <p>Panel {name.toLowerCase()}.</p>,
}));

function Buttons() {
  return (
    <Card title="Buttons" tint="green">
      <Button tint="green" size="large">
        Large
      </Button>
      <div class="buttons">
        <Button>Plain</Button>
        <Button size="small">Small</Button>
        <Button disabled>Disabled</Button>
        <Button tint="orange" onClick={refuse}>
          Refuses
        </Button>
        <LinkButton tint="blue" href="codex">
          A link
        </LinkButton>
      </div>
    </Card>
  );
}

function Chips() {
  const [coins, setCoins] = useState(1000);
  return (
    <Card title="Chips and counter">
      <div class="buttons" key={coins}>
        {TINTS.map((tint) => (
          <Chip key={tint} tint={tint}>
            {tint}
          </Chip>
        ))}
      </div>
      <div class="row spread">
        <Chip>
          <Emoji of="🪙" /> <Counter value={coins} />
        </Chip>
        <Button onClick={() => setCoins(coins + 250)}>Earn 250</Button>
      </div>
    </Card>
  );
}

function Bars() {
  const [health, setHealth] = useState(70);
  return (
    <Card title="Bars and slider" tint="red">
      <Bar label="Blue's health" value={health} max={100} tint="blue">
        {health}
      </Bar>
      <Bar label="Red's health" value={100 - health} max={100} tint="red" mirrored>
        {100 - health}
      </Bar>
      <Slider label="Health" value={health} min={0} max={100} onChange={setHealth} />
    </Card>
  );
}

function Choices() {
  const [side, setSide] = useState('blue');
  const [on, setOn] = useState(true);
  return (
    <Card title="Choices and tabs" tint="blue">
      <Choice bare label="Side" options={SIDES} value={side} onChange={setSide} />
      <Toggle label="A toggle" value={on} onChange={setOn} />
      <Tabs label="Sample tabs" tabs={TABS} />
    </Card>
  );
}

function Words() {
  const [runs, setRuns] = useState(0);
  return (
    <Card title="Ledger and rich text" tint="purple">
      <div key={runs} class="stack">
        <div class="row spread">
          <RichText text="It waves" effect="wave" />
          <RichText text="It flashes" effect="flash" />
          <RichText text="It types" effect="type" />
        </div>
        <RichText text="Deals 12 damage, 25% of the time." />
        <Ledger lines={PAYOUT} />
      </div>
      <Button onClick={() => setRuns(runs + 1)}>Type again</Button>
    </Card>
  );
}

function Popups() {
  const [open, setOpen] = useState(false);
  return (
    <Card title="Tooltip, dialog, field" tint="orange">
      <Tooltip tip={<RichText text="It stays on screen, 8 px from the edge." />}>
        <Emoji of="💡" /> Point here for a tip
      </Tooltip>
      <Button onClick={() => setOpen(true)}>Open a dialog</Button>
      <input type="text" aria-label="A field" placeholder="A field" />
      {open && (
        <Dialog title="A dialog" onClose={() => setOpen(false)}>
          <p>Escape closes it too.</p>
        </Dialog>
      )}
    </Card>
  );
}

/** Every widget of the kit, alive. */
export const Gallery = () => (
  <div class="gallery">
    <Buttons />
    <Chips />
    <Bars />
    <Choices />
    <Words />
    <Popups />
  </div>
);
