import './stake-field.css';
import { Button } from '../../widgets/button.tsx';
import { Emoji } from '../../widgets/emoji.tsx';

const QUICK_STAKES = [25, 100, 250];

interface StakeProps {
  typed: string;
  available: number;
  onChange: (typed: string) => void;
}

export function StakeField({ typed, available, onChange }: StakeProps) {
  return (
    <div class="stake-field" role="group" aria-label="How much">
      <label>
        <Emoji of="🪙" />
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-label="Stake"
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {QUICK_STAKES.map((stake) => (
        <Button key={stake} disabled={stake > available} onClick={() => onChange(String(stake))}>
          {stake}
        </Button>
      ))}
      <Button disabled={available === 0} onClick={() => onChange(String(available))}>
        All in
      </Button>
    </div>
  );
}
