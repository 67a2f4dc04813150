import { useState } from 'preact/hooks';
import type { MatchDetails } from '../../../shared/api/library.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkBox } from '../../widgets/link-box.tsx';
import { momentText } from './moments.ts';

export interface MomentProps {
  match: MatchDetails;
  moment: number;
  onClose: () => void;
}

/** Whether to start from the moment on show or from the beginning, if those differ. */
export function useStart(moment: number) {
  const [from, setFrom] = useState(moment);
  const options = [
    { value: moment, content: `From ${momentText(moment)}` },
    { value: 0, content: 'From the start' },
  ];
  const choice = moment > 0 && (
    <Choice bare label="Where it starts" options={options} value={from} onChange={setFrom} />
  );
  return { from, choice };
}

export function Share({ match: { id, address, room }, moment, onClose }: MomentProps) {
  const { from, choice } = useStart(moment);
  const link = linkFor({ address, path: from > 0 ? `m/${id}?t=${from}` : `m/${id}` });
  return (
    <Dialog title="Share" onClose={onClose}>
      {choice}
      <LinkBox link={link} label="The link to this replay" />
      {room.byInvitation && <p class="soft">It opens only for people invited to this room.</p>}
      {isOnlyHere(link) && (
        <p class="soft">
          This address works only on this machine. The host's console can set another.
        </p>
      )}
    </Dialog>
  );
}
