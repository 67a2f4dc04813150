import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Tint } from '../../../shared/track/look.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { RefusalDialog } from '../../widgets/refusal-dialog.tsx';
import { useRequest } from '../../widgets/use-request.ts';

interface ActionProps {
  run: () => Promise<unknown>;
  /** What cannot be undone is asked about first, in these words. */
  warning?: string;
  tint?: Tint;
  size?: 'small';
  label?: string;
  children: string;
}

/** A button that asks something of the server, and says so if that is refused. */
export function Action({ run, warning, children, ...dress }: ActionProps) {
  const { send, refusal, forget } = useRequest();
  const [asking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function go(): void {
    setAsking(false);
    send(button.current, run);
  }

  return (
    <>
      <Button {...dress} ref={button} onClick={warning ? () => setAsking(true) : go}>
        {children}
      </Button>
      {asking && (
        <Dialog title={`${children}?`} closer="Go back" onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Button tint="red" onClick={go}>
            Yes, {children.toLowerCase()}
          </Button>
        </Dialog>
      )}
      <RefusalDialog refusal={refusal} onClose={forget} />
    </>
  );
}

interface FormProps {
  /** On its button. */
  verb: string;
  /** Resolves to what to tell the host. */
  run: () => Promise<string>;
  /** Follows that, and may change while it is shown. */
  afterwards?: string;
  children: ComponentChildren;
}

/** The server checks the fields, so that a fault is worded in one place. */
export function Form({ verb, run, afterwards, children }: FormProps) {
  const { send, refusal, forget } = useRequest();
  const [done, setDone] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    setDone(undefined);
    send(button.current, async () => setDone(await run()));
  }
  function clear(): void {
    setDone(undefined);
    forget();
  }

  return (
    <form class="stack" noValidate onSubmit={submit} onInput={clear}>
      {children}
      <div class="row wraps">
        <Button submits tint="green" ref={button}>
          {verb}
        </Button>
        <p role="status" data-tone={refusal ? 'loss' : 'gain'}>
          {refusal ?? (done && [done, afterwards].join(' '))}
        </p>
      </div>
    </form>
  );
}
