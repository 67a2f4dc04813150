// Vite serves the page with hot reloading, and passes everything else to a server that runs from
// source and restarts on change.
import { createServer } from 'vite';
import { handOver } from '../bin/node-24.js';

const WATCHED = ['server', 'shared', 'assets'];
const SERVER_PATHS = String.raw`^/(api/|matchmake/|healthz|metrics|[^?]*\?sessionId=)`;

const port = process.env.PORT || '2567';
const vite = await createServer({
  base: '/',
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    proxy: { [SERVER_PATHS]: { target: `http://127.0.0.1:${port}`, ws: true } },
  },
  plugins: [
    { name: 'base-href', transformIndexHtml: () => [{ tag: 'base', attrs: { href: '/' } }] },
  ],
});
await vite.listen();

process.env.ARENA_PUBLIC_URL = vite.resolvedUrls.local[0];
console.log(`The page that reloads on change is at ${process.env.ARENA_PUBLIC_URL}`);
handOver(process.execPath, [
  ...WATCHED.map((folder) => `--watch-path=${folder}`),
  '--watch-preserve-output',
  'server/cli/main.ts',
  'serve',
  ...process.argv.slice(2),
]);
