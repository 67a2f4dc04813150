import { describe } from '../../shared/content/describe.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Series } from '../../shared/modes/formats.ts';
import { PARTY_LIMITS, type PartyLength, type PartyStage } from '../../shared/modes/party/board.ts';
import { type Gift, offersIn, type PartyOffer, withGift } from '../../shared/modes/party/offers.ts';
import {
  withApplicants,
  withNextRound,
  withTieBreak,
  withoutPlayers,
} from '../../shared/modes/party/rounds.ts';
import { newParty, type PartyState } from '../../shared/modes/party/state.ts';
import type { Overheads } from '../../shared/modes/party/timetable.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { badgeOf } from '../guests/badge.ts';
import { newId, newSecret } from '../ids.ts';
import type { Audience } from './audience.ts';
import type { Feed } from './feed.ts';
import type { HouseWeapons } from './house-weapons.ts';
import { publicFighterOf, type Queue } from './queue.ts';

export interface PartyParts {
  feed: Feed;
  audience: Audience;
  queue: Queue;
  houseWeapons: HouseWeapons;
  catalog(): Promise<Content>;
  overheads(): Overheads;
  save(series: Series): Promise<void>;
}

interface Picking {
  state: PartyState;
  catalog: Content;
  /** These two are by badge. */
  offers: Map<string, PartyOffer>;
  picks: Map<string, number>;
}

function optionFor({ weapon, items }: Gift, catalog: Content) {
  const pieces = [
    ...(weapon === undefined ? [] : [lookUp(catalog, 'weapons', weapon)]),
    ...items.map((id) => lookUp(catalog, 'items', id)),
  ];
  const names = pieces.map(({ name }) => name).join(' + ');
  return {
    name: weapon === undefined ? names : `New weapon: ${names}`,
    emoji: pieces[0]?.emoji ?? '🎁',
    text: pieces.map((piece) => describe(piece, catalog)).join(' '),
  };
}

/** A room's party, if it has one. Its players are the queue, and its state is a series that only the host ends. */
export class Party {
  /** As it stands after its last match, or the last choice made. */
  series: Series | undefined;
  private readonly parts: PartyParts;
  private picking: Picking | undefined;
  /** Of play. Time does not count while the room is paused or empty, or the server is down. */
  private seconds: number;

  constructor(parts: PartyParts, series?: Series) {
    this.parts = parts;
    this.series = series;
    this.seconds = this.state?.seconds ?? 0;
  }

  get stage(): PartyStage | undefined {
    return this.state?.stage;
  }

  /** It is in its lobby or on its podium. */
  get isAtRest(): boolean {
    return this.stage === 'lobby' || this.stage === 'podium';
  }

  private get state(): PartyState | undefined {
    return this.series?.state as PartyState | undefined;
  }

  /** Opens a lobby, in place of a lobby or a podium. */
  open(length: PartyLength): Promise<void> {
    if (this.stage && !this.isAtRest) throw new InputError('A party is under way. End it first.');
    this.seconds = 0;
    this.parts.queue.served.clear();
    this.series = {
      id: this.series?.id ?? newId(),
      format: 'party',
      state: newParty(length, newSecret()),
    };
    return this.parts.save(this.series);
  }

  async start(): Promise<void> {
    const { least } = PARTY_LIMITS.players;
    if (this.stage === 'lobby' && this.parts.queue.waiting('ring').length < least)
      throw new InputError(`A party needs ${least} players. Wait for people to join.`);
    if (!(await this.beginRoundFrom('lobby', (state) => state)))
      throw new InputError('No lobby is open.');
  }

  /** Gives the series that it was, which the store still has. */
  end(): Series | undefined {
    const { series } = this;
    this.series = this.picking = undefined;
    return series;
  }

  /** Keeps up with its series as matches move it on, and gives that without anyone who is banned. */
  follow(series: Series): Series {
    if (series.id !== this.series?.id) return series;
    return (this.series = this.withoutBanned(this.stage === 'fight' ? series : this.series));
  }

  /** Any other series stays as it is. */
  withoutBanned(series: Series): Series {
    if (series.format !== 'party') return series;
    return {
      ...series,
      state: withoutPlayers(series.state as PartyState, this.parts.feed.hiddenBadges),
    };
  }

  async offerPicks(): Promise<void> {
    const { audience, houseWeapons } = this.parts;
    const catalog = await this.parts.catalog();
    const weapons = await houseWeapons.in(catalog);
    const { state } = this;
    if (state?.stage !== 'pick' || this.picking?.state === state) return;
    this.picking = {
      state,
      catalog,
      offers: offersIn(state, { ...catalog, weapons }),
      picks: new Map(),
    };
    for (const guest of audience.guests()) this.tell(guest);
  }

  /** A pick can be changed until the time is up. */
  pick(guest: string, round: number, option: number): Reply {
    const { picking } = this;
    const badge = badgeOf(guest);
    const offer = picking?.offers.get(badge);
    if (!offer || this.stage !== 'pick' || round !== picking?.state.rounds.length)
      return 'pick-closed';
    if (!offer.gifts[option]) return 'no-outcome';
    picking.picks.set(badge, option);
    this.tell(guest);
    return 'ok';
  }

  /** Hands out what was picked and deals the next round, or sets up the tie-break. */
  async goOn(): Promise<void> {
    if (this.stage === 'tie') {
      const catalog = await this.parts.catalog();
      if (this.state?.stage === 'tie') await this.become(withTieBreak(this.state, catalog));
      return;
    }
    const { offers, picks } = this.picking ?? {};
    const begun = await this.beginRoundFrom('pick', (state) => ({
      ...state,
      players: state.players.map((player) => {
        const offer = offers?.get(player.badge);
        return withGift(player, offer?.gifts[picks?.get(player.badge) ?? offer.luck]);
      }),
    }));
    if (begun) this.picking = undefined;
  }

  /** Tells a guest what they may pick, if anything. */
  tell(guest: string): void {
    if (!this.picking) return;
    const { state, catalog, offers, picks } = this.picking;
    const badge = badgeOf(guest);
    const [offer, player] = [offers.get(badge), state.players.find((each) => each.badge === badge)];
    if (!offer || !player) return;
    const carried = [
      ...catalog.weapons.filter(({ id }) => id === player.weapon),
      ...player.items.flatMap((item) => catalog.items.filter(({ id }) => id === item)),
    ];
    this.parts.audience.tellGuest(guest, {
      kind: 'offer',
      offer: {
        round: state.rounds.length,
        options: offer.gifts.map((gift) => optionFor(gift, catalog)),
        behind: offer.behind,
        carrying: carried.map(({ name }) => name),
        picked: picks.get(badge),
      },
    });
  }

  /** `played` is how much of the time since the last beat the room was playing for. */
  beat(played: number): void {
    const { feed, queue } = this.parts;
    if (this.stage !== 'lobby') this.seconds += played;
    const waiting = this.stage === 'lobby' ? queue.waiting('ring') : [];
    const here = waiting.slice(0, PARTY_LIMITS.players.most).map(publicFighterOf);
    const shown = new Map(feed.view.lobby?.map((each) => [each.badge, each]));
    const joined = here.filter(({ badge, name, face }) => {
      const before = shown.get(badge);
      shown.delete(badge);
      return before?.name !== name || before.face !== face;
    });
    if (joined.length + shown.size > 0)
      feed.tell({ kind: 'lobby', joined, left: [...shown.keys()] });
  }

  /** Begins a round, unless the party has meanwhile moved on from that stage, or has too few players. */
  private async beginRoundFrom(
    stage: PartyStage,
    change: (state: PartyState) => PartyState,
  ): Promise<boolean> {
    const { queue, audience, houseWeapons } = this.parts;
    const catalog = await this.parts.catalog();
    const dealt = await houseWeapons.in(catalog);
    if (this.state?.stage !== stage) return false;
    const applicants = queue.inLine('ring').map((entrant) => ({
      ...publicFighterOf(entrant),
      weapon: entrant.weapon,
      held: entrant.held,
      present: audience.has(entrant.guest),
    }));
    const state = withApplicants(
      { ...change(this.state), seconds: this.seconds },
      applicants,
      catalog,
      dealt,
    );
    const next = withNextRound(state, catalog, this.parts.overheads());
    if (next) await this.become(next);
    return next !== undefined;
  }

  private async become(state: PartyState): Promise<void> {
    if (this.series) await this.parts.save((this.series = { ...this.series, state }));
  }
}
