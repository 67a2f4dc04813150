// A browser's tabs share a cookie, but a socket that opened before the cookie was set does not have it.
const channelFor = (base: string) => new BroadcastChannel(`tickets ${new URL('.', base).href}`);

/** Passes a ticket to every room that this browser has open. */
export function shareTicket(base: string, ticket: string): void {
  const channel = channelFor(base);
  channel.postMessage(ticket);
  channel.close();
}

/** Gives the function that stops listening. */
export function onSharedTicket(base: string, listener: (ticket: string) => void): () => void {
  const channel = channelFor(base);
  channel.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data));
  return () => channel.close();
}
