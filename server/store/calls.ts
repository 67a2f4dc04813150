// Runs a group of calls to the store in one transaction.
import { type Transactions, UnconfirmedCommit } from './connections/transactions.ts';
import { type Operation, OPERATIONS, type Store } from './operations.ts';
import { checkLease, type Lease } from './rooms/leases.ts';
import type { Database } from './tables.ts';

export interface Call {
  name: keyof Store;
  input: unknown;
  /** Without which a write must fail. */
  lease?: Lease;
}

/** A store whose every operation is handed to `send`. */
export function storeThrough(send: (call: Call) => Promise<unknown>): Store {
  const names = Object.keys(OPERATIONS) as Call['name'][];
  const methods = names.map((name) => [name, (input: unknown) => send({ name, input })]);
  return Object.fromEntries(methods) as Store;
}

const operationOf = ({ name }: Call) => OPERATIONS[name] as Operation<unknown>;
const roomOf = ({ input }: Call) => (input as { room?: string } | undefined)?.room;

/** None for a read. */
export const scopeOf = (call: Call): string | undefined => operationOf(call).scope?.(call.input);
export const runsInSets = (call: Call): boolean => operationOf(call).inSets;

/** A lease changes hands under its room's lock, so no takeover falls between its check and the commit. */
const locksOf = (call: Call): string[] =>
  [scopeOf(call), roomOf(call), call.lease?.room].filter((name) => name !== undefined);

/** Each step is one call, or a set. A set never reaches past a write to its scope that runs alone.
 * It may pass another set, since none changes another's answers. */
function stepsOf(calls: Call[]): Call[][] {
  const stretches = new Map<string | undefined, number>();
  const steps = Map.groupBy(calls, (call, i) => {
    const scope = scopeOf(call);
    if (runsInSets(call))
      return [stretches.get(scope), call.name, roomOf(call), call.lease?.epoch].join();
    if (scope !== undefined) stretches.set(scope, i);
    return i;
  });
  return [...steps.values()];
}

async function perform(db: Database, calls: Call[]): Promise<unknown[]> {
  const answers = new Map<Call, unknown>();
  for (const step of stepsOf(calls)) {
    const [first] = step as [Call];
    if (first.lease && scopeOf(first) !== undefined) await checkLease(db, first.lease);
    const inputs = step.map(({ input }) => input);
    const results = await operationOf(first).run(db, inputs, roomOf(first) ?? '');
    step.forEach((call, i) => answers.set(call, results[i]));
  }
  return calls.map((call) => answers.get(call));
}

/** A failure that took this long was no one call's fault, and each would wait as long again. */
const STALL_MS = 2000;

export type Answer = { value: unknown } | { error: unknown };

/** The calls are all reads, or all writes. One that fails takes no other with it. */
export async function answerCalls(transactions: Transactions, calls: Call[]): Promise<Answer[]> {
  const work = (db: Database) => perform(db, calls);
  const writes = calls.some((call) => scopeOf(call) !== undefined);
  const start = performance.now();
  try {
    const values = await (writes
      ? transactions.write(calls.flatMap(locksOf), work)
      : transactions.read(work));
    return values.map((value) => ({ value }));
  } catch (error) {
    // Failures are rare, so finding the one at fault afterwards beats a savepoint for each.
    const scopes = [...Map.groupBy(calls, scopeOf).values()];
    const parts = scopes.length > 1 ? scopes : calls.map((call) => [call]);
    const stalled = scopes.length === 1 && performance.now() - start > STALL_MS;
    if (parts.length === 1 || stalled || error instanceof UnconfirmedCommit)
      return calls.map(() => ({ error }));
    const answers = new Map<Call, Answer | undefined>();
    for (const part of parts)
      (await answerCalls(transactions, part)).forEach((answer, i) =>
        answers.set(part[i] as Call, answer),
      );
    return calls.map((call) => answers.get(call) ?? { error });
  }
}
