import { type Highlight, HIGHLIGHTS } from '../../../shared/replay/highlights.ts';
import type { Tint } from '../../../shared/track/look.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';

const TINTS: Record<Highlight, Tint> = {
  upset: 'purple',
  comeback: 'orange',
  'photo-finish': 'green',
};

const dateFormat = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const When = ({ time }: { time: number }) => (
  <time dateTime={new Date(time).toISOString()}>{dateFormat.format(time)}</time>
);

export function Highlights({ of = [] }: { of?: readonly Highlight[] }) {
  return (
    <>
      {of.map((highlight) => (
        <Chip key={highlight} tint={TINTS[highlight]}>
          <Emoji of={HIGHLIGHTS[highlight].emoji} />
          {HIGHLIGHTS[highlight].name}
        </Chip>
      ))}
    </>
  );
}
