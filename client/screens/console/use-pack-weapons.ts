import { useEffect, useRef, useState } from 'preact/hooks';
import type { PackWeapons } from '../../../shared/api/pack-weapons.ts';
import { sendJson } from '../../net/api.ts';
import { usePolled } from '../../widgets/use-polled.ts';

const PATH = 'api/host/weapons';

export interface PackWeaponControls extends PackWeapons {
  setDealt(this: void, id: string, dealt: boolean): Promise<void>;
}

/** The packs' weapons as the server reports them, with any choices that are on their way. */
export function usePackWeapons(): PackWeaponControls {
  const { value: report, refresh } = usePolled<PackWeapons>(PATH);
  // A choice shows at once, and gives way to the first report after the answer.
  const [sent, setSent] = useState(new Map<string, boolean>());
  const latest = useRef<Promise<unknown> | undefined>(undefined);
  useEffect(() => {
    if (!latest.current) setSent(new Map());
  }, [report]);

  async function setDealt(id: string, dealt: boolean): Promise<void> {
    setSent((earlier) => new Map(earlier).set(id, dealt));
    // One after another, so that the second tap of two is the one that stands.
    const put = () => sendJson('PUT', `${PATH}/${encodeURIComponent(id)}`, { dealt });
    const answer = (latest.current = latest.current?.then(put, put) ?? put());
    try {
      await answer;
    } catch (error) {
      setSent(new Map());
      throw error;
    } finally {
      if (latest.current === answer) latest.current = undefined;
      refresh();
    }
  }

  const weapons = (report?.weapons ?? []).map((weapon) => ({
    ...weapon,
    dealt: sent.get(weapon.id) ?? weapon.dealt,
  }));
  return { weapons, noneLeft: report?.noneLeft ?? false, setDealt };
}
