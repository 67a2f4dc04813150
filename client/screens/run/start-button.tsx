import type { ComponentChildren } from 'preact';
import { startRun } from '../../net/run-api.ts';
import { Button } from '../../widgets/button.tsx';
import { useRequest } from '../../widgets/use-request.ts';

export function StartButton({ daily, children }: { daily: boolean; children: ComponentChildren }) {
  const { send, refusal } = useRequest();
  const start = async () =>
    location.assign(new URL(`run/${await startRun(daily)}`, document.baseURI));
  return (
    <>
      <Button size="large" tint="green" onClick={(button) => send(button, start)}>
        {children}
      </Button>
      {refusal && <p role="alert">{refusal}</p>}
    </>
  );
}
