import { expect, test } from 'vitest';
import { Cues } from '../../../client/audio/cues.ts';
import { SOUNDS } from '../../../client/audio/recipes.ts';
import { Soundtrack } from '../../../client/audio/soundtrack.ts';
import { Reel } from '../../../client/show/reel.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { Entity } from '../../../shared/track/entity.ts';
import { EVENT_KINDS, readEvent } from '../../../shared/track/events.ts';
import { DELIVERIES, LINE_STYLES } from '../../../shared/track/look.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { Scene } from '../../../shared/track/scene.ts';
import { quickDuel } from '../../fixtures/quick-duels.ts';

/** Ball 0 holds a weapon, and 1 is a shot. */
function sceneWith(delivery = 'blade', pose = {}) {
  const scene = new Scene();
  const weapon = { name: 'Any', emoji: '🥖', delivery, grows: 'Any' };
  const ball = new Entity(0, { kind: 'ball', role: 'fighter', radius: 10, emoji: '🙂', weapon });
  scene.looks.push({ kind: 'arena', radius: 100, sides: 4 });
  scene.entities.set(0, Object.assign(ball, pose));
  scene.entities.set(1, new Entity(1, { kind: 'shot', radius: 2, tint: 'red' }));
  return scene;
}
const blow = { kind: 'hit', id: 0, by: 0, amount: 5, cause: 'strike' } as const;

test('every kind of event but bookkeeping has a sound', () => {
  const particular = { remove: { how: 'pop' }, set: { prop: 'stat' }, statuses: { looks: [1] } };
  const silent = EVENT_KINDS.filter((kind, code) => {
    const cue = new Cues().of({ ...readEvent([code]), ...particular[kind] }, sceneWith(), 0);
    return !cue || !(cue.sound in SOUNDS);
  });
  expect(silent).toEqual(['look', 'gauge']);
});

test.each(DELIVERIES)(
  'a %s weapon has its own shot and blow, which its shots inherit',
  (delivery) => {
    const [cues, scene] = [new Cues(), sceneWith(delivery)];
    const events = [{ kind: 'spawn', id: 1, look: 0, parent: 0 }, blow, { ...blow, by: 1 }];
    const sounds = events.map((event) => cues.of(event, scene, 0)?.sound);
    expect(sounds).toEqual([`shoot-${delivery}`, `hit-${delivery}`, `hit-${delivery}`]);
    expect(Object.keys(SOUNDS)).toEqual(expect.arrayContaining(sounds));
  },
);

test('each style of line and zone, and each change of weapon, has a sound of its own', () => {
  const soundOfSpawning = (look: object) => {
    const scene = sceneWith();
    scene.entities.set(2, new Entity(2, { radius: 2, tint: 'red', ...look }));
    return new Cues().of({ kind: 'spawn', id: 2, look: 0, parent: 0 }, scene, 0)?.sound;
  };
  const sounds = [
    ...LINE_STYLES.map((style) => soundOfSpawning({ kind: 'line', style })),
    ...[undefined, 'pulls', 'pushes', 'solid', 'portal'].map((style) =>
      soundOfSpawning({ kind: 'zone', style }),
    ),
    ...['form', 'borrow', 'restore'].map(
      (how) => new Cues().of({ kind: 'rearm', id: 0, look: 0, how }, sceneWith(), 0)?.sound,
    ),
  ];
  expect(new Set(sounds).size).toBe(sounds.length);
  expect(Object.keys(SOUNDS)).toEqual(expect.arrayContaining(sounds));
});

test('a meter is heard when it is full, and a stat that grows all the time only now and then', () => {
  const [cues, scene] = [new Cues(), sceneWith()];
  const set = (prop: string, value: number, time = 0) =>
    cues.of({ kind: 'set', id: 0, prop, value }, scene, time)?.sound;
  expect([set('charge', 19), set('charge', 20)]).toEqual([undefined, 'ready']);
  expect([0, 0.1, 0.6].map((time) => set('stat', 1, time))).toEqual(['grow', undefined, 'grow']);
});

test('a streak of blows rises in pitch, and a lull resets it', () => {
  const [cues, scene] = [new Cues(), sceneWith()];
  const pitches = [0, 1, 2, 5].map((time) => cues.of(blow, scene, time)?.pitch);
  expect(pitches).toEqual([1, 2 ** (1 / 12), 2 ** (2 / 12), 1]);
});

test('a hard bounce is higher and louder than a soft one, and each comes from its side', () => {
  const [soft, hard] = [
    { x: -90, vx: 50 },
    { x: 90, vx: 400 },
  ].map((pose) => new Cues().of({ kind: 'wall', id: 0, normal: 0 }, sceneWith('blade', pose), 0)!);
  expect(hard.pitch).toBeGreaterThan(soft.pitch!);
  expect(hard.gain).toBeGreaterThan(soft.gain!);
  expect(soft.pan).toBeLessThan(-0.5);
  expect(hard.pan).toBeGreaterThan(0.5);
});

test('slow motion lowers the pitch, and a hit stop does not', () => {
  function pitchAt(timeScale: number, outcome?: object) {
    const [soundtrack, scene] = [new Soundtrack(), Object.assign(sceneWith(), { outcome })];
    soundtrack.hear(blow, scene);
    return soundtrack.cuesFor({
      scene,
      time: 1,
      showTime: 1,
      elapsed: 0.016,
      timeScale,
      cut: false,
    })[0].pitch;
  }
  expect(pitchAt(0)).toBe(1);
  expect(pitchAt(0.33, { winner: 0, seconds: 1 })).toBeLessThan(0.75);
});

test('in a din each sound is quieter, except a knockout', () => {
  function gainsAmong(bouncesPerFrame: number) {
    const [soundtrack, scene] = [new Soundtrack(), sceneWith()];
    const frame = { scene, time: 1, showTime: 1, elapsed: 0.1, timeScale: 1, cut: false };
    for (let i = 0; i < 30; i++) {
      for (let j = 0; j < bouncesPerFrame; j++) soundtrack.hear({ kind: 'hop', id: 0 }, scene);
      soundtrack.cuesFor(frame);
    }
    for (const kind of ['heal', 'knockout']) soundtrack.hear({ kind, id: 0 }, scene);
    return soundtrack.cuesFor(frame).map(({ gain }) => gain);
  }
  expect(gainsAmong(1)).toEqual([1, 1]);
  expect(gainsAmong(50)).toEqual([expect.closeTo(0.5, 1), 1]);
});

test('a fight is heard to its finish, but nothing is heard of what a hidden tab or a seek skips', () => {
  const playhead = Playhead.of(playMatch(quickDuel(30), 'heard').track.whole());
  const clock = { time: 0, seeks: 0, showTime: () => clock.time };
  const [reel, soundtrack] = [new Reel(playhead, clock), new Soundtrack()];
  function heardAt(time: number) {
    clock.time = time;
    const frame = reel.turn((event, scene) => soundtrack.hear(event, scene));
    return soundtrack.cuesFor(frame).map(({ sound }) => sound);
  }
  const all = Array.from({ length: (playhead.end + 1) * 60 }, (_, i) => heardAt(i / 60)).flat();
  expect(all).toContain('wall');
  expect(all.filter((sound) => sound === 'finish')).toHaveLength(1);

  clock.seeks++;
  expect([...heardAt(0), ...heardAt(600)]).toEqual([]);
});
