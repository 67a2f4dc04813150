import type { PartyBoard } from '../../../shared/modes/party/board.ts';
import { isOwn } from '../../show/own-badge.ts';
import { Button } from '../../widgets/button.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, gain } from '../../widgets/numbers.ts';
import { RefusalDialog } from '../../widgets/refusal-dialog.tsx';
import { saveCsv } from '../../widgets/save-file.ts';
import { useRequest } from '../../widgets/use-request.ts';
import '../../widgets/table.css';

/** The first `most`, and the viewer's own fighter wherever it is. */
export function PartyTable({ party, most = Infinity }: { party: PartyBoard; most?: number }) {
  const rows = party.standings.filter((standing, ahead) => ahead < most || isOwn(standing));
  return (
    <table class="table" aria-label="Party standings">
      <thead class="spoken">
        <tr>
          <th>Rank</th>
          <th>Name</th>
          <th>In the latest round</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ badge, rank, name, face, points, total }) => {
          const latest = points.at(-1);
          return (
            <tr key={badge} aria-current={isOwn({ badge })}>
              <td>{rank}</td>
              <th scope="row" class="wide">
                <span class="row">
                  <Emoji of={face} />
                  <Name of={name} />
                </span>
              </th>
              <td data-tone="gain">{latest ? gain(latest) : ''}</td>
              <td>{coins(total)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const rowsOf = ({ standings, rounds }: PartyBoard) => [
  ['rank', 'name', 'points', ...rounds.map((name, round) => `round ${round + 1}: ${name}`)],
  ...standings.map(({ rank, name, total, points }) => [rank, name, total, ...points]),
];

/** `latest` gives the party as it stands at the click. */
export function SaveStandings({ latest }: { latest: () => PartyBoard | Promise<PartyBoard> }) {
  const { send, refusal, forget } = useRequest();
  const save = async () => saveCsv(rowsOf(await latest()), 'party.csv');
  return (
    <>
      <Button size="small" onClick={(button) => send(button, save)}>
        Save the standings (CSV)
      </Button>
      <RefusalDialog refusal={refusal} onClose={forget} />
    </>
  );
}
