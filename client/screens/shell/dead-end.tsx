import './dead-end.css';
import { LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Shell } from './shell.tsx';

/** A whole page that says why there is nothing to show. */
export function DeadEnd({ title, reason }: { title: string; reason: string }) {
  return (
    <Shell title={title} class="dead-end">
      <Card title={title}>
        <Emoji of="😵" />
        <p key={reason} role="alert" translate>
          {reason}
        </p>
        <LinkButton tint="green" href="./">
          Back to the arena
        </LinkButton>
      </Card>
    </Shell>
  );
}
