import { describe, expect, it } from 'vitest';
import { withPack } from '../../../../shared/engine/rules/catalog.ts';
import { Random } from '../../../../shared/math/random.ts';
import { Match, playMatch } from '../../../../shared/modes/match.ts';
import { BOSS_NAMES } from '../../../../shared/modes/run/bosses.ts';
import { autoplay } from '../../../../shared/modes/run/bots/autoplay.ts';
import { BOTS } from '../../../../shared/modes/run/bots/bots.ts';
import { facesOf } from '../../../../shared/modes/run/cards.ts';
import { nextDoubling, payFor } from '../../../../shared/modes/run/economy.ts';
import { boxGravity, FIRST_NUDGE_INPUT, pathFrom } from '../../../../shared/modes/run/launch.ts';
import { neighboursOf } from '../../../../shared/modes/run/links.ts';
import { newRun } from '../../../../shared/modes/run/reducer.ts';
import { DECK_NAMES, USUAL_SETUP, whyLocked } from '../../../../shared/modes/run/setup.ts';
import { commitmentOf } from '../../../../shared/modes/run/state.ts';
import { termsIn } from '../../../../shared/modes/run/terms-in.ts';
import { advance, verifyRun } from '../../../../shared/modes/run/verify.ts';
import { viewOf } from '../../../../shared/modes/run/view.ts';
import { replayOf } from '../../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../../shared/replay/verify.ts';
import { builtInCards, cardWith, packOf, roundOf } from '../../../fixtures/card-run.ts';

/** Each of these scores 10 chips a level, ten times in a round. */
const steady = (id, more = {}, step = { chips: '10 * level' }) =>
  cardWith(id, [{ when: { every: 1.95 }, do: [step] }], more);
const linker = (id, links, kind = 'spell') => cardWith(id, [], { kind, links });
const content = withPack(
  builtInCards,
  packOf([
    steady('ball'),
    steady('pad', { kind: 'improvement', archetype: 'other' }),
    steady('hat', { kind: 'item' }),
    steady('charm', { kind: 'spell' }),
    steady('doubler', { kind: 'spell' }, { xmult: 1.2 }),
    steady(
      'count',
      { kind: 'spell' },
      { chips: 'neighbour_count + 10 * cards_before + 100 * family_count' },
    ),
    cardWith('bud', [{ when: { every: 1.95 }, do: [{ chips: 'grown_by' }, { grow: 1 }] }]),
    cardWith('opener', [{ when: 'start', do: [{ chips: 10 }] }]),
    cardWith(
      'penny',
      [1, 2].map(() => ({ when: { every: 1.95 }, do: [{ chips: 1 }] })),
      { kind: 'item' },
    ),
    linker('tutor', { to: 'previous', levels: 1 }),
    linker('again', { to: 'neighbours', repeats: '0.5 * level' }),
    linker('lift', { to: 'neighbours', only: 'ball', levels: 2 }),
    linker('last', { to: 'previous', repeats: 1 }),
    linker('copy', { to: 'previous', copies: true }),
  ]),
);
const resultOf = (table, options = {}) =>
  playMatch(roundOf(table, options, content), 'links', { record: false }).result;
const chipsOf = (table, options) => resultOf(table, options).earnings.map(({ chips }) => chips);

describe('cards that act on each other', () => {
  it('count the next spots and the wall beside them as neighbours, and no diagonal', () => {
    const spots = [
      'bottom',
      'centre',
      'left',
      'bottom left',
      'left floor',
      'lower left wall',
      'bottom',
    ];
    expect(
      neighboursOf(
        spots.map((at) => ({ at })),
        0,
      ),
    ).toEqual([1, 3, 4, 6]);
  });

  it.each([
    [
      'repeat a neighbour, and not a card further off',
      'ball@top,ball@top left,again@centre',
      [150, 100, 0],
    ],
    ['repeat more at a higher level', 'ball@top,again@centre@2', [200, 0]],
    ['raise only the kind that they name', 'ball@top,hat@top,lift@centre', [300, 100, 0]],
    ['go by the order of placing', 'ball@top,ball@left,last@right', [100, 200, 0]],
    ['do nothing with no card before them', 'last@right,ball@top', [0, 100]],
    [
      'copy the last of their own kind, at its level',
      'charm@top@2,ball@left,copy@right',
      [200, 100, 200],
    ],
    [
      'copy a copy, a level higher for an upgrade',
      'charm@top,copy@left,copy@right@2',
      [100, 100, 200],
    ],
    ['read how the table is laid', 'ball@top,pad@left floor,count@centre', [100, 100, 2210]],
    ['repeat a rule that runs only once', 'opener@top,again@centre', [20, 0]],
    ['copy a link, onto the same card', 'ball@top,last@left,copy@right', [300, 0, 0]],
    ['copy a link, onto their own neighbours', 'ball@top,again@bottom,copy@centre', [150, 0, 0]],
    ['raise a card that links', 'ball@top,again@centre,tutor@bottom left', [200, 0, 0]],
  ])('%s', (_, table, chips) => expect(chipsOf(table.split(','))).toEqual(chips));

  it('are told in words, and counted in the result', () => {
    expect(['again', 'lift', 'last', 'copy'].map((id) => facesOf(id, content)[1].text)).toEqual([
      'Its neighbours fire 100% more often.',
      'Neighbouring balls play 2 levels higher.',
      'The last card placed before it fires 100% more often.',
      'Copies the last spell placed before it, 1 level higher.',
    ]);
    const { cards } = resultOf(['ball@top', 'again@centre']);
    expect(cards.map(({ fired }) => fired)).toEqual([{ every: 15 }, { repeat: 5 }]);
  });

  it.each([
    [{ to: 'neighbours' }, /needs one of/],
    [{ to: 'neighbours', copies: true }, /copies needs/],
  ])('are refused with %j', (links, message) =>
    expect(() => packOf([linker('odd', links)])).toThrow(message),
  );
});

describe('a boss', () => {
  const table = ['ball@top@3', 'hat@top', 'charm@left', 'pad@left floor'];
  const ATTACKS = {
    critic: [200, 67, 67, 100],
    wrecker: [300, 100, 100, 50],
    pickpocket: [300, 50, 100, 100],
    witch: [300, 100, 50, 100],
    auditor: [300, 100, 100, 100],
    leveller: [200, 100, 100, 100],
    hunter: [0, 100, 100, 100],
  };
  it.each(BOSS_NAMES)('%s takes what its text says, and its round verifies', (boss) => {
    expect(chipsOf(table, { boss })).toEqual(ATTACKS[boss]);
    const match = playMatch(roundOf(table, { boss, seconds: 3 }, content), 'boss');
    expect(verifyReplay(readReplay(writeReplay(replayOf(match)))).ok).toBe(true);
  });

  it('takes half of single chips too, whose two rules count as one firing', () => {
    const { earnings, cards } = resultOf(['ball@top', 'penny@top'], { boss: 'pickpocket' });
    expect([earnings[1].chips, cards[1].fired]).toEqual([10, { every: 10 }]);
  });

  it('that audits leaves each × mult half of its gain', () => {
    const { earnings } = resultOf(['doubler@top', 'copy@left'], { boss: 'auditor', seconds: 4 });
    expect(earnings.map(({ xmult }) => xmult)).toEqual([1.21, 1.21]);
  });
});

it.each(builtInCards.cards.filter(({ kind }) => kind === 'ball'))(
  '$id follows the preview of its aim',
  ({ id, stats }) => {
    const spec = roundOf([`${id}@left`], { gravity: 3 });
    spec.table[0].aim = 315;
    const match = new Match(spec, id, { record: false });
    const [ball] = match.world.balls;
    const landing = pathFrom('left', 315, boxGravity({ gravity: 3 }), stats?.size ?? 10).at(-1);
    while (ball.y < landing.y - 3) match.step();
    expect(Math.abs(ball.x - landing.x)).toBeLessThan(4);
  },
);

it('a round takes only as many nudges as it has, half a second apart', () => {
  const spec = roundOf(['pinball@top'], { nudges: 2 });
  const nudgesOf = (ticks) => {
    const inputs = ticks.map((tick) => [tick, 0, FIRST_NUDGE_INPUT]);
    return playMatch(spec, 'nudge', { inputs }).result.cards[0].fired.nudge;
  };
  expect(
    [
      [10, 20, 30],
      [10, 70, 130, 190],
    ].map(nudgesOf),
  ).toEqual([1, 2]);
});

it('overkill pays $2 for each doubling, up to five', () => {
  const terms = { seconds: 20, target: 100, bounty: 0, overkill: true };
  const paid = (score) => payFor(terms, 20, 0, { score, gold: 0 }).slice(3);
  expect([199, 200, 1e9].map(paid)).toEqual([
    [],
    [{ label: '2× the target', gold: 2 }],
    [{ label: '32× the target', gold: 10 }],
  ]);
  expect([100, 399, 3200].map((score) => nextDoubling(score, 100))).toEqual([200, 400, undefined]);
});

describe('a run with a setup', () => {
  const shoeWith = (setup, secret = 'evening') => ({ secret, content: builtInCards, setup });

  it('meets three different bosses, in rounds 3, 6 and 8', () => {
    const bosses = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
      (round) => termsIn(shoeWith(USUAL_SETUP), round).boss,
    );
    expect(bosses.flatMap((boss, i) => (boss ? i + 1 : []))).toEqual([3, 6, 8]);
    expect(new Set(bosses).size).toBe(4);
  });

  it('has each stake add the hardship that it names', () => {
    const terms = [1, 2, 3, 4, 5].map((stake) => termsIn(shoeWith({ deck: 'plain', stake }), 4));
    expect(terms.map(({ target }) => target)).toEqual([8000, 9000, 9000, 9000, 12_000]);
    expect(terms.map(({ noInterest }) => noInterest === true)).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
    const twisted = (stake) => termsIn(shoeWith({ deck: 'plain', stake }), 5).twist !== undefined;
    expect([3, 4].map(twisted)).toEqual([false, true]);
  });

  it('is open only to a guest who has earned it', () => {
    const bests = { cleared: 3, stake: 0 };
    expect(DECK_NAMES.filter((deck) => !whyLocked({ deck, stake: 1 }, bests))).toEqual([
      'plain',
      'rich',
    ]);
    expect(whyLocked({ deck: 'plain', stake: 2 }, bests)).toContain('Win at the White stake');
    expect(whyLocked({ deck: 'grand', stake: 2 }, { cleared: 8, stake: 1 })).toBeUndefined();
  });

  it.each(DECK_NAMES)(
    'of the %s deck verifies with its aims and nudges, and not as another setup',
    (deck) => {
      const shoe = shoeWith({ deck, stake: 2 }, Buffer.from(deck).toString('hex'));
      const dice = new Random(deck);
      const choices = [];
      let state = newRun(shoe);
      const make = (choice) => (state = advance(state, choices[choices.push(choice) - 1], shoe));
      while (state.phase !== 'over' && state.rounds.length < 3) {
        const choice = BOTS.greedy(viewOf(state, shoe), shoe.content, dice);
        const ball = state.table.find(({ aim }) => aim !== undefined);
        if (choice.kind === 'play') make({ kind: 'aim', key: ball.key, degrees: dice.below(360) });
        if (choice.kind === 'finish') make({ kind: 'nudge', tick: 100, way: 'up' });
        make(choice);
      }
      const record = { ...shoe, rules: 3, engine: 1, choices };
      const claim = { commitment: commitmentOf(shoe), rounds: state.rounds };
      const without = (kind) => ({
        ...record,
        choices: choices.filter((choice) => choice.kind !== kind),
      });
      const records = [record, without('aim'), without('nudge'), { ...record, setup: USUAL_SETUP }];
      expect(records.map((each) => verifyRun(each, claim).ok)).toEqual([true, false, false, false]);
    },
  );

  it('keeps what its cards have grown', () => {
    const bud = { ...content.cards.find(({ id }) => id === 'bud') };
    bud.rules = [...bud.rules, { when: { every: 5 }, do: [{ chips: 1e6 }] }];
    const shoe = { secret: 'buds', content: { ...content, cards: [bud] }, setup: USUAL_SETUP };
    const { rounds, deck } = autoplay(BOTS.random, shoe).state;
    const grown = rounds.flatMap(({ lines }) => lines).reduce((sum, { grew = 0 }) => sum + grew, 0);
    expect(grown).toBeGreaterThan(20);
    expect(deck.reduce((sum, { growth = 0 }) => sum + growth, 0)).toBeLessThanOrEqual(grown);
    expect(Math.max(...rounds.at(-1).lines.map(({ chips }) => chips % 1e6))).toBeGreaterThan(5);
  });
});
