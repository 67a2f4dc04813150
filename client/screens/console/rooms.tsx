import { useState } from 'preact/hooks';
import type { Overview } from '../../../shared/api/console.ts';
import type { Visibility } from '../../../shared/room/settings.ts';
import { sendJson } from '../../net/api.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { TextField } from '../../widgets/field.tsx';
import { coins } from '../../widgets/numbers.ts';
import { Form } from './action.tsx';
import { VISIBILITY_WORDS, VisibilityChoice } from './visibility.tsx';

function NewRoom({ onOpen }: { onOpen: (id: string) => void }) {
  const [name, setName] = useState('');
  const [visibility, setVisibility] = useState<Visibility>('unlisted');

  async function open(): Promise<string> {
    const { id } = await sendJson<{ id: string }>('POST', 'api/host/rooms', { name, visibility });
    onOpen(id);
    return 'Opened.';
  }
  return (
    <Form verb="Open the room" run={open}>
      <TextField label="Name" value={name} onChange={setName} placeholder="Friday fights" />
      <VisibilityChoice value={visibility} onChange={setVisibility} />
    </Form>
  );
}

interface RoomsProps {
  rooms: Overview['rooms'];
  chosen: string;
  onChoose: (id: string) => void;
}

export function RoomsCard({ rooms, chosen, onChoose }: RoomsProps) {
  const [adding, setAdding] = useState(false);
  const options = rooms.map(({ id, name, visibility, spectators }) => ({
    value: id,
    content: (
      <>
        <Emoji of={VISIBILITY_WORDS[visibility].emoji} label={VISIBILITY_WORDS[visibility].name} />
        <Name of={name} />
        <span class="room-crowd">
          {coins(spectators)}
          <span class="spoken"> watching</span>
        </span>
      </>
    ),
  }));

  function opened(id: string): void {
    setAdding(false);
    onChoose(id);
  }
  return (
    <Card title="Rooms" tint="blue" class="console-rooms">
      <Choice bare label="Room" options={options} value={chosen} onChange={onChoose} />
      <Button onClick={() => setAdding(true)}>New room</Button>
      {adding && (
        <Dialog title="New room" closer="Go back" onClose={() => setAdding(false)}>
          <NewRoom onOpen={opened} />
        </Dialog>
      )}
    </Card>
  );
}
