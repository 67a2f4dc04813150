import { useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';
import { refuse } from './feedback.ts';

/** Runs what a control asks for. If that is refused, the control shakes and the reason is kept. */
export function useRequest() {
  const [refusal, setRefusal] = useState<string>();

  function send(control: Element | null, request: () => Promise<unknown>): void {
    setRefusal(undefined);
    request().catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error.message);
      refuse(control);
    });
  }

  return { send, refusal, forget: () => setRefusal(undefined) };
}
