import type { ComponentChildren } from 'preact';
import type { Setup } from '../../../shared/modes/run/setup.ts';
import { startRun } from '../../net/run-api.ts';
import { Button } from '../../widgets/button.tsx';
import { useRequest } from '../../widgets/use-request.ts';

interface StartButtonProps {
  daily: boolean;
  setup?: Setup;
  disabled?: boolean;
  children: ComponentChildren;
}

export function StartButton({ daily, setup, disabled, children }: StartButtonProps) {
  const { send, refusal } = useRequest();
  const start = async () =>
    location.assign(new URL(`run/${await startRun(daily, setup)}`, document.baseURI));
  return (
    <>
      <Button
        size="large"
        tint="green"
        disabled={disabled}
        onClick={(button) => send(button, start)}
      >
        {children}
      </Button>
      {refusal && <p role="alert">{refusal}</p>}
    </>
  );
}
