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
