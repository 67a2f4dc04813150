import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CARD_KINDS, RARITIES } from '../../../../shared/engine/rules/card-kinds.ts';
import { withPack } from '../../../../shared/engine/rules/catalog.ts';
import { totalOf } from '../../../../shared/engine/score.ts';
import { Match, playMatch } from '../../../../shared/modes/match.ts';
import { facesOf, isOpener } from '../../../../shared/modes/run/cards.ts';
import { readScoreboard } from '../../../../shared/modes/run/gauges.ts';
import { FIRST_NUDGE_INPUT } from '../../../../shared/modes/run/launch.ts';
import { Playhead } from '../../../../shared/track/playhead.ts';
import { builtInCards, cardWith, packOf, roundOf } from '../../../fixtures/card-run.ts';
import { contentOf } from '../../../fixtures/matches.ts';
import { ruleParts } from '../../engine/rules/random-rules.ts';

const { cards } = builtInCards;
const PLACES = { item: 'top left', improvement: 'left floor', chamber: 'around the centre' };

/** Company that scores nothing itself: with a blade among it, quiet enough for a combo to break, or none. */
const content = withPack(builtInCards, packOf([cardWith('extra')]));
content.cards.push({ ...content.cards.at(-1), id: 'brawler', weapon: builtInCards.weapons[0].id });
const COMPANIES = [
  ['brawler@top right', 'brawler@left', 'extra@right', 'extra@bottom'],
  ['extra@top right'],
  [],
];

function* rulesIn(value) {
  if (typeof value !== 'object' || value === null) return;
  if ('when' in value) yield value;
  for (const inner of Object.values(value)) yield* rulesIn(inner);
}

describe('the built-in cards', () => {
  it('are at least 110, of every kind and rarity, in seven archetypes', () => {
    expect(cards.length).toBeGreaterThanOrEqual(110);
    expect(new Set(cards.map(({ kind }) => kind))).toEqual(new Set(CARD_KINDS));
    const archetypes = Map.groupBy(cards, ({ archetype }) => archetype);
    expect(archetypes.size).toBe(7);
    for (const family of archetypes.values()) {
      expect(new Set(family.map(({ rarity }) => rarity))).toEqual(new Set(RARITIES));
      expect(family.some(isOpener)).toBe(true);
    }
  });

  it.each(cards)('$id runs each of its rules, and says more at each level', (card) => {
    const wearer = card.kind === 'item' && !card.weapon ? 'brawler' : 'extra';
    const unfired = new Set(rulesIn(card));
    expect(unfired.size > 0 || 'links' in card).toBe(true);
    for (const company of COMPANIES) {
      const table = [
        `${wearer}@top left`,
        ...company,
        `${card.id}@${PLACES[card.kind] ?? 'centre'}`,
      ];
      const onRule = (rule) => unfired.delete(rule);
      const match = new Match(roundOf(table, { nudges: 1 }, content), 'cards', {
        record: false,
        onRule,
      });
      match.input(0, FIRST_NUDGE_INPUT);
      while (!match.over && unfired.size > 0) match.step();
    }
    expect([...unfired]).toEqual([]);
    expect(new Set(facesOf(card.id, content).map(({ text }) => text)).size).toBe(3);
  });

  it.each([
    ['parade@left', '+0.4 mult per ball.', { mult: 6 * 0.4 }],
    ['party-hat@top', '+13 chips per ball.', { chips: 10 * 13 }],
    ['globe@top', '×(1 + 0.06 × balls) mult.', { xmult: 1.06 * 1.06 }],
    ['tailwind@left', 'Every ball, every 2 s: +4 chips.', { chips: 10 * 4 }],
  ])('count no unit as a ball: %s', (placed, text, earned) => {
    const [id] = placed.split('@');
    const table = [...(id === 'globe' ? [] : ['extra@top']), 'clown@right', placed];
    const { earnings } = playMatch(roundOf(table, {}, content), 'cards', { record: false }).result;
    const [[what, amount]] = Object.entries(earned);
    expect(facesOf(id, content)[0].text).toContain(text);
    expect(earnings.at(-1)[what]).toBeCloseTo(amount);
  });

  it.each([
    ['dance-floor@top', 'When a ball or unit enters'],
    ['honeycomb@around the centre', 'When hit by a ball or unit'],
  ])('say so where a unit counts: %s', (placed, text) => {
    const round = roundOf(['clown@right', 'overhead-paddle@left', placed]);
    expect(facesOf(placed.split('@')[0], content)[0].text).toContain(text);
    expect(playMatch(round, 'cards', { record: false }).result.earnings[2].chips).toBeGreaterThan(
      0,
    );
  });

  it.each(cards.filter(isOpener))('$id scores with no other card', ({ id }) => {
    const { result } = playMatch(roundOf([`${id}@bottom`]), 'alone', { record: false });
    expect(totalOf(result.earnings).score).toBeGreaterThan(0);
  });
});

describe("a pack's cards", () => {
  it('give a finite score that the track agrees with, whatever valid rules they have', async () => {
    const { rules } = ruleParts(1);
    const spots = ['top', 'top', 'left floor', 'left', 'right', 'around the centre'];
    const plays = fc.property(fc.tuple(rules, ...CARD_KINDS.map(() => rules)), ([aura, ...own]) => {
      const more = {
        spell: { aura: { rules: aura } },
        chamber: { chamber: { sides: 5, spin: 0.2 } },
      };
      const pack = contentOf({
        statuses: [{ id: 'hex', name: 'hex', emoji: '👿', seconds: 3 }],
        units: [{ id: 'imp', name: 'imp', emoji: '👿', stats: { charge: 1 } }],
        cards: CARD_KINDS.map((kind, i) => cardWith(kind, own[i], { kind, ...more[kind] })),
      });
      const table = CARD_KINDS.map((kind, i) => `${kind}@${spots[i]}`);
      const { result, track } = playMatch(roundOf(table, { seconds: 4 }, pack), 'any');
      const playhead = Playhead.of(track.whole());
      playhead.advance(Infinity);
      const { score } = totalOf(result.earnings);
      expect(Number.isSafeInteger(score) && score >= 0).toBe(true);
      expect(totalOf(readScoreboard(playhead.scene.gauges).lines).score).toBe(score);
    });
    await fc.assert(plays, { seed: 1, numRuns: 40, endOnFailure: true });
  });

  it('get their text from their rules, at each level', () => {
    const pack = packOf([
      cardWith('pad', [{ when: 'touch', do: [{ chips: '2 * level' }, { xmult: 1.5 }] }], {
        kind: 'improvement',
        aura: { rules: [{ when: 'bump', do: [{ mult: 'other.speed / 100' }] }] },
      }),
    ]);
    expect(facesOf('pad', pack)[2].text).toBe(
      "When hit by a ball or unit: +6 chips, ×1.5 mult. Every ball, on a bump: +1 mult per 100 of the other's speed.",
    );
  });

  it.each([
    [{ kind: 'spel' }, /kind.*spell/],
    [{ kind: 'spell', moves: 'still' }, /moves: is only for a card of kind unit/],
    [{ kind: 'chamber' }, /chamber: is missing/],
    [{ cost: 9 }, /cost/],
  ])('are refused with %j', (more, message) => {
    expect(() => packOf([cardWith('odd', [], more)])).toThrow(message);
  });

  it.each([
    [{ when: 'wall', do: [{ chips: 0 }] }],
    [{ when: 'wall', do: [{ chips: 'combo' }] }],
    [{ when: 'bump', do: [{ chips: 5 }] }],
    [{ when: { every: 60 }, do: [{ chips: 5 }] }],
    [{ when: 'wall', if: { chance: 0.01 }, do: [{ chips: 5 }] }],
  ])('are not trusted to open a round with %j', (rule) => {
    expect(isOpener(packOf([cardWith('weak', [rule])]).cards[0])).toBe(false);
  });
});
