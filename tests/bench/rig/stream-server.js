// A program: the built server, with its argument in place of Twitch. It prints its port.
import { readConfig } from '../../../dist/server/config.js';
import { startServer } from '../../../dist/server/start.js';

const server = await startServer(readConfig({}, process.env), { twitchAt: process.argv[2] });
process.on('SIGTERM', () => void server.stop().then(() => process.exit()));
console.log(String(server.port));
