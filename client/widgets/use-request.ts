import { useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';
import { isBusy, isRepeatable } from './double-press.ts';
import { refuse } from './feedback.ts';

/**
 * Runs what a control asks for. Until that is answered the control is busy and asks nothing more,
 * unless it is repeatable. If it is refused, the control shakes and the reason is kept.
 */
export function useRequest() {
  const [refusal, setRefusal] = useState<string>();

  function send(control: Element | null, request: () => Promise<unknown>): void {
    if (isBusy(control)) return;
    setRefusal(undefined);
    const answer = request();
    if (!isRepeatable(control)) control?.setAttribute('aria-busy', 'true');
    answer
      .finally(() => control?.removeAttribute('aria-busy'))
      .catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        setRefusal(error.message);
        refuse(control);
      });
  }

  return { send, refusal, forget: () => setRefusal(undefined) };
}
