import { writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MatchWorkers } from '../../../server/matches/match-workers.ts';
import { GRACE_SECONDS, COUNT_IN_SECONDS } from '../../../shared/modes/run/pages.ts';
import { verifyRun } from '../../../shared/modes/run/verify.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { steadyBalls } from '../../fixtures/card-run.ts';
import { runVisitor } from '../../fixtures/run-player.ts';
import { cardRoom, wait } from './card-room.ts';

describe('a run on the server', () => {
  it('resumes on another device and after a restart, with the cards that it began with', async () => {
    const { server, pack, ann, bob } = await cardRoom();
    const id = await ann.start();
    const view = await ann.reach(id, 'place');
    writeFileSync(pack, steadyBalls(7));
    await server.restart();

    const phone = await runVisitor(server.url, ann.cookie);
    expect(await phone.start()).toBe(id);
    expect(await phone.view(id)).toEqual(view);
    expect((await phone.reach(id, 'payout')).rounds[0].lines[0].chips).toBe(20_000);
    expect((await bob.view(await bob.start())).offers[0].text).toContain('+7 chips');
  });

  it('refuses forged, stale, repeated and unaffordable moves, and changes nothing', async () => {
    const { ann, bob } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'shop');
    let view = await ann.view(id);
    while (view.gold >= view.shop.reroll) ({ view } = await ann.choose(id, { kind: 'reroll' }));
    const { version } = view;
    const leave = { version, choice: { kind: 'leave' } };

    for (const [visitor, move, status, reason] of [
      [bob, leave, 403, /not your run/],
      [ann, { ...leave, version: version - 1 }, 409, /moved on/],
      [ann, { version, choice: { kind: 'reroll' } }, 409, /gold/],
      [ann, { version, choice: { kind: 'buy', offer: 9 } }, 409, /not on offer/],
      [ann, { version, choice: { kind: 'finish' } }, 409, /cannot be done now/],
      [
        ann,
        { version, choice: { kind: 'leave', gold: 99 } },
        400,
        /^choice: Unrecognized key: "gold"/,
      ],
      [ann, { version, choice: { kind: 'call-off' } }, 400, /^choice.kind: Invalid/],
      [ann, 'leave', 400, /expected object/],
    ]) {
      expect(await visitor.ask(`/${id}/moves`, move)).toMatchObject({
        status,
        error: expect.stringMatching(reason),
      });
    }
    expect(await ann.view(id)).toEqual(view);

    const twice = await Promise.all([1, 2].map(() => ann.ask(`/${id}/moves`, leave)));
    expect(twice.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await ann.view(id)).version).toBe(version + 1);
  });

  it('plays a round on without its player, and never rolls it again', async () => {
    const { server, ann } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    const { bytes: track } = await ann.ask(`/${id}/rounds/1/track`);
    for (const choice of [{ kind: 'retire' }, { kind: 'lift', key: 0 }, { kind: 'play' }]) {
      expect((await ann.choose(id, choice)).status).toBe(409);
    }
    await server.restart();
    wait(6);
    expect(await ann.ask(`/${id}`)).toMatchObject({ showSeconds: 5, view: { phase: 'play' } });
    wait(60);
    expect(await ann.view(id)).toMatchObject({ phase: 'payout', rounds: [{ seconds: 20 }] });
    expect((await ann.ask(`/${id}/rounds/1/track`)).bytes.equals(track)).toBe(true);
  });

  it('cashes out only past the target, and not in the past', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    expect((await ann.choose(id, { kind: 'finish', tick: 0 })).error).toMatch(/past the target/);
    wait(11.5);
    const { view } = await ann.choose(id, { kind: 'finish', tick: toTicks(2) });
    expect(view.rounds[0].seconds).toBeCloseTo(7.5, 1);
    expect(view.rounds[0].pay.slice(0, 3).map(({ gold }) => gold)).toEqual([10, 6, 0]);
  });

  it('does not play the round again for each of several cash-outs that come together', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    const { version } = await ann.reach(id, 'play');
    const plays = vi.spyOn(MatchWorkers.prototype, 'play');
    onTestFinished(() => plays.mockRestore());
    const cashOut = (seconds: number) =>
      ann.ask(`/${id}/moves`, { version, choice: { kind: 'finish', tick: toTicks(seconds) } });
    const answers = await Promise.all([15, 15, 15, 15].map(cashOut));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(plays.mock.calls.length).toBeLessThan(answers.length);
  });

  it('tells no secret or seed until it is over, and then verifies round by round', async () => {
    const { server, ann, bob } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    await ann.choose(id, { kind: 'finish', tick: toTicks(3) });
    await ann.reach(id, 'place');
    await ann.reach(id, 'payout');
    for (const visitor of [ann, bob]) {
      for (const path of ['', `/${id}`, `/${id}/rounds/1/track`])
        expect((await visitor.ask(path)).status).toBe(200);
      for (const path of ['record', 'rounds/1/replay'])
        expect((await visitor.ask(`/${id}/${path}`)).status).toBe(403);
    }
    const told = Buffer.concat([...ann.heard, ...bob.heard]);

    const { commitment, view } = await ann.choose(id, { kind: 'retire' });
    const record = await bob.ask(`/${id}/record`);
    expect(verifyRun(record, { commitment, rounds: view.rounds }).ok).toBe(true);
    expect(told.includes(record.secret)).toBe(false);
    for (const { round, hash } of view.rounds) {
      const replay = readReplay((await bob.ask(`/${id}/rounds/${round}/replay`)).bytes);
      expect([verifyReplay(replay).ok, replay.result.hash, told.includes(replay.seed)]).toEqual([
        true,
        hash,
        false,
      ]);
    }
    expect((await bob.ask(`/${id}/rounds/x/replay`)).status).toBe(404);
    expect((await fetch(`${server.url}api/runs/nothing`)).status).toBe(404);
    expect(await ann.start()).not.toBe(id);
  });

  it("gives its link at the host's address", async () => {
    const { ann } = await cardRoom({ ARENA_PUBLIC_URL: 'https://arena.example/' });
    const id = await ann.start();
    expect(await ann.ask(`/${id}/link`)).toMatchObject({
      address: 'https://arena.example/',
      path: `run/${id}`,
    });
  });
});

describe('the second evening', () => {
  it('takes a nudge from now on, never from the past, and plays the round on from there', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    const trackNow = async () => Playhead.of((await ann.ask(`/${id}/rounds/1/track`)).bytes);
    const placeAt = (playhead, seconds) => {
      playhead.seek(seconds);
      return [...playhead.scene.entities.values()].map(({ x, y }) => [x, y]);
    };
    const before = await trackNow();
    wait(COUNT_IN_SECONDS + GRACE_SECONDS + 5);
    const nudge = () => ann.choose(id, { kind: 'nudge', tick: 0, way: 'left' });
    for (const _ of [1, 2, 3]) expect((await nudge()).status).toBe(200);
    expect(await nudge()).toMatchObject({
      status: 409,
      error: 'You have no nudge left this round.',
    });
    expect((await ann.view(id)).nudged.map(({ tick }) => tick)).toEqual([600, 660, 720]);

    const after = await trackNow();
    expect(placeAt(after, 4.9)).toEqual(placeAt(before, 4.9));
    expect(placeAt(after, 5.3)).not.toEqual(placeAt(before, 5.3));
    const { view, commitment } = await ann.choose(id, { kind: 'finish', tick: 0 });
    expect(view.rounds[0].seconds).toBeCloseTo(6, 1);
    await ann.choose(id, { kind: 'retire' });
    expect(verifyRun(await ann.ask(`/${id}/record`), { commitment, rounds: view.rounds }).ok).toBe(
      true,
    );
  });

  it('opens a deck by rounds cleared, and a stake by a win', async () => {
    const { ann, bob } = await cardRoom({}, steadyBalls(100_000));
    const start = (who, setup) => who.ask('', { daily: false, ...setup });
    expect(await start(ann, { deck: 'rich' })).toMatchObject({
      status: 409,
      error: expect.stringContaining('Clear 3 rounds'),
    });
    const id = await ann.start();
    for (let round = 1; round <= 8; round++) {
      await ann.reach(id, 'payout');
      await ann.choose(id, { kind: round < 8 ? 'collect' : 'retire' });
    }
    expect((await ann.ask('')).bests).toEqual({ cleared: 8, stake: 1 });
    const refused = [await start(ann, { stake: 3 }), await start(bob, { stake: 2 })];
    expect(refused.map(({ status }) => status)).toEqual([409, 409]);
    const setup = { deck: 'rich', stake: 2 };
    expect(await ann.view((await start(ann, setup)).id)).toMatchObject({
      setup,
      gold: 15,
      draft: { picks: 4 },
    });
  });
});
