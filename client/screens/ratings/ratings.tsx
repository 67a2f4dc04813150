import '../../widgets/table.css';
import './ratings.css';
import { useState } from 'preact/hooks';
import type { PieceRecord } from '../../../shared/api/codex.ts';
import {
  AVERAGE_RATING,
  type HeadToHead,
  type RatedWeapon,
  type Ratings,
} from '../../../shared/api/ratings.ts';
import { fetchJson } from '../../net/api.ts';
import { Card } from '../../widgets/card.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins, toneOf } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Shell } from '../shell/shell.tsx';

const Name = ({ weapon }: { weapon: RatedWeapon }) => (
  <>
    <Emoji of={weapon.emoji} />
    <bdi class="one-line">{weapon.name}</bdi>
  </>
);

const RECORD_HEADINGS = ['Won', 'Lost', 'Drew'].map((word) => <th key={word}>{word}</th>);

const RecordCells = ({ record: { wins, losses, draws } }: { record: PieceRecord }) => (
  <>
    <td>{coins(wins)}</td>
    <td>{coins(losses)}</td>
    <td class="soft">{coins(draws)}</td>
  </>
);

function Meetings({ weapon, weapons }: { weapon: RatedWeapon; weapons: RatedWeapon[] }) {
  const { value, problem } = useLoaded(() => fetchJson<HeadToHead>(`api/ratings/${weapon.id}`));
  if (!value) return <p role="status">{problem ?? 'Loading…'}</p>;
  const rows = weapons.flatMap((rival) => {
    const record = value.meetings.find((meeting) => meeting.rival === rival.id);
    return record ? { rival, record } : [];
  });
  if (rows.length === 0) return <p>It has not met another weapon here yet.</p>;
  return (
    <div class="meetings" role="region" aria-label="Head to head" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th class="wide">Against</th>
            {RECORD_HEADINGS}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rival, record }) => (
            <tr key={rival.id}>
              <th scope="row" class="wide">
                <span class="row">
                  <Name weapon={rival} />
                </span>
              </th>
              <RecordCells record={record} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function RatingsPage() {
  const { value, problem } = useLoaded(() => fetchJson<Ratings>('api/ratings'));
  const [chosen, choose] = useState<RatedWeapon>();
  const weapons = value?.weapons ?? [];
  return (
    <Shell title="Ratings" class="ratings">
      <Card title="Weapon ratings">
        <p class="soft">
          From the duels fought here. Every weapon starts at {AVERAGE_RATING}, and gains most by
          beating a better one. Pick one to see it head to head.
        </p>
        {problem && <p role="alert">{problem}</p>}
        <table class="table" aria-label="Ratings">
          <thead>
            <tr>
              <th class="wide">Weapon</th>
              <th>Rating</th>
              {RECORD_HEADINGS}
            </tr>
          </thead>
          <tbody>
            {weapons.map((weapon) => (
              <tr key={weapon.id}>
                <th scope="row" class="wide">
                  <button type="button" class="row" onClick={() => choose(weapon)}>
                    <Name weapon={weapon} />
                  </button>
                </th>
                <td data-tone={toneOf(weapon.rating - AVERAGE_RATING)}>{weapon.rating}</td>
                <RecordCells record={weapon} />
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      {chosen && (
        <Dialog title={chosen.name} onClose={() => choose(undefined)}>
          <Meetings weapon={chosen} weapons={weapons} />
        </Dialog>
      )}
    </Shell>
  );
}
