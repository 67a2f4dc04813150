import { signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { type Line, LINES } from '../../../shared/modes/lines.ts';
import { PARTY_IS_FULL, type PartyPlace, placeInParty } from '../../../shared/modes/party/board.ts';
import { type Application, FIGHTER_FACES } from '../../../shared/room/taking-part.ts';
import { playSound } from '../../audio/sound.ts';
import { fetchCodex } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { isOwn } from '../../show/own-badge.ts';
import { remembered } from '../../show/remembered.ts';
import { Button } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog, MainAction } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { WeaponChoice } from './entry-form-weapon.tsx';
import './entry-form.css';

export const LINE_WORDS: Record<Line, { name: string; match: string; promise: string }> = {
  ring: {
    name: 'Fight',
    match: 'open fight',
    promise:
      'You take your turn in royales, races, tournaments and invasions for as long as you are here. Finish well for a prize.',
  },
  paddles: {
    name: 'Play rally',
    match: 'rally',
    promise: 'You take a paddle in the next rally, and steer it by arrow keys or by touch.',
  },
  hero: {
    name: 'Play hero',
    match: 'game of Hero',
    promise:
      'You hop and shoot your way through five waves, with up to three others, while the room bets on you.',
  },
  targets: {
    name: 'Play targets',
    match: 'game of Targets',
    promise:
      'You click or tap targets against the clock for five rounds, while the room bets on you.',
  },
};

const FIXED_WEAPON = 'Once you have played, you change weapons only by a pick.';
const PARTY_PROMISES: Record<PartyPlace, string> = {
  lobby: `You are in every round. ${FIXED_WEAPON}`,
  'next-round': `You are in every round from the next one on. ${FIXED_WEAPON}`,
  playing: FIXED_WEAPON,
  full: `${PARTY_IS_FULL}.`,
  'too-late': 'This party has no round left to join. You are entered for after it.',
};

const isText = (value: unknown) => typeof value === 'string';
/** So that those who do not choose can still be told apart. */
const anyFace = FIGHTER_FACES[Math.floor(Math.random() * FIGHTER_FACES.length)] ?? '';
/** The fighter last entered is offered again. */
const usual = {
  name: remembered('fighter.name', '', isText),
  face: remembered('fighter.face', anyFace, isText),
  weapon: remembered('fighter.weapon', '', isText),
};

/** Makes a fighter and puts it in the queue, or changes the one that is there. */
function EntryForm({ room, onDone }: { room: RoomConnection; onDone: () => void }) {
  const party = room.party.value;
  const entry = room.entry.value;
  const open = Object.keys(room.queue.value) as Line[];
  const [draft, setDraft] = useState<Required<Application>>(() => ({
    line: party ? 'ring' : (entry?.line ?? open[0] ?? 'ring'),
    name: entry?.name ?? (usual.name.value || (room.guestName.value ?? '')),
    face: entry?.face ?? usual.face.value,
    weapon: entry?.weapon ?? usual.weapon.value,
  }));
  const { send, refusal } = useRequest();
  const button = useRef<HTMLButtonElement>(null);
  const { value: codex, problem } = useLoaded(fetchCodex);
  const { line, name, face } = draft;
  // The weapon that was last entered may since have left with its pack.
  const isGone = codex && !codex.weapons.some(({ id }) => id === draft.weapon);
  const weapon = isGone ? '' : draft.weapon;
  const isOpen = open.includes(line);
  const lines = LINES.filter((each) => open.includes(each) || each === line);
  const change = (part: Partial<Application>) => setDraft({ ...draft, ...part });

  async function enter(): Promise<void> {
    await room.enter({ line, name, face, ...(line === 'ring' && weapon && { weapon }) });
    for (const key of ['name', 'face', 'weapon'] as const) usual[key].value = draft[key];
    playSound('bet');
    onDone();
  }

  function submit(event: Event): void {
    event.preventDefault();
    send(button.current, enter);
  }

  return (
    <form class="entry-form stack" onSubmit={submit}>
      {lines.length > 1 && (
        <Choice
          bare
          label="What to queue for"
          options={lines.map((value) => ({ value, content: LINE_WORDS[value].name }))}
          value={line}
          onChange={(value) => change({ line: value })}
        />
      )}
      {isOpen ? (
        <p class="soft">
          {party
            ? PARTY_PROMISES[placeInParty(party, room.lobby.value, isOwn)]
            : LINE_WORDS[line].promise}
        </p>
      ) : (
        <p data-tone="loss">
          The host has taken that kind of match off the playlist.
          {entry?.line === line && ' You keep your place in case it comes back, or you can leave.'}
        </p>
      )}
      <input
        type="text"
        dir="auto"
        aria-label="Fighter's name"
        placeholder="Fighter's name"
        value={name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      <Choice
        bare
        label="Face"
        class="entry-tiles"
        options={FIGHTER_FACES.map((value) => ({
          value,
          content: <Emoji of={value} label={value} />,
        }))}
        value={face}
        onChange={(value) => change({ face: value })}
      />
      {line === 'ring' && (
        <WeaponChoice
          weapons={codex?.weapons}
          problem={problem}
          chosen={weapon}
          onChange={(id) => change({ weapon: id })}
        />
      )}
      <MainAction>
        {refusal && (
          <p role="alert" data-tone="loss">
            {refusal}
          </p>
        )}
        <div class="row">
          {isOpen && (
            <Button submits tint="green" ref={button}>
              {entry ? 'Save' : party ? 'Join' : 'Join the queue'}
            </Button>
          )}
          {entry && (
            <Button onClick={(pressed) => send(pressed, () => room.leave().then(onDone))}>
              {party ? 'Leave the party' : 'Leave the queue'}
            </Button>
          )}
        </div>
      </MainAction>
    </form>
  );
}

export const entryTitle = (room: RoomConnection): string =>
  room.party.value ? 'Join the party' : 'Enter the ring';

/** Whether the form is open. It outlasts whatever opened it, such as a party's lobby. */
export const entering = signal(false);

export function EntryDialog({ room }: { room: RoomConnection }) {
  if (!entering.value) return null;
  const onClose = () => (entering.value = false);
  // On a phone, the button that opened this may be a screen below the stage.
  function backToTheStage(): void {
    onClose();
    scrollTo({ top: 0 });
  }
  return (
    <Dialog title={entryTitle(room)} closer="Cancel" onClose={onClose}>
      <EntryForm room={room} onDone={backToTheStage} />
    </Dialog>
  );
}
