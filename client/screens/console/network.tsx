import type { Overview } from '../../../shared/api/console.ts';
import { sendJson } from '../../net/api.ts';
import { Action } from './action.tsx';

/** For a server that was started for this machine alone. */
export function NetworkSwitch({
  overview: { network },
  onChange,
}: {
  overview: Overview;
  onChange: () => void;
}) {
  const set = (open: boolean) => sendJson('PUT', 'api/host/network', { open }).finally(onChange);
  if (network === null) return null;
  if (network === 'open') {
    return (
      <Action
        size="small"
        run={() => set(false)}
        warning="Nobody new can reach the arena, except from this machine."
      >
        Shut the network out
      </Action>
    );
  }
  return (
    <>
      <p data-tone="loss">Only this machine can reach the arena so far.</p>
      <Action tint="yellow" run={() => set(true)}>
        Let this network’s phones in
      </Action>
    </>
  );
}
