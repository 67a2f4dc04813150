import { useState } from 'preact/hooks';
import {
  BOARD_PLACES,
  type Leaderboard,
  type RunLobby,
  type RunSummary,
} from '../../../shared/modes/run/pages.ts';
import { ROUNDS_TO_WIN } from '../../../shared/modes/run/terms.ts';
import { fetchRunLobby, runLinkPath } from '../../net/run-api.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { MoveOut } from '../crowd/panels.ts';
import { whole } from '../scoreboards/figures.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { NewRun } from './new-run.tsx';
import { StartButton } from './start-button.tsx';
import './run.css';
import './lobby.css';

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

const STEPS = [
  ['🃏', 'Place cards: balls, weapons, bumpers, spells.'],
  ['🎾', 'Aim them, nudge them, and score chips × mult.'],
  ['🛒', `Beat the target, shop, and last ${ROUNDS_TO_WIN} rounds.`],
] as const;

const Result = ({ cleared, score }: Pick<RunSummary, 'cleared' | 'score'>) => (
  <>
    <span>
      {cleared >= ROUNDS_TO_WIN && <Emoji of="🏆" label="Won," />} {cleared} cleared
    </span>
    <span>{whole(score)}</span>
  </>
);

function Leaders({ board: { day, rows }, runs }: { board: Leaderboard; runs: RunSummary[] }) {
  const attempt = runs.find((run) => run.day === day && run.score > 0);
  if (rows.length === 0) return <p class="soft">Nobody is on the board.</p>;
  return (
    <ol class="run-list">
      {rows.map(({ player, own, run, ...result }, i) => (
        <li key={i} data-own={own}>
          <span class="run-leader">
            <span>{i + 1}.</span>
            <a href={run && `run/${run}`}>
              <Name of={player} />
            </a>
            {own && <span>(you)</span>}
          </span>
          <Result {...result} />
        </li>
      ))}
      {attempt && !rows.some(({ own }) => own) && (
        <li data-own>
          <span class="one-line">You, not placed</span>
          <Result {...attempt} />
        </li>
      )}
    </ol>
  );
}

function Doors({ lobby: { runs, bests, today, yesterday } }: { lobby: RunLobby }) {
  const [moving, setMoving] = useState(false);
  const free = runs.find(({ day, over }) => day === null && !over);
  const daily = runs.find(({ day }) => day === today.day);
  const latest = runs.find(({ over }) => !over) ?? runs[0];
  const tabs = [
    { name: 'Today', panel: <Leaders board={today} runs={runs} /> },
    { name: 'Yesterday', panel: <Leaders board={yesterday} runs={runs} /> },
  ];
  return (
    <div class="run-columns">
      <div class="stack">
        <Card title="The card run">
          <ul class="run-steps">
            {STEPS.map(([emoji, words]) => (
              <li key={emoji} class="row">
                <Emoji of={emoji} /> {words}
              </li>
            ))}
          </ul>
          {free ? (
            <StartButton daily={false}>Go on with your run</StartButton>
          ) : (
            <NewRun bests={bests} />
          )}
        </Card>
        {latest && (
          <Card title="Your runs" tint="blue">
            <ul class="run-list">
              {runs.map(({ id, day, over, startedAt, ...result }) => (
                <li key={id}>
                  <a class="one-line" href={`run/${id}`}>
                    {day === null ? dateFormat.format(startedAt) : `Daily, ${day}`}
                    {!over && ', under way'}
                  </a>
                  <Result {...result} />
                </li>
              ))}
            </ul>
            <Button onClick={() => setMoving(true)}>Use another device</Button>
            {moving && <MoveOut to={runLinkPath(latest.id)} onClose={() => setMoving(false)} />}
          </Card>
        )}
      </div>
      <Card title="Daily run" tint="purple" aside={today.day}>
        <p>
          Everyone gets the same cards, their own bounces, and one attempt. Most rounds wins, then
          most points. A new one comes at midnight UTC.
        </p>
        {daily?.over ? (
          <LinkButton size="large" href={`run/${daily.id}`}>
            See your attempt
          </LinkButton>
        ) : (
          <StartButton daily>
            {daily ? 'Go on with the daily run' : 'Play the daily run'}
          </StartButton>
        )}
        <Tabs label="Leaderboard" tabs={tabs} />
        <p class="soft">
          So that copies cannot fill the board, it lists the best {BOARD_PLACES.draft} runs with the
          same draft, and the best {BOARD_PLACES.network} from one network.
        </p>
      </Card>
    </div>
  );
}

export function RunLobbyPage() {
  const { value: lobby, problem } = useLoaded(fetchRunLobby);
  if (problem) return <DeadEnd title="No card run" reason={problem} />;
  return (
    <Shell title="Card run" class="run">
      <div class="run-counter">
        {lobby ? <Doors lobby={lobby} /> : <p role="status">Shuffling…</p>}
      </div>
    </Shell>
  );
}
