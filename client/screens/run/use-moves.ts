import type { Choice } from '../../../shared/modes/run/moves.ts';
import type { SoundName } from '../../audio/recipes.ts';
import { playSound } from '../../audio/sound.ts';
import type { RunSession } from '../../net/run-session.ts';
import { useRequest } from '../../widgets/use-request.ts';

const SOUNDS: Partial<Record<Choice['kind'], SoundName>> = {
  draft: 'catch',
  place: 'stick',
  lift: 'pop',
  swap: 'dash',
  buy: 'coin',
  reroll: 'dash',
  upgrade: 'grow',
  remove: 'pop',
};

/** Makes a control's choice. If that is refused, the control shakes and the reason is kept. */
export function useMoves(session: RunSession) {
  const { send, refusal, forget } = useRequest();
  const { own, view } = session.page.value;

  function choose(control: Element | null, choice: Choice, then?: () => void): void {
    if (!own) return;
    send(control, async () => {
      await session.choose(choice);
      const sound = SOUNDS[choice.kind];
      if (sound) playSound(sound);
      then?.();
    });
  }
  return { own, view, choose, refusal, forget };
}
