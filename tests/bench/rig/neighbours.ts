// A program: one guest who keeps betting in a room, one who plays rallies in another, and a viewer
// of the main room. It is apart from the crowd's process, whose own delays would count as the server's.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { observe } from './observer.ts';

const BET_EVERY_MS = 50;
// A bet can be changed only so often, so several guests take turns.
const [port, bettingRoom, rallyRoom, player, ...bettors] = process.argv.slice(2);

const join = (room: string, cookie?: string) => observe(Number(port), room, cookie);
const [main, rally] = [await join(MAIN_ROOM), await join(rallyRoom, player)];
const seats = await Promise.all(bettors.map((cookie) => join(bettingRoom, cookie)));
await Promise.all(
  seats.filter((seat) => seat.markets().length === 0).map((seat) => seat.next('announce')),
);
const answers: { atMs: number; ms: number }[] = [];

const longestGap = (times: number[]) =>
  Math.max(0, ...times.slice(1).map((time, i) => time - times[i]));

let since = 0;
process.on('message', (message) => {
  if (message === 'start') since = performance.now();
  if (message !== 'report') return;
  const recent = (times: number[]) => times.filter((time) => time >= since);
  const steps = rally.showings.map(({ atMs, arrivalsMs }) =>
    recent(arrivalsMs).filter((time) => time > atMs),
  );
  const heard = [
    ...main.heard.map(({ atMs }) => atMs),
    ...main.showings.flatMap(({ arrivalsMs }) => arrivalsMs),
  ];
  const bets = answers.filter(({ atMs }) => atMs >= since).map(({ ms }) => ms);
  process.send({
    sampled: bets.length > 0 && steps.flat().length > 1,
    betMs: Math.max(...bets),
    rallyMs: Math.max(...steps.map(longestGap)),
    silenceMs: longestGap([since, ...recent(heard).toSorted((a, b) => a - b), performance.now()]),
  });
});

const enter = () => rally.request('enter', { line: 'paddles', name: 'Player', face: '🐸' });
await enter();
process.send('ready');
for (let turn = 0; ; turn++, await sleep(BET_EVERY_MS)) {
  if (turn % 100 === 0) await enter();
  const seat = seats[turn % seats.length];
  const [market] = seat.markets();
  const asked = performance.now();
  const reply = await seat.request('bet', {
    id: `${turn}`,
    nonce: 'n',
    market: market.id,
    outcome: 0,
    stake: 1,
  });
  if (reply !== 'ok') throw new Error(`The neighbour's bet was refused as ${reply}`);
  answers.push({ atMs: performance.now(), ms: performance.now() - asked });
}
