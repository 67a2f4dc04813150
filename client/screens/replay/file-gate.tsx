import './file-gate.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../shared/input-error.ts';
import { openFile, type Recording } from '../../show/recording.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import { Player } from './player.tsx';

/** Says whether files are being held over the page. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function dragged(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, dragged, { signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

/**
 * Shows its page until a replay file is dropped on it or chosen, and then plays that. The page is
 * given the button that chooses one.
 */
export function FileGate({
  children: page,
}: {
  children: (chooser: ComponentChildren) => ComponentChildren;
}) {
  const [opened, setOpened] = useState<{ name: string; recording: Recording }>();
  const { send, refusal, forget } = useRequest();
  const input = useRef<HTMLInputElement>(null);

  function open([file, ...more]: File[]): void {
    send(null, async () => {
      if (more.length > 0) throw new InputError('Open one replay file at a time.');
      if (file) setOpened({ name: file.name, recording: await openFile(file) });
    });
  }
  const hovering = useDrop(open);
  // A file has no address, and the one that was there would lead to another fight.
  useEffect(() => opened && history.replaceState(null, '', 'replays'), [opened]);

  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    open([...(currentTarget.files ?? [])]);
    // Or choosing the same file again would be no change.
    currentTarget.value = '';
  }

  const chooser = (
    <Button onClick={() => input.current?.click()}>
      <Emoji of="📂" />
      Open a file
    </Button>
  );
  return (
    <>
      {opened ? (
        <Player key={opened} recording={opened.recording}>
          <Card title={<bdi class="one-line">{opened.name}</bdi>} tint="blue">
            <p class="soft">This file plays in your browser, and is not sent anywhere.</p>
            <div class="playbill-tools">
              {chooser}
              <LinkButton href="replays">All replays</LinkButton>
            </div>
          </Card>
        </Player>
      ) : (
        page(chooser)
      )}
      <input type="file" hidden ref={input} onChange={chosen} />
      {hovering && <p class="file-drop">Drop a replay to watch it</p>}
      {refusal && (
        <Dialog title="No replay" onClose={forget}>
          <p role="alert" class="file-refusal">
            {refusal}
          </p>
        </Dialog>
      )}
    </>
  );
}
