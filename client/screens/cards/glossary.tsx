import { COMBO } from '../../../shared/engine/score.ts';
import { Tooltip } from '../../widgets/tooltip.tsx';
import './glossary.css';

/** Each word, how it is spotted in a card's text, and what it means. A longer phrase comes before its parts. */
const WORDS: [word: string, pattern: string, meaning: string][] = [
  [
    'Combo tier',
    'combo tiers?',
    `The combo starts at tier 1, and climbs one for each ${COMBO.hitsPerTier} that it counts.`,
  ],
  [
    'Combo',
    'combo',
    `Bumps and hits in a row, each within ${COMBO.windowSeconds} s of the last. It scores only through cards.`,
  ],
  ['One time in 5', 'one time in', 'Exactly every fifth time, and so on. It is not a chance.'],
  ['Bump', 'bumps?', 'A ball knocks into another ball or a unit.'],
  [
    'Hit',
    'on a hit|when hurt',
    'A weapon or its shot lands on a ball or unit, which is then hurt. Nobody is knocked out.',
  ],
  ['Pace', 'pace', 'How fast a ball flies and falls. A faster one meets more walls.'],
  ['Speed', 'speed', 'Pixels a second. A ball usually goes at about 300, in a box 200 wide.'],
  [
    'Duckling',
    'ducklings?',
    'A small extra ball. It bumps like any other, and earns for the card that called it.',
  ],
  ['Nudge', 'nudge', 'A shove that you give all the balls, a few times in each round.'],
  [
    'Neighbour',
    'neighbour(?:s|ing)?',
    'A card on the same spot, on the next one across, up or down, or on the wall beside it.',
  ],
  ['Growth', 'growth', 'A number that the card keeps for the rest of the run. It starts at 0.'],
  ['Earlier card', 'earlier cards?', 'One that you placed before this one, in this round.'],
  [
    'Family',
    'family',
    'Cards that play well together. The shop favours the one that you hold most of.',
  ],
  [
    'Level',
    'levels?',
    'A card earns more at each. The shop upgrades one to 3, and other cards can lift it further.',
  ],
  ['Fire', 'fires?(?= \\d+% more)', 'A card fires whenever it does what its text says.'],
  ['Improvement', 'improvements?', 'It lines a stretch of wall.'],
  ['Spell', 'spells?', 'It sits on a spot and works all round. Balls pass through it.'],
  ['Unit', 'units?', 'Something solid that balls bounce off.'],
  ['Chamber', 'chambers?', 'A turning ring of walls round the centre.'],
  ['Item', 'items?', 'It is worn by a ball, which wears three at most.'],
];

const ANY_WORD = new RegExp(WORDS.map(([, pattern]) => `\\b(${pattern})\\b`).join('|'), 'gi');

const findIn = (text: string) =>
  [...text.matchAll(ANY_WORD)].map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
    entry: WORDS[match.slice(1).findIndex(Boolean)],
  }));

/** A text in which each of the game's words opens its meaning. Not for the inside of a button. */
export function Explained({ text }: { text: string }) {
  const found = findIn(text);
  return (
    <span class="explained">
      {found.map(({ from, to, entry }, i) => (
        <>
          {text.slice(found[i - 1]?.to ?? 0, from)}
          <Tooltip tip={entry?.[2]}>{text.slice(from, to)}</Tooltip>
        </>
      ))}
      {text.slice(found.at(-1)?.to ?? 0)}
    </span>
  );
}

/** The meanings of the words on some cards. */
export function Glossary({ cards }: { cards: readonly { text: string; kind: string }[] }) {
  const used = new Set(
    cards.flatMap(({ text, kind }) => findIn(`${kind} ${text}`)).map(({ entry }) => entry),
  );
  return (
    <dl class="glossary soft">
      {WORDS.filter((entry) => used.has(entry)).map(([word, , meaning]) => (
        <div key={word}>
          <dt>{word}:</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
