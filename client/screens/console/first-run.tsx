import { USUAL_MINUTES } from '../../../shared/modes/party/board.ts';
import { remembered } from '../../show/remembered.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Action } from './action.tsx';
import type { Desk } from './desk.ts';

const hasBegun = remembered('console.begun', false, (value) => typeof value === 'boolean');

/** Leads a new host to what they came for. It goes once they have chosen. */
export function FirstRun({ desk, openTab }: { desk: Desk; openTab: (name: string) => void }) {
  if (hasBegun.value || desk.report.party) return null;
  function goTo(tab: string): void {
    hasBegun.value = true;
    openTab(tab);
  }
  const party = () =>
    desk.act('POST', '/party', { minutes: USUAL_MINUTES }).then(() => goTo('Party'));
  const skip = (
    <Button size="small" onClick={() => (hasBegun.value = true)}>
      Not now
    </Button>
  );
  return (
    <Card title="What are you hosting?" tint="green" aside={skip} class="first-run">
      <ul class="console-columns">
        <li>
          <Emoji of="🎉" />
          <p>Friends or a class play on their phones, round by round, for a podium.</p>
          <Action tint="yellow" run={party}>
            A party
          </Action>
        </li>
        <li>
          <Emoji of="🎥" />
          <p>Your viewers enter fighters and bet by typing in your chat.</p>
          <Button tint="yellow" onClick={() => goTo('Stream')}>
            A stream
          </Button>
        </li>
        <li>
          <Emoji of="🎁" />
          <p>Paste some names, and a marble race picks the winners.</p>
          <LinkButton tint="yellow" href="draw">
            A draw
          </LinkButton>
        </li>
      </ul>
    </Card>
  );
}
