import { useState } from 'preact/hooks';
import type { StreamReport } from '../../../shared/api/console.ts';
import { counted } from '../../../shared/counted.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Field, TextField } from '../../widgets/field.tsx';
import { CopyBox } from '../../widgets/link-box.tsx';
import { usePolled } from '../../widgets/use-polled.ts';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { overlayLink } from './invite.tsx';

const STATUSES = {
  off: ['white', 'Not connected'],
  connecting: ['orange', 'Not connected yet. Trying…'],
  'no-channel': ['red', 'Twitch does not let us into that channel. Check its name'],
  reading: ['green', 'Connected: reading the chat'],
  answering: ['green', 'Connected: reading and answering'],
} as const;

interface StreamProps {
  desk: Desk;
  report: StreamReport;
}

function Twitch({ desk, report }: StreamProps) {
  const [typed, setTyped] = useState<string>();
  const [token, setToken] = useState('');
  const channel = typed ?? report.channel ?? '';
  const [tint, words] = STATUSES[report.status];
  const change = (settings: object) => desk.act('PATCH', '/stream', settings);

  async function connect(): Promise<string> {
    await change({ channel, ...(token.trim() && { token }) });
    setTyped(undefined);
    setToken('');
    return 'Saved.';
  }
  return (
    <section>
      <h3>1. Your Twitch channel</h3>
      <p role="status" class="stream-status">
        <Chip key={words} tint={tint}>
          {words}
        </Chip>
      </p>
      {report.tokenRefused && (
        <p role="alert" data-tone="loss">
          Twitch refused the token, so nothing is answered in the chat. It may have expired, and it
          needs the scopes chat:read and chat:edit.
        </p>
      )}
      <Form verb="Connect" run={connect}>
        <TextField label="Channel" value={channel} onChange={setTyped} />
        <Field
          label={
            report.hasToken
              ? 'A token is saved. Paste another to replace it'
              : 'A token, if it should also answer in the chat'
          }
        >
          <input
            type="password"
            autocomplete="off"
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </Field>
      </Form>
      <div class="row wraps">
        {report.channel !== null && (
          <Action size="small" run={() => change({ channel: null })}>
            Disconnect
          </Action>
        )}
        {report.hasToken && (
          <Action size="small" run={() => change({ token: null })}>
            Forget the token
          </Action>
        )}
      </div>
      <p class="soft">
        {counted(report.lines, 'line')} heard, and {counted(report.chatters, 'chatter')} playing.
      </p>
    </section>
  );
}

function OtherPlatforms({ desk, report: { hasKey } }: StreamProps) {
  const [key, setKey] = useState<string>();
  const make = async () => setKey((await desk.act<{ key: string }>('POST', '/stream/key')).key);
  const warning = hasKey ? 'The key that your bot has now stops working.' : undefined;
  return (
    <section>
      <h3>Any other platform</h3>
      <p class="soft">Its bot posts each line here, with a key that opens nothing else.</p>
      <CopyBox
        link={new URL(`api/host/rooms/${desk.id}/chat`, document.baseURI).href}
        label="The chat route"
      />
      {key && hasKey && (
        <>
          <CopyBox link={key} label="The chat key" />
          <p class="soft">It is shown only this once.</p>
        </>
      )}
      <div class="row wraps">
        <Action size="small" run={make} warning={warning}>
          {hasKey ? 'Replace the key' : 'Make a key'}
        </Action>
        {hasKey && (
          <Action size="small" run={() => desk.act('DELETE', '/stream/key')} warning={warning}>
            Withdraw the key
          </Action>
        )}
      </div>
    </section>
  );
}

export function Stream({ desk: given }: { desk: Desk }) {
  const { value: report, refresh } = usePolled<StreamReport>(`api/host/rooms/${given.id}/stream`);
  if (!report) return null;
  const act: Desk['act'] = <T,>(...order: Parameters<Desk['act']>) =>
    given.act<T>(...order).finally(refresh);
  const desk = { ...given, act };
  return (
    <div class="console-columns">
      <Twitch {...{ desk, report }} />
      <div class="stack">
        <section>
          <h3>2. The overlay</h3>
          <p class="soft">
            Paste this into a browser source in your streaming program, and keep it off the stream.
          </p>
          <CopyBox
            link={overlayLink(new URL(desk.report.path, document.baseURI).href)}
            label="The address for your streaming program"
          />
        </section>
        <OtherPlatforms {...{ desk, report }} />
      </div>
    </div>
  );
}
