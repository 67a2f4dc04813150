import type { Config } from '../config.ts';
import { isEverywhere, isLoopback, linkTo, networkLinks } from '../host/addresses.ts';
import type { RunningServer } from '../start.ts';

function waysIn({ host, publicUrl, publishedPort }: Config, port: number, here: string): string[] {
  if (publicUrl) return [`Others join at ${publicUrl.href}`];
  if (publishedPort) {
    return [`Others join on port ${publishedPort} of the machine that runs this container.`];
  }
  if (isLoopback(host)) {
    return ['Only this machine can reach it. To let others in, start it with --host 0.0.0.0.'];
  }
  const shared = networkLinks(host, port).filter((link) => link !== here);
  return shared.map((link) => `On its network it is at ${link}`);
}

/** The lines that a server prints once it is open. */
export function greeting(config: Config, { port, hostToken }: RunningServer): string[] {
  const { host, publicUrl, publishedPort } = config;
  const here = linkTo(isEverywhere(host) ? 'localhost' : host, publishedPort ?? port);
  // After the #, the token reaches no request line, and so no proxy's log and no referrer.
  const hostLink = `${publicUrl?.href ?? here}admin#${encodeURIComponent(hostToken)}`;
  return [
    `Emoji Ball Arena is open at ${here}`,
    `The host's link (keep it private): ${hostLink}`,
    ...waysIn(config, port, here),
  ];
}
