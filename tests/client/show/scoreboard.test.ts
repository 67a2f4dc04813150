import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreboardOf, statText } from '../../../client/show/scoreboard.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { Entity } from '../../../shared/track/entity.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { Scene } from '../../../shared/track/scene.ts';
import { contentOf, houseSpec, weaponWith } from '../../fixtures/matches.ts';

test('a stat is written short', () => {
  const values = [0, 0.04, 0.63, 3, 9.96, 57.7, 1200, 34_567, -2.25];
  expect(values.map(statText).join(' ')).toBe('0 0.04 0.6 3 10 58 1,200 35K -2.3');
});

test('a duellist shows its stats, its ultimate, its second form and a weapon that it took', () => {
  const after = (seconds: number, step: object) => ({
    when: 'start',
    do: [{ after: { seconds, do: [step] } }],
  });
  const content = contentOf({
    weapons: [
      weaponWith('showy', {
        stats: { reach: 30, width: 6 },
        shows: [{ stat: 'width', label: 'Girth' }],
        ultimate: 'Big Finish',
        secondForm: { name: 'Showier', below: 0.5 },
        rules: [
          after(1, { charge: 50 }),
          after(2, { damage: 60, to: 'self' }),
          { when: 'ultimate', do: [{ heal: 1 }] },
        ],
      }),
      weaponWith('thief', { rules: [after(3, { steal: { seconds: 1 }, to: 'enemies' })] }),
    ],
  });
  const spec = houseSpec('duel', ['showy', 'thief'], {}, content);
  const playhead = Playhead.of(playMatch(spec, 'on show').track.whole());
  function fightersAt(time: number) {
    playhead.seek(time);
    return scoreboardOf(playhead.scene, time).fighters;
  }
  expect(fightersAt(1.5)[0]).toMatchObject({
    stats: [
      { label: 'Reach', value: '30' },
      { label: 'Girth', value: '6' },
    ],
    ultimate: { name: 'Big Finish', charge: 0.5 },
    tag: undefined,
  });
  expect(fightersAt(2.5)[0].tag).toBe('Showier');
  expect(fightersAt(3.5)[1]).toMatchObject({ name: 'thief', tag: 'Has showy' });
  expect(fightersAt(4.5)[1]).toMatchObject({ tag: undefined, weapon: { name: 'thief' } });
});

test('a big field shows its healthiest, and the viewer’s own fighter with its place', () => {
  const scene = new Scene();
  for (let id = 0; id < 20; id++) {
    const look = { kind: 'ball', role: 'fighter', emoji: '🙂', badge: `badge ${id}` };
    // The first two are out, and the last has the largest share of its health but nearly the least.
    const [hp, maxHp] = id < 2 ? [0, 100] : id === 19 ? [5, 5] : [id, 100];
    scene.entities.set(id, Object.assign(new Entity(id, look), { side: id, hp, maxHp }));
  }
  scene.gauges.set('board', 'royale').set('out', [1, 0]);
  const { left, fighters } = scoreboardOf(scene, 9, 'badge 0');
  expect(left).toBe(18);
  expect(fighters.map(({ id }) => id)).toEqual([0, 12, 13, 14, 15, 16, 17, 18]);
  expect(fighters[0]).toMatchObject({ own: true, place: 19 });
});

test.each([
  ['duel', 'duel'],
  ['royale', 'field'],
  ['teams', 'teams'],
  ['invasion', 'teams'],
  ['heptagon', 'race'],
  ['rally', 'rally'],
  ['run-round', 'run'],
])('a released %s replay has a %s board, which is plain data', (name, kind) => {
  const file = new URL(`../../fixtures/stored/format-1/${name}.replay`, import.meta.url);
  const playhead = Playhead.of(readReplay(readFileSync(file)).track);
  playhead.seek(playhead.end);
  const board = scoreboardOf(playhead.scene, playhead.end);
  expect(board.kind).toBe(kind);
  expect(JSON.parse(JSON.stringify(board))).toEqual(board);
});
