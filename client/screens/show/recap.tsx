import { useMemo } from 'preact/hooks';
import type { Side } from '../../../shared/content/side.ts';
import { recapOf } from '../../../shared/replay/recap.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { sideStyle } from '../../juice/sides.ts';
import { fetchReplay } from '../../net/api.ts';
import type { Projector } from '../../show/projector.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText, Name } from '../../widgets/emoji-text.tsx';
import { coins } from '../../widgets/numbers.ts';
import { type DamageRow, recapWords } from '../../widgets/recap-words.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { holdsOwn } from './contenders.ts';
import { FinalBlowAgain } from './final-blow.tsx';
import './recap.css';

async function fetchWholeTrack(match: string): Promise<Playhead> {
  const [bytes, { readReplay }] = await Promise.all([
    fetchReplay(match),
    import('../../../shared/replay/replay-file.ts'),
  ]);
  return Playhead.unchecked(readReplay(bytes).track);
}

function Row({ row, lineup }: { row: DamageRow; lineup: Side[] }) {
  const { side, name, emoji, amount, share } = row;
  const { name: dealer, colour, fighters = [] } = lineup[side] ?? {};
  const { tint, mark } = sideStyle(side, colour);
  const face = fighters.length === 1 ? fighters[0]?.emoji : undefined;
  return (
    <li data-tint={tint}>
      <Emoji of={face ?? mark} label={dealer} />
      <span class="recap-source" style={{ '--share': share }}>
        {emoji && <Emoji of={emoji} />}
        <Name of={name} />
      </span>
      <b>{coins(amount)}</b>
    </li>
  );
}

interface RecapProps {
  projector: Projector;
  lineup: Side[];
  /** The match's id, once its replay is stored. Somebody who joined late gets the start from there. */
  stored?: string | undefined;
}

function Recap({ projector, lineup, stored }: RecapProps) {
  const { playhead } = projector;
  const missed = playhead?.start ? stored : undefined;
  const { value: whole } = useLoaded(async () => missed && fetchWholeTrack(missed), [missed]);
  const known = whole || playhead;
  const recap = useMemo(() => known && recapOf(known, lineup.length), [known, lineup.length]);
  if (!recap || !playhead) return null;
  const { title, rows, turn, finalBlow } = recapWords(recap, lineup.findIndex(holdsOwn));
  if (rows.length === 0 && !finalBlow) return null;
  // The live track has the names that this room allows, so only it is ever drawn.
  const blow = projector.stage && playhead.start < recap.seconds ? recap.finalBlow : undefined;

  return (
    <section class="recap" aria-label="How it went">
      <div class="recap-main">
        {blow && <FinalBlowAgain playhead={playhead} blow={blow} />}
        {rows.length > 0 && (
          <div class="recap-figures">
            <h3>{title}</h3>
            <ul>
              {rows.map((row, i) => (
                <Row key={i} row={row} lineup={lineup} />
              ))}
            </ul>
          </div>
        )}
      </div>
      {finalBlow && (
        <p>
          <EmojiText text={finalBlow} />
        </p>
      )}
      {turn && <p>{turn}</p>}
    </section>
  );
}

/** How the fight on show was won, once it is `decided`. */
export const RecapPanel = ({ decided, ...props }: RecapProps & { decided: boolean }) =>
  decided ? <Recap {...props} /> : null;
