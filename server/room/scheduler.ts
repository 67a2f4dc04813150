import type { StagedMatch } from '../../shared/api/console.ts';
import type { FighterSpec } from '../../shared/engine/fighter.ts';
import { ANY } from '../../shared/engine/layout/layout-schema.ts';
import { MOST_ITEMS } from '../../shared/engine/limits.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import { type Content, entriesIn } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { Random } from '../../shared/math/random.ts';
import { ABOUT } from '../../shared/modes/about.ts';
import { type Series, STAGINGS } from '../../shared/modes/formats.ts';
import { layoutIn, withLayoutsDealt } from '../../shared/modes/layouts.ts';
import { LINES } from '../../shared/modes/lines.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import { entrantsIn, marblesFor } from '../../shared/modes/race/draw.ts';
import { type Playlist, type PlaylistEntry, titleOf } from '../../shared/room/playlist.ts';
import type { QueueLengths } from '../../shared/room/taking-part.ts';
import { newId, newSecret } from '../ids.ts';
import { Deck } from './deck.ts';
import type { HouseFields } from './house-fields.ts';
import type { HouseWeapons } from './house-weapons.ts';
import { type Contestant, fieldOf, seriesOf } from './line-up.ts';
import type { Queue } from './queue.ts';

export const MOST_STAGED = 16;

/** Gives a room its next series. */
export type Programme = () => Promise<Series>;

export interface SchedulerParts {
  playlist(): Playlist;
  catalog(): Promise<Content>;
  queue: Queue;
  odds: Forecasts;
  houseFields: HouseFields;
  houseWeapons: HouseWeapons;
  /** Takes the place of the playlist. */
  programme?: Programme;
}

interface Booking {
  id: string;
  entry: PlaylistEntry;
  /** Without one, the queue is called on. */
  cast?: Contestant[];
  /** A race's whole field, if the host has named it. */
  marbles?: FighterSpec[];
}

const newDeck = () => new Deck(new Random(newSecret()));

/** A prize draw takes no house marbles. With too few people for its winners, it is a plain race. */
function drawnAmong(entry: PlaylistEntry, people: number): PlaylistEntry {
  if (!('winners' in entry && entry.winners)) return entry;
  const { winners, ...race } = entry;
  return people < Math.max(2, winners) ? race : { ...entry, fighters: people };
}

/** Decides what a room plays next, and who is in it. */
export class Scheduler {
  private readonly parts: SchedulerParts;
  private readonly decks = {
    weapons: newDeck(),
    marbles: newDeck(),
    arenas: newDeck(),
    courses: newDeck(),
  };
  private readonly staged: Booking[] = [];
  /** What is left of this time round the playlist, and which playlist that was. */
  private lap = { of: '', entries: [] as PlaylistEntry[] };
  private mayJump = false;

  constructor(parts: SchedulerParts) {
    this.parts = parts;
  }

  get stagedMatches(): Omit<StagedMatch, 'after'>[] {
    return this.staged.map(({ id, entry, cast = [] }) => ({
      id,
      title: titleOf(entry),
      names: cast.flatMap(({ name }) => name ?? []),
    }));
  }

  /** Puts a match on ahead of the playlist, after whatever has been announced, and gives its id. */
  async stage(entry: PlaylistEntry, cast: readonly Contestant[] = []): Promise<string> {
    const catalog = await this.parts.catalog();
    const { least, most } = ABOUT[entry.mode].fighters;
    if (this.staged.length >= MOST_STAGED) {
      throw new InputError(`${MOST_STAGED} matches are staged already. Take one off first.`);
    }
    layoutIn(catalog, entry);
    const id = newId();
    const names = cast.flatMap(({ name }) => name ?? []);
    if (entry.mode === 'race' && names.length > 0) {
      const marbles = marblesFor(entrantsIn(names), entry.winners ?? 1);
      this.staged.push({ id, entry, cast: [...cast], marbles });
      return id;
    }
    if (cast.length > most) {
      const limit = least < most ? `at most ${most}` : most || 'no';
      throw new InputError(`That match takes ${limit} fighters, not ${cast.length}.`);
    }
    if (cast.some(({ items = [] }) => items.length > MOST_ITEMS)) {
      throw new InputError(`A fighter carries ${MOST_ITEMS} items at most.`);
    }
    const checked = cast.map(({ weapon, items, ...looks }) => ({
      ...looks,
      weapon: weapon && lookUp(catalog, 'weapons', weapon).id,
      items: items?.map((id) => lookUp(catalog, 'items', id).id),
    }));
    // House fighters make a chosen cast up to what the mode needs, and no further unless asked.
    const fighters = Math.max(least, ('teams' in entry && entry.teams) || 0);
    const sized = least < most && least > 0 ? { fighters, ...entry } : entry;
    this.staged.push(cast.length > 0 ? { id, entry: sized, cast: checked } : { id, entry });
    return id;
  }

  unstage(id: string): void {
    const place = this.staged.findIndex((booking) => booking.id === id);
    if (place < 0) throw new InputError('That match has been announced or taken off already.');
    this.staged.splice(place, 1);
  }

  async next(): Promise<Series> {
    const { parts, decks } = this;
    const { programme, queue, odds } = parts;
    if (programme && this.staged.length === 0) return programme();

    const catalog = await parts.catalog();
    const weapons = await parts.houseWeapons.in(catalog);
    const { cast, marbles, ...booked } = this.staged.shift() ?? { entry: this.nextEntry() };
    const placed = this.placed(booked.entry, catalog);
    if (marbles) return seriesOf(placed, { fighters: marbles, guests: [] }, catalog, odds);

    const { line, keepsPlaces, unarmed } = STAGINGS[placed.mode];
    const called = () =>
      line &&
      (keepsPlaces ? queue.waiting(line) : queue.call(line, ABOUT[placed.mode].fighters.most));
    const contestants: Contestant[] = cast ?? called() ?? [];
    const entry = drawnAmong(placed, contestants.length);
    // The house's marbles are named after weapons, which must not cost those their turn to fight.
    const deck = unarmed ? decks.marbles : decks.weapons;
    const deal = () => fieldOf(entry, contestants, catalog, (count) => deck.deal(weapons, count));
    // Every plain duel has been tallied already.
    const isPlainDuel =
      ABOUT[entry.mode].headToHead && Object.values(entry).filter(Boolean).length === 1;
    const fighters =
      contestants.length > 0 || isPlainDuel
        ? deal()
        : parts.houseFields.take(this, entry, { catalog, weapons }, deal);
    const guests = contestants.flatMap(({ guest }) => guest ?? []);
    return seriesOf(entry, { fighters, guests }, catalog, odds);
  }

  queueLengths(): QueueLengths {
    const { parts, staged } = this;
    const coming = [
      ...parts.playlist(),
      ...staged.flatMap(({ entry, cast }) => (cast ? [] : entry)),
    ];
    const open = LINES.filter((line) => coming.some(({ mode }) => STAGINGS[mode].line === line));
    return Object.fromEntries(open.map((line) => [line, parts.queue.waiting(line).length]));
  }

  /** Deals an arena or a course where the choice is the house's, or what was chosen has left with its pack. */
  private placed(entry: PlaylistEntry, catalog: Content): PlaylistEntry {
    const open = entry.mode === 'race' ? { course: ANY, ...entry } : entry;
    return withLayoutsDealt(open, (section, id) => {
      const layouts = entriesIn(catalog, section);
      const chosen = layouts.find((layout) => layout.id === id.trim().toLowerCase());
      return chosen?.id ?? this.decks[section].deal(layouts, 1)[0];
    });
  }

  /** After a duel, an entry that people are waiting for jumps ahead. Each still plays once a lap. */
  private nextEntry(): PlaylistEntry {
    const playlist = this.parts.playlist();
    const of = JSON.stringify(playlist);
    if (of !== this.lap.of || this.lap.entries.length === 0) {
      this.lap = { of, entries: [...playlist] };
      this.mayJump = false;
    }
    const { entries } = this.lap;
    const awaited = entries.findIndex(({ mode }) => {
      const line = STAGINGS[mode].line;
      return this.mayJump && line && this.parts.queue.waiting(line).length > 0;
    });
    const [entry] = entries.splice(Math.max(0, awaited), 1);
    if (!entry) throw new Error('The playlist is empty');
    this.mayJump = ABOUT[entry.mode].headToHead === true;
    return entry;
  }
}
