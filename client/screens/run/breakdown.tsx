import './breakdown.css';
import { totalOf } from '../../../shared/engine/score.ts';
import type { RoundReport } from '../../../shared/modes/run/state.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { figure, inFull, whole } from '../scoreboards/figures.ts';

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
          {lines.map(({ emoji, name, chips, mult, xmult }, i) => (
            <tr key={i} style={{ '--place': i }}>
              <th scope="row">
                <Emoji of={emoji} /> <bdi>{name}</bdi>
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
