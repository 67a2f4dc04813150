import { VISIBILITIES, type Visibility } from '../../../shared/room/settings.ts';
import { Choice } from '../../widgets/choice.tsx';

export const VISIBILITY_WORDS = {
  listed: { name: 'Listed', emoji: '🌍', about: 'The home page links to it.' },
  unlisted: { name: 'Unlisted', emoji: '🔗', about: 'Anyone who has its link gets in.' },
  invitation: {
    name: 'Invitation',
    emoji: '🔒',
    about: 'Only the invited see it, its chat or its replays.',
  },
};

export function VisibilityChoice(props: { value: Visibility; onChange: (to: Visibility) => void }) {
  const options = VISIBILITIES.map((value) => ({ value, content: VISIBILITY_WORDS[value].name }));
  return (
    <div class="field">
      <Choice bare label="Who gets in" options={options} {...props} />
      <p class="soft">{VISIBILITY_WORDS[props.value].about}</p>
    </div>
  );
}
