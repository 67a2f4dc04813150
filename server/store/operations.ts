// All that can be asked of the store. Each operation takes and gives plain data, which crosses threads.
import { biggestBets, takeSlips } from './betting/bets.ts';
import { betHistory, withReplays } from './betting/history.ts';
import { poolsOf } from './betting/markets.ts';
import { payBets } from './betting/payouts.ts';
import { proveBets } from './betting/proofs.ts';
import { leaderboard } from './betting/standings.ts';
import { markSeen, unseenSettlements } from './betting/unseen.ts';
import { walletsOf } from './betting/wallets.ts';
import { careerOf } from './fighters/career.ts';
import * as fighters from './fighters/standings.ts';
import { closeRoom } from './matches/close-room.ts';
import * as library from './matches/library.ts';
import * as matches from './matches/matches.ts';
import { keepPictures, picturesById } from './matches/pictures.ts';
import { meetingsOf } from './matches/ratings.ts';
import { listRecords, weaponRecords } from './matches/records.ts';
import { deleteReplay, expireReplays } from './matches/retention.ts';
import {
  abandonSeries,
  runningSeries,
  saveSeriesState,
  abandonAndUnstage,
} from './matches/series.ts';
import { listLessons, saveLesson } from './odds/lessons.ts';
import { listMeasurements, saveMeasurement } from './odds/measurements.ts';
import { saveTally, tallyOf } from './odds/tallies.ts';
import * as guests from './people/guests.ts';
import * as members from './people/members.ts';
import { clearDraw, latestDraw } from './rooms/draws.ts';
import * as leases from './rooms/leases.ts';
import * as programme from './rooms/programme.ts';
import * as rooms from './rooms/rooms.ts';
import * as site from './rooms/site.ts';
import { configureStream, streamOf } from './rooms/streams.ts';
import { setWeaponDealt, withheldWeapons } from './rooms/withheld.ts';
import {
  bettingOnRun,
  openRunMarket,
  roundsHoldingStakesOf,
  RUN_WALLETS,
  waitingRunStakes,
} from './runs/markets.ts';
import * as runs from './runs/runs.ts';
import type { Database } from './tables.ts';

/** The writes of one scope run one after another, in the order asked, in every process. */
type Scope<Input> = (input: Input) => string;

export interface Operation<Input = never, Output = unknown> {
  /** A read has none. */
  scope?: Scope<Input>;
  /** Calls that wait together are run together, by statements whose number does not grow with theirs. */
  inSets: boolean;
  /** `room` is that of all the inputs, if they name one. */
  run(db: Database, inputs: Input[], room: string): Promise<Output[]>;
}

const SITE = () => '~site';
const RUNS = () => RUN_WALLETS;
const ROOM = ({ room }: { room: string }) => room;
/** Apart from all else, or a process would seem dead while it was busy. */
export const HEARTBEATS = '~heartbeats';

const single = <Input, Output>(
  run: (db: Database, input: Input) => Promise<Output>,
  scope?: Scope<NoInfer<Input>>,
): Operation<Input, Output> => ({
  scope,
  inSets: false,
  run: (db, inputs) => Promise.all(inputs.map((input) => run(db, input))),
});

const inSets = <Input, Output>(
  run: Operation<Input, Output>['run'],
  scope?: Scope<NoInfer<Input>>,
): Operation<Input, Output> => ({ scope, inSets: true, run });

const READS = {
  savedAddress: single(site.savedAddress),
  withheldWeapons: single(withheldWeapons),
  roomById: single(rooms.roomById),
  roomOfMatch: single(rooms.roomOfMatch),
  listRooms: single(rooms.listRooms),
  streamOf: single(streamOf),

  guestBySecretHash: inSets(guests.guestsBySecretHash),
  guestByMoveCode: single(guests.guestByMoveCode),
  memberOf: inSets(members.membersOf),
  bannedFrom: single(members.bannedFrom),
  newestMembers: single(members.newestMembers),
  sanctionedIn: single(members.sanctionedIn),

  walletOf: inSets(walletsOf),
  unseenSettlements: inSets(unseenSettlements),
  betHistory: single(betHistory),
  biggestBets: single(biggestBets),
  leaderboard: single(leaderboard),
  proveBets: single(proveBets),

  seasonLeaders: single(fighters.seasonLeaders),
  seasonRowOf: single(fighters.seasonRowOf),
  beltOf: single(fighters.beltOf),
  pastSeasons: single(fighters.pastSeasons),
  careerOf: single(careerOf),

  listMatches: single(library.listMatches),
  summaryOf: single(library.summaryOf),
  replayOf: single(library.replayOf),
  withReplays: single(withReplays),
  seriesOfMatch: single(library.seriesOfMatch),
  unscoredReplays: single(library.unscoredReplays),
  picturesById: single(picturesById),
  libraryWeapons: single(library.libraryWeapons),
  listRecords: single(listRecords),
  weaponRecords: single(weaponRecords),
  meetingsOf: single(meetingsOf),
  tallyOf: single(tallyOf),
  listLessons: single(listLessons),
  listMeasurements: single(listMeasurements),

  runById: single(runs.runById),
  bestsOfGuest: single(runs.bestsOfGuest),
  runsOfGuest: single(runs.runsOfGuest),
  roundOfRun: single(runs.roundOfRun),
  choicesOfRun: single(runs.choicesOfRun),
  cardSetById: single(runs.cardSetById),
  dailyLeaders: single(runs.dailyLeaders),
  bettingOnRun: single(bettingOnRun),
  roundsHoldingStakesOf: single(roundsHoldingStakesOf),
  waitingRunStakes: single(waitingRunStakes),
};

const WRITES = {
  takeSlip: inSets(takeSlips, ROOM),
  markSeen: inSets(markSeen, ROOM),
  addMember: inSets(members.addMembers, ROOM),
  setMemberStatus: single(members.setMemberStatus, ROOM),
  announceMatch: single(matches.announceMatch, ROOM),
  lockMatch: single(matches.lockMatch, ROOM),
  finishMatch: single(matches.finishMatch, ROOM),
  cancelMatch: single(matches.cancelMatch, ROOM),
  payBets: single(payBets, ROOM),
  saveSeriesState: single(saveSeriesState, ROOM),
  abandonSeries: single(abandonSeries, ROOM),
  abandonAndUnstage: single(abandonAndUnstage, ROOM),
  saveEntrants: single(programme.saveEntrants, ROOM),
  addStaged: single(programme.addStaged, ROOM),
  removeStaged: single(programme.removeStaged, ROOM),
  configureStream: single(configureStream, ROOM),
  closeRoom: single(closeRoom, ROOM),
  // These only read, but have to come after every write to the room that was asked for before them.
  poolsOf: single(poolsOf, ROOM),
  unfinishedMatches: single(matches.unfinishedMatches, (room) => room),
  runningSeries: single(runningSeries, (room) => room),
  entrantsOf: single(programme.entrantsOf, (room) => room),
  latestDraw: single(latestDraw, (room) => room),
  stagedOf: single(programme.stagedOf, (room) => room),

  keepCardSet: single(runs.keepCardSet, RUNS),
  openDaily: single(runs.openDaily, RUNS),
  startRun: single(runs.startRun, RUNS),
  saveMove: single(runs.saveMove, RUNS),
  saveRound: single(runs.saveRound, RUNS),
  openRunMarket: single(openRunMarket, RUNS),

  admitGuest: inSets(guests.admitGuests, SITE),
  renameGuest: single(guests.renameGuest, SITE),
  offerMove: single(guests.offerMove, SITE),
  acceptMove: single(guests.acceptMove, SITE),
  openRoom: single(rooms.openRoom, SITE),
  configureRoom: single(rooms.configureRoom, SITE),
  configureUnlessStale: single(rooms.configureUnlessStale, SITE),
  renewInvitation: single(rooms.renewInvitation, SITE),
  clearDraw: single(clearDraw, SITE),
  startSeason: single(rooms.startSeason, SITE),
  startSeasonIfDue: single(rooms.startSeasonIfDue, SITE),
  saveAddress: single(site.saveAddress, SITE),
  setWeaponDealt: single(setWeaponDealt, SITE),
  siteSalt: single(site.siteSalt, SITE),
  checkWritable: single(site.checkWritable, SITE),
  expireReplays: single(expireReplays, SITE),
  deleteReplay: single(deleteReplay, SITE),
  keepPictures: single(keepPictures, SITE),
  saveDrama: single(library.saveDrama, SITE),
  saveTally: single(saveTally, SITE),
  saveLesson: single(saveLesson, SITE),
  saveMeasurement: single(saveMeasurement, SITE),
  takeLease: single(leases.takeLease, SITE),
  evict: single(leases.evict, SITE),
  agreeOnSecret: single(leases.agreeOnSecret, SITE),
  heartbeat: single(leases.heartbeat, () => HEARTBEATS),
  clusterState: single<void, leases.ClusterState>(leases.clusterState, () => HEARTBEATS),
};

export const OPERATIONS = { ...READS, ...WRITES };
type Operations = typeof OPERATIONS;

/**
 * Each write is all or nothing, and resolves once it is on disk. A read sees every write that has
 * resolved, and waits for none that has not.
 */
export type Store = {
  [Name in keyof Operations]: Operations[Name] extends Operation<infer Input, infer Output>
    ? (input: Input) => Promise<Output>
    : never;
};
