import { destination, type Level, type Logger, pino } from 'pino';

/** Lines that cannot be written are kept up to this size, and then dropped. */
const MAX_UNWRITTEN_BYTES = 1_000_000;

/** A line of JSON for each event, on standard output. A full disk or pipe there stops nothing else. */
export function openLog(level: Level | 'silent'): Logger {
  const output = destination({
    sync: true,
    maxLength: MAX_UNWRITTEN_BYTES,
    retryEAGAIN: () => false,
  });
  return pino(
    { level },
    output.on('error', () => {}),
  );
}
