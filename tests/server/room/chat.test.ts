import { expect, test } from 'vitest';
import { frame } from '../../../server/gateways/colyseus/transport.ts';
import { Chat, LINES_PER_BEAT, MOST_WAITING_LINES } from '../../../server/room/chat.ts';
import { MAX_CHAT_LENGTH, REACTIONS } from '../../../shared/room/crowd.ts';

function shout(people: number) {
  const chat = new Chat();
  const replies = Array.from({ length: people }, (_, i) => {
    chat.react({}, i % REACTIONS.length);
    return chat.say(
      { guest: `guest ${i}`, name: 'Someone', text: '界'.repeat(MAX_CHAT_LENGTH) },
      0,
      0,
    );
  });
  return { chat, replies };
}

test('a beat costs a viewer about the same bytes for 10,000 people as for 20', () => {
  const [few, many] = [20, 10_000].map((people) => frame(shout(people).chat.takeNotices()).length);
  expect(many - few).toBeLessThanOrEqual(2 * REACTIONS.length);
});

test('every line that was accepted is shown, in order, and the rest are told why not', () => {
  const { chat, replies } = shout(MOST_WAITING_LINES + 1);
  expect(replies.at(-1)).toBe('chat-busy');
  for (let beat = 0; beat < MOST_WAITING_LINES / LINES_PER_BEAT; beat++) chat.takeNotices();
  const accepted = replies.flatMap((reply, i) => (reply === 'ok' ? `guest ${i}` : []));
  expect(chat.recent.map(({ guest }) => guest)).toEqual(accepted);
  expect(chat.takeNotices()).toEqual([]);
});

test('one viewer counts once a beat, and slow mode lets a guest speak again in time', () => {
  const chat = new Chat();
  const viewer = {};
  for (let i = 0; i < 9; i++) chat.react(viewer, 1);
  expect(chat.takeNotices()).toEqual([{ kind: 'reactions', counts: [0, 1, 0, 0, 0, 0] }]);
  const at = (now: number) => chat.say({ guest: 'ann', name: 'Ann', text: 'hi' }, now, 10);
  expect([at(0), at(9), at(10)]).toEqual(['ok', 'too-soon', 'ok']);
});
