// Why a room may refuse a request, with the sentence that a page shows for each reason.
import { BET_REFUSALS } from '../betting/refusals.ts';
import { MAX_NAME_LENGTH } from '../names.ts';
import { MAX_CHAT_LENGTH } from './crowd.ts';

export const REFUSALS = {
  ...BET_REFUSALS,
  'bad-name': `A name has 1 to ${MAX_NAME_LENGTH} characters, on one line.`,
  'bad-face': 'A face is one emoji.',
  'no-weapon': 'There is no such weapon here.',
  'line-closed': 'This room has no such match coming up.',
  'queue-full': 'The queue is full. Try again after the next match.',
  'own-game': 'You cannot bet on a game that you play in.',
  'no-seat': 'You are not playing in this game.',
  'vote-closed': 'That vote has closed.',
  'pick-closed': 'The time to pick is over.',
  'rude-name': 'This room does not allow that name.',
  'bad-line': `A line has 1 to ${MAX_CHAT_LENGTH} printable characters.`,
  'too-soon': 'Not so fast! Wait a little before your next line.',
  'chat-busy': 'The chat is too busy just now. Try again.',
  'chat-off': 'The host has turned chat off.',
  muted: 'The host has muted you.',
  newcomer: 'The host has locked this room to new guests. You can still watch.',
  'betting-off': 'The host has turned betting off.',
  anonymous: 'The arena does not know who you are. Reload the page.',
  malformed: 'The arena could not read that request.',
  unavailable: 'The arena cannot save anything just now. Try again soon.',
} as const;
export type Refusal = keyof typeof REFUSALS;
export type Reply = 'ok' | Refusal;
