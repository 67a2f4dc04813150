import { TRIGGERS } from '../../../shared/engine/rules/triggers.ts';
import { totalOf } from '../../../shared/engine/score.ts';
import type { Firing } from '../../../shared/engine/scoring.ts';
import type { RoundReport } from '../../../shared/modes/run/state.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { figure, inFull, whole } from '../scoreboards/figures.ts';
import './breakdown.css';

const occasionOf = (firing: Firing): string =>
  firing === 'every'
    ? 'by the clock'
    : firing === 'repeat'
      ? 'for another card'
      : TRIGGERS[firing].phrase;

/** How often a card fired, and what set it off. */
function countsOf({
  fired = {},
  grew,
}: Pick<RoundReport['lines'][number], 'fired' | 'grew'>): string {
  const counts = Object.entries(fired).map(
    ([firing, times]) => `${times}× ${occasionOf(firing as Firing)}`,
  );
  return [...counts, ...(grew ? [`grew by ${grew}`] : [])].join(', ');
}

const cell = (shown: boolean, text: string) => <td>{shown && text}</td>;

/** A round's score, card by card, and the sum that it comes to. */
export function Breakdown({ report: { lines, score, target } }: { report: RoundReport }) {
  const total = totalOf(lines);
  return (
    <>
      <table class="breakdown">
        <thead>
          <tr>
            <th scope="col">Card</th>
            <th scope="col" data-tint="blue">
              Chips
            </th>
            <th scope="col" data-tint="red">
              Mult
            </th>
            <th scope="col" data-tint="purple">
              × Mult
            </th>
          </tr>
        </thead>
        <tbody>
          <tr class="soft">
            <th scope="row">Start</th>
            <td>0</td>
            <td>1</td>
            <td>×1</td>
          </tr>
          {lines.map(({ emoji, name, chips, mult, xmult, ...counts }, i) => (
            <tr key={i} style={{ '--place': i }}>
              <th scope="row">
                <Emoji of={emoji} /> <bdi>{name}</bdi>
                <small class="soft">{countsOf(counts)}</small>
              </th>
              {cell(chips > 0, `+${whole(chips)}`)}
              {cell(mult > 0, `+${figure(mult)}`)}
              {cell(xmult > 1, `×${figure(xmult)}`)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr style={{ '--place': lines.length }}>
            <th scope="row">Together</th>
            <td data-tint="blue">{whole(total.chips)}</td>
            <td data-tint="red">×{figure(total.mult)}</td>
            <td data-tint="purple">×{figure(total.xmult)}</td>
          </tr>
        </tfoot>
      </table>
      <p
        class="breakdown-score"
        data-tone={score >= target ? 'gain' : 'loss'}
        style={{ '--place': lines.length + 1 }}
      >
        = {inFull(score)} <span class="soft">of {whole(target)}</span>
      </p>
    </>
  );
}
