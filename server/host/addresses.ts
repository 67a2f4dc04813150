import { networkInterfaces } from 'node:os';

export const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';
export const isLoopback = (host: string): boolean => /^(127\.|::1$|localhost$)/.test(host);

export const linkTo = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Where other machines might reach a server that listens here. In a container, they cannot. */
export function networkLinks(host: string, port: number): string[] {
  if (!isEverywhere(host)) return isLoopback(host) ? [] : [linkTo(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => linkTo(address, port));
}
