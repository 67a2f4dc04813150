// Deals a party's players into the matches of a round.
import { MOST_FIGHTERS } from '../../engine/limits.ts';
import { type Content, entriesIn } from '../../engine/rules/content.ts';
import { Random } from '../../math/random.ts';
import { numberNamesakes } from '../../name-list/namesakes.ts';
import { castSpec } from '../casting.ts';
import { layoutIn } from '../layouts.ts';
import type { MatchOptions } from '../spec.ts';
import { PARTY_LIMITS, type Partygoer } from './board.ts';
import { leadersOf, type PartyState, type Player, type RoundKind } from './state.ts';
import { heatsIn, type Overheads, planRound } from './timetable.ts';

const FEWEST_FOR_FOUR_TEAMS = 8;
const ROUND_NAMES: Record<RoundKind, string> = {
  royale: 'Royale',
  race: 'Marble race',
  teams: 'Team battle',
};

/** Somebody who has entered. One who is not `present`, or is `held` for approval, plays on, but cannot begin. */
export interface Applicant extends Partygoer {
  weapon?: string;
  present: boolean;
  held?: boolean;
}

/** Takes in latecomers, and lets go of those who have left. `dealt` are the weapons that the house deals. */
export function withApplicants(
  state: PartyState,
  applicants: readonly Applicant[],
  catalog: Content,
  dealt: Content['weapons'],
): PartyState {
  const random = new Random(`weapons ${state.seed} ${state.rounds.length}`);
  const players = new Map(state.players.map((player) => [player.badge, player]));
  const isIn = ({ badge }: Applicant) => players.has(badge) && !players.get(badge)?.gone;
  const admitted = [
    // A name or a face that waits for approval is not shown yet.
    ...applicants.filter(isIn).map((each) => (each.held && players.get(each.badge)) || each),
    ...applicants.filter((each) => each.present && !each.held && !isIn(each)),
  ].slice(0, PARTY_LIMITS.players.most);

  const names = numberNamesakes(admitted.map(({ name }) => name));
  const playing = admitted.map(({ badge, face, ...applicant }, i): Player => {
    const { weapon = applicant.weapon, items = [], points = [] } = players.get(badge) ?? {};
    players.delete(badge);
    return {
      badge,
      face,
      name: names[i] ?? applicant.name,
      // What they carry may have left with its pack.
      weapon: (catalog.weapons.find(({ id }) => id === weapon) ?? random.pick(dealt)).id,
      items: items.filter((item) => catalog.items.some(({ id }) => id === item)),
      points,
    };
  });
  const gone = [...players.values()].map((player) => ({ ...player, gone: true as const }));
  return { ...state, players: [...playing, ...gone] };
}

function matchOf(
  kind: RoundKind,
  players: readonly Player[],
  catalog: Content,
  layout: MatchOptions,
) {
  const fighters = players.map(({ name, face, badge, weapon, items }, side) => ({
    name,
    face,
    badge,
    side,
    weapon,
    ...(items.length > 0 && { items }),
  }));
  if (kind === 'race') return castSpec(catalog, 'race', fighters, layout);
  if (kind === 'teams') {
    const teams = players.length < FEWEST_FOR_FOUR_TEAMS ? 2 : 4;
    return castSpec(catalog, 'teams', fighters, { ...layout, teams, decisive: true });
  }
  return castSpec(catalog, players.length > 2 ? 'royale' : 'duel', fighters, {
    ...layout,
    decisive: true,
  });
}

/** Each arena and course comes once before any comes again. The first fight is in the plain box. */
function layoutFor(kind: RoundKind, { seed, rounds }: PartyState, catalog: Content): MatchOptions {
  const isRace = kind === 'race';
  const layouts = new Random(`layouts ${seed}`).shuffled(
    entriesIn(catalog, isRace ? 'courses' : 'arenas'),
  );
  const earlier = rounds.filter((round) => (round.kind === 'race') === isRace).length;
  const id = layouts[earlier % layouts.length]?.id ?? '';
  return isRace ? { course: id } : earlier > 0 ? { arena: id } : {};
}

/** Nothing while too few players are in. */
export function withNextRound(
  state: PartyState,
  catalog: Content,
  overheads: Overheads,
): PartyState | undefined {
  const number = state.rounds.length + 1;
  const players = new Random(`lots ${state.seed} ${number}`).shuffled(
    state.players.filter(({ gone }) => !gone),
  );
  if (players.length < PARTY_LIMITS.players.least) return undefined;

  const { kind, final } = planRound(state, players.length, overheads);
  const layout = layoutFor(kind, state, catalog);
  const kindName = players.length === 2 && kind === 'royale' ? 'Duel' : ROUND_NAMES[kind];
  const place = layoutIn(catalog, layout)?.name;
  const name = place ? `${kindName} (${place})` : kindName;
  const title = `${final ? 'Final' : `Round ${number}`}: ${name}`;
  const heats = heatsIn(kind, players.length);
  const matches = Array.from({ length: heats }, (_, heat) => ({
    spec: matchOf(
      kind,
      players.filter((__, i) => i % heats === heat),
      catalog,
      layout,
    ),
    title: heats > 1 ? `${title}, heat ${heat + 1} of ${heats}` : title,
  }));
  return { ...state, stage: 'fight', rounds: [...state.rounds, { kind, name }], final, matches };
}

export function withTieBreak(state: PartyState, catalog: Content): PartyState {
  const tieBreak = leadersOf(state).map(({ badge }) => badge);
  if (tieBreak.length < 2) return { ...state, stage: 'podium' };
  const players = state.players.filter(({ badge }) => tieBreak.includes(badge));
  const spec =
    players.length > MOST_FIGHTERS
      ? matchOf('race', players, catalog, layoutFor('race', state, catalog))
      : matchOf('royale', players, catalog, {});
  return {
    ...state,
    stage: 'fight',
    tieBreak,
    matches: [{ spec, title: 'Tie-break for first place' }],
  };
}

/** Takes some players out. If that leaves a podium with a tie for first, it is fought out. */
export function withoutPlayers(before: PartyState, badges: ReadonlySet<string>): PartyState {
  const isOut = ({ badge, gone }: Player) => !gone && badges.has(badge);
  if (!before.players.some(isOut)) return before;
  const players = before.players.map((each) =>
    isOut(each) ? { ...each, gone: true as const } : each,
  );
  const state = { ...before, players };
  const isTied = state.stage === 'podium' && leadersOf(state).length > 1;
  return isTied ? { ...state, stage: 'tie', tieBreak: undefined } : state;
}
