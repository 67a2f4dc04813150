import { expect, onTestFinished, test } from 'vitest';
import { Announcer } from '../../../client/show/announcer.ts';
import { fighterStatesIn } from '../../../client/show/fighter-states.ts';
import { ownBadge } from '../../../client/show/own-badge.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { Entity } from '../../../shared/track/entity.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { Scene } from '../../../shared/track/scene.ts';
import { quickDuel } from '../../fixtures/quick-duels.ts';

const NAMES = ['Left', 'Right'];

/** Two fighters on 100 health, and a way to tell the announcer what befalls them. */
function duel() {
  const match = new Match(quickDuel(100), 'announcer');
  match.step();
  const { scene } = Playhead.of(match.track.whole());
  let announcer = new Announcer(NAMES, scene);
  function tell(event) {
    scene.note(1, event);
    const callout = announcer.hear(event, scene);
    return callout && `${callout.words} ${callout.detail}`;
  }
  return {
    tell,
    hit: (by, amount = 1, cause = 'strike') => tell({ kind: 'hit', id: 1 - by, by, amount, cause }),
    cut: () => (announcer = new Announcer(NAMES, scene)),
  };
}

test('the first hit is called once, and not again for a viewer who arrives after it', () => {
  const { hit, cut } = duel();
  expect([hit(1), hit(0)]).toEqual(['First hit! Right', undefined]);
  cut();
  expect(hit(0)).toBeUndefined();
});

test('a streak counts unanswered blows, and nothing that merely wears a fighter down', () => {
  const { hit } = duel();
  for (const by of [0, 0, 0, 0, 1]) hit(by);
  const calls = [hit(0), hit(0), hit(0, 1, 'status'), hit(0), hit(0), hit(0)];
  expect(calls.slice(0, -1).filter(Boolean)).toEqual([]);
  expect(calls.at(-1)).toBe('5 in a row! Left');
});

test('a comeback takes the lead from far behind', () => {
  const { hit } = duel();
  hit(0, 10);
  expect(hit(1, 40)).toBeUndefined();
  expect(hit(0, 30)).toBeUndefined();
  expect(hit(0, 1)).toBe('Comeback! Left');
  expect([hit(1, 2), hit(0, 2)]).toEqual([undefined, undefined]);
});

test('overtime is called, but nothing is once the fight is decided', () => {
  const { tell, hit } = duel();
  expect(tell({ kind: 'overtime' })).toMatch(/^Overtime!/);
  tell({ kind: 'end', winner: 0 });
  expect(hit(0)).toBeUndefined();
});

/** So many fighters with an ultimate, of whom the last wears the badge `mine`. */
function field(fighters: number) {
  const scene = new Scene();
  const weapon = { name: 'Bow', emoji: '🏹', ultimate: 'Hail', form: 'Longbow' };
  for (let id = 0; id < fighters; id++) {
    const badge = id === fighters - 1 ? 'mine' : undefined;
    const ball = new Entity(id, {
      kind: 'ball',
      role: 'fighter',
      name: `No. ${id}`,
      badge,
      weapon,
    });
    scene.entities.set(id, Object.assign(ball, { side: id, hp: 99, maxHp: 100 }));
  }
  const announcer = new Announcer(NAMES, scene);
  return (time: number, event) => {
    announcer.time = time;
    const callout = announcer.hear(event, scene);
    return callout && `${callout.words} ${callout.detail}`;
  };
}

test('ultimates, forms and thefts are called, with a rest between them', () => {
  const tell = field(2);
  expect(tell(1, { kind: 'ultimate', id: 0 })).toBe('Hail! No. 0');
  const volley = Array.from({ length: 5 }, () =>
    tell(1.5, { kind: 'hit', id: 1, by: 0, amount: 1, cause: 'strike' }),
  );
  expect(volley.filter(Boolean)).toEqual([]);
  expect(tell(2, { kind: 'ultimate', id: 1 })).toBeUndefined();
  expect(tell(2, { kind: 'rearm', id: 1, how: 'form' })).toBe('Longbow! No. 1');
  expect(tell(6, { kind: 'ultimate', id: 0 })).toBeUndefined();
  expect(tell(6, { kind: 'rearm', id: 0, how: 'borrow' })).toBe('Takes the Bow! No. 0');
  expect(tell(9, { kind: 'rearm', id: 0, how: 'restore' })).toBeUndefined();
  expect(tell(14, { kind: 'ultimate', id: 0 })).toBe('Hail! No. 0');
});

test('in a big field, only the viewer’s own fighter is called', () => {
  ownBadge.value = 'mine';
  onTestFinished(() => void (ownBadge.value = undefined));
  const tell = field(24);
  const calls = Array.from({ length: 24 }, (_, id) => tell(id * 5, { kind: 'ultimate', id }));
  expect(calls.filter(Boolean)).toEqual(['Hail! No. 23']);
});

test('a fallen fighter keeps its place among the health bars, with no health', () => {
  const match = playMatch(quickDuel(), 'standings');
  const playhead = Playhead.of(match.track.whole());
  playhead.seek(playhead.end);
  const standings = fighterStatesIn(playhead.scene);
  expect(standings.map(({ look }) => look.name)).toEqual(['Sword', 'Dagger']);
  for (const { side, hp } of standings)
    expect(Math.sign(hp)).toBe(Number(side === match.result.winner));
});
