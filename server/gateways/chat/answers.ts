// Turns each chat command into the room's own, and words what came of it. No answer repeats what was typed.
import { sum } from '../../../shared/betting/pool.ts';
import { readStake } from '../../../shared/betting/stake.ts';
import { counted } from '../../../shared/counted.ts';
import { Random } from '../../../shared/math/random.ts';
import { PARTY_IS_FULL, type PartyPlace, placeInParty } from '../../../shared/modes/party/board.ts';
import { tidyName } from '../../../shared/names.ts';
import { REFUSALS, type Reply } from '../../../shared/room/refusals.ts';
import { FIGHTER_FACES } from '../../../shared/room/taking-part.ts';
import { partyIn } from '../../../shared/room/view.ts';
import { readWhole } from '../../../shared/typed-numbers.ts';
import { badgeOf } from '../../guests/badge.ts';
import { nameFor } from '../../guests/names.ts';
import { newId, newSecret } from '../../ids.ts';
import type { Room } from '../../room/room.ts';
import type { Chatter } from './chatter.ts';
import { betIn, type ChatCommand, fighterIn } from './commands.ts';

export interface Asking {
  room: Room;
  chatter: Chatter;
  guest: string;
  /** On their platform. */
  name: string;
  rest: string;
}

/** With the lock before it, this covers how far behind a stream usually is. */
const STREAM_DELAY_SECONDS = 12;

const answerFor = (reply: Reply, done: string): string => (reply === 'ok' ? done : REFUSALS[reply]);

/** In a lobby, joining is answered as it is without a party. */
const PARTY_ANSWERS: Record<PartyPlace, string | undefined> = {
  lobby: undefined,
  playing: 'You are in the party, and keep your weapon until it ends.',
  'next-round': 'You join at the next round.',
  full: `${PARTY_IS_FULL}.`,
  'too-late': 'You are entered for after this party.',
};

function partyAnswer({ feed: { view } }: Room, guest: string): string | undefined {
  const [party, own] = [partyIn(view.series), badgeOf(guest)];
  return (
    party && PARTY_ANSWERS[placeInParty(party, view.lobby ?? [], ({ badge }) => badge === own)]
  );
}

export const ANSWERS: Record<ChatCommand['verb'], (asking: Asking) => string | Promise<string>> = {
  async join({ room, chatter, guest, name, rest }) {
    const { face, weapon, unknown } = fighterIn(rest, (await room.services.catalog()).weapons);
    const before = room.queue.entryOf(guest);
    const payload = {
      line: 'ring' as const,
      name: tidyName(name) ?? nameFor(guest),
      face: face ?? before?.face ?? new Random(guest).pick(FIGHTER_FACES),
      weapon: weapon?.id ?? before?.weapon,
    };
    const reply = await room.handle(chatter, { type: 'enter', payload });
    if (room.queue.entryOf(guest)?.held)
      return answerFor(reply, 'You are in once the host approves.');
    const inParty = partyAnswer(room, guest);
    if (inParty) return answerFor(reply, inParty);
    const armed = weapon ? ` with the ${weapon.name}` : '';
    return answerFor(
      reply,
      `You are in${armed}.${unknown ? ' There is no weapon of that name.' : ''}`,
    );
  },

  leave: async ({ room, chatter }) =>
    answerFor(
      await room.handle(chatter, { type: 'leave', payload: {} }),
      'Your fighter is out of the queue.',
    ),

  async bet({ room, chatter, rest }) {
    const { next, phase, markets } = room.feed.view;
    if (!room.crowd.record.settings.betting) return REFUSALS['betting-off'];
    // Just after a lock, a bet was meant for the match that has closed, and not for the one after.
    const isStreamBehind = phase === 'fight' && room.feed.showTime < STREAM_DELAY_SECONDS;
    if (phase === 'locked' || isStreamBehind) return REFUSALS.late;
    const market = markets.find(({ match, kind }) => match === next?.id && kind === 'winner');
    if (!next || !market) return 'No match is taking bets just now.';
    const names = next.lineup.map(({ name }) => name);
    const bet = betIn(rest, next.lineup);
    if (!bet) return `Give a side from 1 to ${names.length}, or its name, and then a stake.`;
    const { balance, bets } = chatter.wallet;
    const staked = bets.find((each) => each.market === market.id)?.stake ?? 0;
    const { stake, problem } = readStake(bet.stake, balance + staked);
    if (stake === undefined) return problem;
    const payload = {
      id: newId(),
      nonce: newSecret().slice(0, 32),
      market: market.id,
      outcome: bet.side,
      stake,
    };
    const reply = await room.handle(chatter, { type: 'bet', payload });
    return answerFor(reply, `${counted(stake, 'coin')} on ${names[bet.side]}.`);
  },

  async vote({ room, chatter, rest }) {
    const { ballot } = room.feed.view;
    if (!ballot) return 'There is no vote just now.';
    const option = (readWhole(rest) ?? 0) - 1;
    const name = ballot.options[option]?.name;
    if (name === undefined) return `Give a number from 1 to ${ballot.options.length}.`;
    const reply = await room.handle(chatter, {
      type: 'vote',
      payload: { ballot: ballot.id, option },
    });
    return answerFor(reply, `One vote for ${name}.`);
  },

  coins({ chatter: { wallet } }) {
    const staked = sum(wallet.bets.map(({ stake }) => stake));
    return `You have ${counted(wallet.balance, 'coin')}${staked > 0 ? `, and ${staked.toLocaleString('en')} staked` : ''}.`;
  },

  async rank({ room, guest }) {
    const { store } = room.services;
    const key = { room: room.id, season: room.crowd.record.season };
    const [fighter, { own: bettor }] = await Promise.all([
      store.seasonRowOf({ ...key, badge: badgeOf(guest) }),
      store.leaderboard({ ...key, guest, from: 0, limit: 0 }),
    ]);
    const ranks = [
      ...(fighter
        ? [`no. ${fighter.rank} of the fighters, with ${counted(fighter.points, 'point')}`]
        : []),
      ...(bettor ? [`no. ${bettor.rank} of the bettors`] : []),
    ];
    return ranks.length > 0
      ? `You are ${ranks.join(', and ')}.`
      : 'You have no rank in this season yet.';
  },
};
