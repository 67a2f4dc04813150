// How the model's error on one sample changes with each of its numbers.
import { sum } from '../../../shared/betting/pool.ts';
import {
  BASE_WEAKNESS,
  chancesOfScores,
  FACTORS,
  outlooksOf,
  presenceOf,
  type Traits,
} from './model.ts';
import { addProductTo, addTo, dot, type Vector, zeros } from './vectors.ts';

/** The sides that have not taken a better place: their factors' weights, and how often each took this one. */
export type Stage = { side: number; weights: Vector; taken: number }[];

/** Gives the vector in which the slopes of these numbers are summed. */
export type SlopesOf = (numbers: Vector) => Vector;

/** Adds the slopes of the negative log-likelihood of some stages of one match. */
export function addSlopes(sides: Traits[][], stages: Stage[], slopesOf: SlopesOf): void {
  const outlooks = outlooksOf(sides);
  const byEdge = outlooks.map(() => zeros(FACTORS));
  const edgeOf = (side: number) => outlooks[side]?.edge ?? [];
  for (const entries of stages) {
    const chances = chancesOfScores(entries.map(({ side, weights }) => dot(edgeOf(side), weights)));
    const total = sum(entries.map(({ taken }) => taken));
    for (const [i, { side, weights, taken }] of entries.entries()) {
      const surplus = total * (chances[i] ?? 0) - taken;
      addTo(slopesOf(weights), edgeOf(side), surplus);
      addTo(byEdge[side] ?? [], weights, surplus);
    }
  }

  // A weapon's weakness enters the outlook of every side but its own.
  const pulls = outlooks.map(({ attack, weakness, rivalsPresence }, side) => {
    const pull = addProductTo(zeros(FACTORS), byEdge[side] ?? [], attack, 1 / rivalsPresence);
    return { side, weakness, pull, onMean: dot(pull, weakness) - dot(pull, BASE_WEAKNESS) };
  });
  const allPull = pulls.reduce((total, { pull }) => addTo(total, pull), zeros(FACTORS));
  const allOnMeans = sum(pulls.map(({ onMean }) => onMean));
  for (const { side, weakness, pull, onMean } of pulls) {
    const own = sides[side] ?? [];
    const fromRivals = addTo([...allPull], pull, -1);
    for (const traits of own) {
      addProductTo(slopesOf(traits.attack), byEdge[side] ?? [], weakness, 1 / own.length);
      addTo(slopesOf(traits.weakness), fromRivals, presenceOf(traits));
      const shift = dot(fromRivals, traits.weakness) - (allOnMeans - onMean);
      addTo(slopesOf(traits.presence), [shift], presenceOf(traits));
    }
  }
}
