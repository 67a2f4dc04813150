import { once } from 'node:events';

/** Writes a line to standard output, waiting for a slow reader so that memory stays flat. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** The closing lines of a command's --help. */
export function example(...commands: string[]): string {
  const heading = commands.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...commands.map((command) => `  $ ${command}`)].join('\n');
}

/** Text from a file could otherwise break a line, or send the terminal commands. */
export const plain = (text: string): string => text.replaceAll(/\p{Cc}/gu, ' ');

/** Shows a line on a terminal until the next call. An empty one clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
