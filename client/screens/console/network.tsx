import type { Overview } from '../../../shared/api/console.ts';
import { sendJson } from '../../net/api.ts';
import { Action } from './action.tsx';

/** For a server that was started for this machine alone. */
export function NetworkSwitch({
  overview: { network, address },
  onChange,
}: {
  overview: Overview;
  onChange: () => void;
}) {
  const set = (open: boolean) => sendJson('PUT', 'api/host/network', { open }).finally(onChange);
  // An address with TLS is a tunnel's, which needs no more.
  if (network === null || (network === 'closed' && address?.startsWith('https:'))) return null;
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
      <p class="soft">The server listens to this machine alone.</p>
      <Action tint="yellow" run={() => set(true)}>
        Let this network’s phones in
      </Action>
    </>
  );
}
