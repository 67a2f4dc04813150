import { type Client, Room } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { TAU } from '../../../shared/math/trig.ts';
import { PROP_STEPS, PROPS, writeEvent } from '../../../shared/track/events.ts';
import type { Cue, Pose } from './script.ts';

export const PATCHES_PER_SECOND = 20;
const STEPS_PER_PIXEL = 4;
/** The same limit as ours, so that both rooms carry the same chat. */
const CHAT = { linesASecond: 6, mostWaiting: 12 };
const STARTING_COINS = 1000;

const Thing = schema(
  {
    x: t.int16(),
    y: t.int16(),
    angle: t.uint8(),
    look: t.uint8(),
    ...Object.fromEntries(PROPS.map((prop) => [prop, t.number()])),
  },
  'Thing',
);
const Fight = schema({ things: t.map(Thing), pools: t.array('uint32') }, 'Fight');

function pose(thing, { x, y, angle }: Pose) {
  thing.x = Math.round(x * STEPS_PER_PIXEL);
  thing.y = Math.round(y * STEPS_PER_PIXEL);
  thing.angle = Math.round((angle / TAU) * 256) & 255;
  return thing;
}

type Bets = Map<Client, { outcome: number; stake: number }>;

/**
 * A room as a good Colyseus developer would ship it: quantised schema fields, all of a patch's
 * events and chat in one compact message, and bets in memory.
 */
export class ExpertRoom extends Room {
  override state = new Fight();
  override autoDispose = false;
  override patchRate: number | null = 1000 / PATCHES_PER_SECOND;
  /** Read only when a patch is due, not on every step. */
  poses: () => Iterable<Pose> = () => [];

  private news: unknown[] = [];
  private readonly lines: unknown[] = [];
  private reactions: number[] = [];
  private patches = 0;
  private open: Bets = new Map();
  private locked: Bets = new Map();
  private readonly coins = new WeakMap<Client, number>();

  override messages = {
    bet: (client: Client, { outcome, stake }) => {
      const { pools } = this.state;
      const before = this.open.get(client);
      const coins = (this.coins.get(client) ?? STARTING_COINS) + (before?.stake ?? 0) - stake;
      if (coins < 0) return 'oversized';
      while (pools.length <= outcome) pools.push(0);
      if (before) pools[before.outcome] -= before.stake;
      pools[outcome] += stake;
      this.open.set(client, { outcome, stake });
      this.coins.set(client, coins);
      return 'ok';
    },
    say: (client: Client, { text }) => {
      if (this.lines.length >= CHAT.mostWaiting) return 'chat-busy';
      this.lines.push([client.sessionId, text]);
      return 'ok';
    },
    react: (_: Client, { reaction }) => {
      this.reactions[reaction] = (this.reactions[reaction] ?? 0) + 1;
      return 'ok';
    },
  };

  play({ removals, spawns, changes, events }: Cue) {
    const { things } = this.state;
    for (const id of removals) things.delete(String(id));
    for (const spawn of spawns)
      things.set(String(spawn.id), pose(new Thing({ look: spawn.lookIndex }), spawn));
    for (const { id, prop, value } of changes)
      things.get(String(id))![prop] = Math.round(value / PROP_STEPS[prop]);
    for (const event of events) this.news.push(writeEvent(event));
  }

  lockBets() {
    [this.locked, this.open] = [this.open, new Map()];
    this.state.pools.clear();
  }

  /** Clears the arena, and pays those who backed the first side. */
  finish() {
    this.poses = () => [];
    this.state.things.clear();
    for (const [client, { outcome, stake }] of this.locked) {
      this.coins.set(client, this.coins.get(client)! + (outcome === 0 ? 2 * stake : 0));
      client.send('coins', this.coins.get(client));
    }
  }

  override onBeforePatch() {
    for (const body of this.poses()) pose(this.state.things.get(String(body.id)), body);
    // Chat and reactions need no hurry, so they go twice a second and cost few writes.
    if (++this.patches % (PATCHES_PER_SECOND / 2) === 0) {
      this.news.push(...this.lines.splice(0, CHAT.linesASecond / 2));
      if (this.reactions.length > 0) this.news.push(this.reactions);
      this.reactions = [];
    }
    if (this.news.length > 0) this.broadcast(0, this.news);
    this.news = [];
  }
}
