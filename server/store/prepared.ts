import { type Compilable, type CompiledQuery, type QueryResult, sql } from 'kysely';
import type { Database } from './tables.ts';

/** No value that is really stored starts with this. */
const BLANK = '\0';
const blanks = new Proxy({}, { get: (_, name) => BLANK + String(name) });
/** Comes out as `?` or `$1`, and so tells the two databases' SQL apart. */
const PARAMETER = sql`${0}`;
const dialects = new WeakMap<Database, string>();

/**
 * For a query that runs for every bet: building it costs far more than running it, so that is done
 * once. `build` is given blanks, which it may pass on as values but must not look at or work with.
 */
export function prepared<Input extends object, Row>(
  build: (db: Database, input: Input) => Compilable<Row>,
): (db: Database, input: Input) => Promise<QueryResult<Row>> {
  const byDialect = new Map<string, CompiledQuery<Row>>();
  return (db, input) => {
    const dialect = dialects.get(db) ?? PARAMETER.compile(db).sql;
    dialects.set(db, dialect);
    const query = byDialect.get(dialect) ?? build(db, blanks as Input).compile();
    byDialect.set(dialect, query);
    const parameters = query.parameters.map((value) =>
      typeof value === 'string' && value.startsWith(BLANK)
        ? input[value.slice(BLANK.length) as keyof Input]
        : value,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
