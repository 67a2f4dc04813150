import { BetTree } from '../betting/merkle.ts';
import type { Replay } from './replay-file.ts';

/** What even a replay that passes every check leaves unproved, a sentence each. */
export function unprovedIn({ proof, inputs, playedAt }: Replay): string[] {
  return [
    ...(playedAt === undefined ? [] : ['The date is unproved: anyone can write one into a file.']),
    ...(inputs.length > 0
      ? ['The moves that players made are unproved, and other moves would give another fight.']
      : []),
    ...(proof
      ? [
          proof.root === new BetTree([]).root
            ? 'Nobody bet, so the host could have known this fight from the start.'
            : 'The host knows the secret, so a host who bets last could try seeds until one suits.',
          "The announced chances, the payouts and other people's bets are not checked.",
        ]
      : ['Whoever made this replay chose its seed, its names and its rules.']),
  ];
}
