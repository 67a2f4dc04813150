import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../shared/counted.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { fileNameFor } from '../../../shared/file-name.ts';
import { castSpec, drawFighters, drawLayouts } from '../../../shared/modes/casting.ts';
import { houseFighters, type MatchOptions } from '../../../shared/modes/spec.ts';
import { dramaOf } from '../../../shared/replay/drama.ts';
import { openRecording, type Recording } from '../../show/recording.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { Select, TextField } from '../../widgets/field.tsx';
import { clock } from '../../widgets/numbers.ts';
import { save } from '../../widgets/save-file.ts';
import { Highlights } from '../show/match-facts.tsx';
import { optionsOf } from './picker.tsx';
import { type Find, Search } from './search.ts';

const MODES = [
  { value: 'duel', content: 'Duel', size: 2 },
  { value: 'royale', content: 'Royale of 8', size: 8 },
  { value: 'teams', content: 'Teams of 3', size: 6 },
] as const;
const COUNTS = [50, 500, 2000].map((value) => ({ value, content: value }));

// These outlast a look at one of the finds.
const asked = signal({ mode: 'duel', weapons: ['', ''], arena: '', seed: 'friday', count: 500 });
const search = signal<Search | undefined>(undefined);

function specsFor(catalog: Content, { mode, weapons, arena }: typeof asked.value) {
  const { size } = MODES.find(({ value }) => value === mode) ?? MODES[0];
  const options: MatchOptions = arena ? { arena } : {};
  return (seed: string) => {
    const entries = drawFighters(catalog, size, seed).map(
      ({ weapon = '' }, i) => weapons[i] || weapon,
    );
    return castSpec(
      catalog,
      mode,
      houseFighters(catalog, entries),
      drawLayouts(catalog, mode, options, seed),
    );
  };
}

type Watch = (recording: Recording) => void;

function Found({ find: { seed, drama, file }, onWatch }: { find: Find; onWatch: Watch }) {
  const { title, chart, replay } = useMemo(() => openRecording(file), [file]);
  const { leadChanges, highlights } = dramaOf(chart);
  return (
    <li class="find">
      <div>
        <h3>{withEmoji(title)}</h3>
        <p class="soft">
          Drama {Math.round(drama)} · {clock(replay.result.seconds)} ·{' '}
          {counted(leadChanges, 'lead change')} · seed <bdi>{seed}</bdi>
        </p>
        <Highlights of={highlights} />
      </div>
      <div class="row">
        <Button tint="green" onClick={() => onWatch(openRecording(file))}>
          Watch
        </Button>
        <Button onClick={() => save(new Blob([file]), `${fileNameFor(`${title} ${seed}`)}.replay`)}>
          Download
        </Button>
      </div>
    </li>
  );
}

function Finds({ of, onWatch }: { of: Search; onWatch: Watch }) {
  const [played, finds] = [of.played.value, of.finds.value];
  if (of.problem.value) return <p role="alert">{of.problem}</p>;
  if (!finds) {
    return (
      <>
        <Bar label="Progress" value={played} max={of.count} tint="green">
          {played} of {of.count}
        </Bar>
        <Button onClick={() => of.stop()}>Stop, and show the best so far</Button>
      </>
    );
  }
  return (
    <ol class="scrolls stack" aria-label={`The best of ${played}`}>
      {finds.map((find) => (
        <Found key={find.seed} find={find} onWatch={onWatch} />
      ))}
    </ol>
  );
}

export function SearchBench({ catalog, onWatch }: { catalog: Content; onWatch: Watch }) {
  const { mode, weapons, arena, seed, count } = asked.value;
  const change = (fields: Partial<typeof asked.value>) =>
    (asked.value = { ...asked.value, ...fields });
  const anyOr = (none: string, pieces: readonly { id: string; name: string }[]) => [
    ['', none] as const,
    ...optionsOf(pieces).map(({ value, name }) => [value, name] as const),
  ];
  function start(): void {
    search.value?.stop();
    search.value = new Search(specsFor(catalog, asked.value), seed, count);
  }

  return (
    <div class="bench even">
      <div>
        <Card title="Find a good fight" tint="green">
          <p class="soft">
            This plays many matches in your browser, and keeps those with the most drama: a close
            finish, a comeback, and a lead that changes hands late.
          </p>
          <Choice<string>
            bare
            label="Match"
            options={MODES}
            value={mode}
            onChange={(chosen) => change({ mode: chosen })}
          />
          <div class="fields">
            {weapons.map((weapon, i) => (
              <Select
                key={i}
                label={`Fighter ${i + 1}`}
                options={anyOr('Any weapon', catalog.weapons)}
                value={weapon}
                onChange={(id) => change({ weapons: weapons.with(i, id) })}
              />
            ))}
            <Select
              label="Arena"
              options={anyOr('Box', catalog.arenas ?? [])}
              value={arena}
              onChange={(id) => change({ arena: id })}
            />
            <TextField
              label="Seed"
              maxLength={60}
              value={seed}
              onChange={(typed) => change({ seed: typed })}
            />
          </div>
          <Choice
            label="Matches to play"
            options={COUNTS}
            value={count}
            onChange={(chosen) => change({ count: chosen })}
          />
          <Button tint="green" onClick={start}>
            Search
          </Button>
        </Card>
      </div>
      <div>
        <Card title="The best" tint="blue">
          {search.value ? (
            <Finds of={search.value} onWatch={onWatch} />
          ) : (
            <p class="soft">They appear here, to watch and to make into videos.</p>
          )}
        </Card>
      </div>
    </div>
  );
}
