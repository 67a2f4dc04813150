import type { StagedMatch } from '../../shared/api/console.ts';
import { ANY } from '../../shared/engine/layout/any.ts';
import { type Content, entriesIn } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { Random } from '../../shared/math/random.ts';
import { oncePer } from '../../shared/memoised.ts';
import { ABOUT } from '../../shared/modes/about.ts';
import { type Series, STAGINGS } from '../../shared/modes/formats.ts';
import { withLayoutsDealt } from '../../shared/modes/layouts.ts';
import { type Line, LINES } from '../../shared/modes/lines.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import { type Playlist, type PlaylistEntry, titleOf } from '../../shared/room/playlist.ts';
import type { Due } from '../../shared/room/taking-part.ts';
import { newId, newSecret } from '../ids.ts';
import type { Store } from '../store/operations.ts';
import { type Booking, bookingOf } from './booking.ts';
import { Deck } from './deck.ts';
import { type HouseFields, type Field } from './house-fields.ts';
import type { HouseWeapons } from './house-weapons.ts';
import { type Contestant, fieldOf, seriesOf } from './line-up.ts';
import type { Queue } from './queue.ts';
import {
  comingEntries,
  duesAmong,
  type Lap,
  mostCalledBy,
  nextIn,
  NO_LAP,
} from './running-order.ts';

const MOST_STAGED = 16;

/** Gives a room its next series. */
export type Programme = () => Promise<Series>;

export interface SchedulerParts {
  playlist(): Playlist;
  catalog(): Promise<Content>;
  queue: Queue;
  odds: Forecasts;
  houseFields: HouseFields;
  houseWeapons: HouseWeapons;
  room: string;
  store: Pick<Store, 'addStaged' | 'removeStaged'>;
  beltContenders(): Promise<Contestant[]>;
  /** Takes the place of the playlist. */
  programme?: Programme;
}

const lineOf = (entry: PlaylistEntry): Line | undefined =>
  'belt' in entry && entry.belt ? 'ring' : STAGINGS[entry.mode].line;
/** Every room asks on every beat. */
const linesOf = oncePer((playlist: Playlist) => new Set(playlist.map(lineOf)));

const newDeck = () => new Deck(new Random(newSecret()));

/**
 * An entry as it is played by so many viewers. With none, a belt fight is a plain duel. A prize draw
 * takes no house marbles, and with too few people for its winners it is a plain race.
 */
function asPlayedBy(entry: PlaylistEntry, people: number): PlaylistEntry {
  if ('belt' in entry && people === 0) return { ...entry, belt: undefined };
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
  private readonly staged: Booking[];
  private lap = { of: '', left: NO_LAP };
  /** The id of the last series that came of the playlist, and called nobody from the queue. */
  lastHouseOnly: string | undefined;

  constructor(parts: SchedulerParts, staged: Booking[] = []) {
    this.parts = parts;
    this.staged = staged;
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
    if (this.staged.length >= MOST_STAGED) {
      throw new InputError(`${MOST_STAGED} matches are staged already. Take one off first.`);
    }
    const booking = bookingOf(entry, cast, catalog);
    await this.parts.store.addStaged({ room: this.parts.room, booking });
    this.staged.push(booking);
    return booking.id;
  }

  async unstage(id: string): Promise<void> {
    const { staged, parts } = this;
    const place = staged.findIndex((booking) => booking.id === id);
    if (place < 0) throw new InputError('That match has been announced or taken off already.');
    staged.splice(place, 1);
    await parts.store.removeStaged({ room: parts.room, id });
  }

  async next(): Promise<Series> {
    const { parts, decks } = this;
    const { programme, queue, odds } = parts;
    if (programme && this.staged.length === 0) return programme();

    const catalog = await parts.catalog();
    const weapons = await parts.houseWeapons.in(catalog);
    const booking = this.staged.shift();
    const { id, cast, marbles, ...booked } = booking ?? { id: newId(), entry: this.nextEntry() };
    const placed = this.placed(booked.entry, catalog);
    if (marbles)
      return seriesOf({ id, entry: placed }, { fighters: marbles, guests: [] }, catalog, odds);

    const { line, keepsPlaces, unarmed } = STAGINGS[placed.mode];
    const called = () => {
      // While the store is down, it is a plain duel.
      if ('belt' in placed && placed.belt) return parts.beltContenders().catch(() => []);
      if (!line) return [];
      return queue.call(line, mostCalledBy(placed), keepsPlaces);
    };
    const contestants: Contestant[] = cast ?? (await called());
    if (!booking && contestants.length === 0) this.lastHouseOnly = id;
    const entry = asPlayedBy(placed, contestants.filter(({ guest }) => guest).length);
    // The house's marbles are named after weapons, which must not cost those their turn to fight.
    const deck = unarmed ? decks.marbles : decks.weapons;
    const deal = (): Field => ({
      entry,
      fighters: fieldOf(entry, contestants, catalog, (count) => deck.deal(weapons, count)),
    });
    // Every plain duel has been tallied already, and marbles are all alike.
    const isPlainDuel =
      ABOUT[entry.mode].headToHead && Object.values(entry).filter(Boolean).length === 1;
    const field =
      contestants.length > 0 || isPlainDuel || unarmed
        ? deal()
        : parts.houseFields.take(this, asPlayedBy(booked.entry, 0), { catalog, weapons }, deal);
    const guests = contestants.flatMap(({ guest }) => guest ?? []);
    return seriesOf(
      { id, entry: field.entry },
      { fighters: field.fighters, guests },
      catalog,
      odds,
    );
  }

  /** Those that something will call on. */
  openLines(): Line[] {
    const ofPlaylist = linesOf(this.parts.playlist());
    const ofStaged = this.staged.map(({ entry, cast }) => (cast ? undefined : lineOf(entry)));
    return LINES.filter((line) => ofPlaylist.has(line) || ofStaged.includes(line));
  }

  /** When each who waits is next called, as things stand. */
  dues(): Map<string, Due> {
    const { queue } = this.parts;
    const staged = this.staged.map(({ entry, cast }) => (cast ? undefined : entry));
    const lines = new Map(
      LINES.map((line) => [line, queue.waiting(line).map(({ guest }) => guest)]),
    );
    const awaited = new Set(LINES.filter((line) => lines.get(line)?.length));
    const coming = comingEntries(staged, this.parts.playlist(), this.lapLeft(), (line) =>
      awaited.has(line),
    );
    return duesAmong(coming, lines);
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

  /** A changed playlist starts from its top. */
  private lapLeft(): Lap {
    const of = JSON.stringify(this.parts.playlist());
    if (of !== this.lap.of) this.lap = { of, left: NO_LAP };
    return this.lap.left;
  }

  private nextEntry(): PlaylistEntry {
    const { queue } = this.parts;
    const { entry, lap } = nextIn(
      this.parts.playlist(),
      this.lapLeft(),
      (line) => queue.waiting(line).length > 0,
    );
    this.lap.left = lap;
    return entry;
  }
}
