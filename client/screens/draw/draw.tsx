import { useState } from 'preact/hooks';
import { ANY } from '../../../shared/engine/layout/any.ts';
import { type Content, entriesIn } from '../../../shared/engine/rules/content.ts';
import { InputError } from '../../../shared/input-error.ts';
import { drawLayouts } from '../../../shared/modes/casting.ts';
import { entrantsIn, marblesFor, sizeInWords } from '../../../shared/modes/race/draw.ts';
import { drawLots, isOver, roundName, winnersOf } from '../../../shared/modes/race/heats.ts';
import { fetchCatalog } from '../../net/api.ts';
import { randomHex } from '../../platform/random-hex.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { DrawRulesFields } from '../../widgets/draw-rules.tsx';
import { NameList, useNameList } from '../../widgets/name-list.tsx';
import { save, saveCsv } from '../../widgets/save-file.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { DrawWinners } from '../show/draw-winners.tsx';
import { EarlierWinners, useEarlierWinners } from './earlier-winners.tsx';
import { placesTable, replayFileOf } from './files.ts';
import { type Draw, forgetNames, latest, listText, rules } from './kept.ts';
import { RaceShow } from './race-show.tsx';
import '../show/ringside.css';
import './draw.css';

const namesOf = (entrants: { name: string }[]) => entrants.map(({ name }) => name);

function Result({ draw }: { draw: Draw }) {
  const { send } = useRequest();
  const winners = winnersOf(draw.heats);
  return (
    <Card title={winners.length === 1 ? 'The winner' : 'The winners'} tint="green">
      <DrawWinners {...{ winners }} />
      <div class="row wraps">
        <Button
          size="small"
          onClick={(button) => send(button, () => saveCsv(placesTable(draw), 'draw.csv'))}
        >
          Save all places (CSV)
        </Button>
        <Button
          size="small"
          onClick={(button) =>
            send(button, async () => save(await replayFileOf(draw), 'draw.replay'))
          }
        >
          Save the replay
        </Button>
      </div>
    </Card>
  );
}

function Setup({ catalog }: { catalog: Content }) {
  const { send, refusal, forget } = useRequest();
  const earlier = useEarlierWinners();
  const courses = entriesIn(catalog, 'courses');
  const course = courses.find(({ id }) => id === rules.value.course)?.id ?? ANY;
  const chosen = { ...rules.value, course };

  function marblesOf(names: string[]) {
    const all = entrantsIn(names);
    const leftOut = new Set(earlier.sortOut(namesOf(all)).leftOut);
    const entrants = all.filter(({ name }) => !leftOut.has(name));
    if (entrants.length < all.length && entrants.length < Math.max(2, chosen.winners))
      throw new InputError(
        `Without the earlier winners, too few names are left: ${entrants.length}.`,
      );
    return marblesFor(entrants, chosen.winners);
  }
  const list = useNameList(listText.value, marblesOf);
  const listed = list.reading && !list.problem ? entrantsIn(list.reading.names) : [];

  async function start(): Promise<void> {
    const seed = randomHex();
    const options = drawLayouts(catalog, 'race', chosen, seed);
    const heats = drawLots(marblesOf(list.names()), catalog, options, seed);
    earlier.keep(namesOf(listed));
    latest.value = { seed, heats };
    scrollTo({ top: 0 });
  }

  return (
    <Card title="Prize draw" class="draw-setup">
      <div class="stack" onInput={forget}>
        <NameList
          list={list}
          introduce={() => `${sizeInWords(listed)}:`}
          label="One name a line, or cells from a spreadsheet. Ann*3 is three marbles."
          onChange={(text) => (listText.value = text)}
        />
        <DrawRulesFields
          rules={chosen}
          {...{ courses }}
          onChange={(next) => (rules.value = next)}
        />
        <EarlierWinners winners={earlier} names={namesOf(listed)} />
        <div class="row wraps draw-start">
          <Button tint="green" size="large" onClick={(button) => send(button, start)}>
            {latest.value ? 'Draw again' : 'Start'}
          </Button>
          {(listText.value || earlier.count > 0) && (
            <Button size="small" onClick={forgetNames}>
              Forget all names
            </Button>
          )}
        </div>
        {/* Any other problem is already beside the list. */}
        {refusal && (refusal !== list.problem || !list.text.trim()) && (
          <p role="alert" data-tone="loss">
            {refusal}
          </p>
        )}
        <p class="soft">Every marble has the same chance. The names stay in this browser.</p>
      </div>
    </Card>
  );
}

export function DrawPage() {
  const { value: catalog, problem } = useLoaded(fetchCatalog);
  const [skipped, skip] = useState<string>();
  const draw = latest.value;
  const running = draw !== null && !isOver(draw.heats);
  useWakeLock(running);
  if (problem && !catalog) return <DeadEnd title="No draw" reason={problem} />;

  const skipping = running && skipped === draw.seed;
  return (
    <Shell title="Prize draw" class="ringside draw">
      <div data-idle={!draw}>
        <RaceShow {...{ draw, skipping }} onProgress={(next) => (latest.value = next)} />
      </div>
      <div>
        {running ? (
          <Card title={roundName(draw.heats) ?? 'The race is on'} tint="orange">
            <p role="status">
              {draw.heats.marbles.length.toLocaleString('en')} marbles are in the draw.
            </p>
            <div class="row wraps">
              <Button disabled={skipping} onClick={() => skip(draw.seed)}>
                {skipping ? 'Skipping…' : 'Skip to the result'}
              </Button>
              <Button onClick={() => (latest.value = null)}>Call it off</Button>
            </div>
          </Card>
        ) : (
          <>
            {draw && <Result {...{ draw }} />}
            {catalog && <Setup {...{ catalog }} />}
          </>
        )}
      </div>
    </Shell>
  );
}
