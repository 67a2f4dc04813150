import { Dialog } from './dialog.tsx';

/** Says why a request failed, for a control that has no room beside it. */
export function RefusalDialog({ refusal, onClose }: { refusal?: string; onClose: () => void }) {
  if (!refusal) return null;
  return (
    <Dialog title="That did not work" onClose={onClose}>
      <p role="alert">{refusal}</p>
    </Dialog>
  );
}
