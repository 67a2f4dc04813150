import { Command } from 'commander';
import { type Flags, readConfig, SETTINGS } from '../../config.ts';
import { settingOption } from '../arguments.ts';
import { greeting } from '../greeting.ts';
import { example, print } from '../output.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_PATIENCE_MS = 8500;
/** The last comes when the terminal is closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const serve = new Command('serve')
  .description('host the arena and print its links')
  .addHelpText('after', example('ball-arena serve --host 0.0.0.0 --port 3000'))
  .action(async (flags: Flags) => {
    const config = readConfig(flags, process.env);
    const { startServer } = await import('../../start.ts');
    const { nameOf } = await import('../../store/connections/place.ts');
    const server = await startServer(config);

    // The listeners stay, since under npm one Ctrl-C arrives twice and the second must not kill.
    const asked = new Promise((resolve) => {
      for (const signal of STOP_SIGNALS) process.on(signal, resolve);
    });
    const { log } = server;
    // A promise that one room forgot must not close the others.
    process.on('unhandledRejection', (error) => log.error(error, 'A failure went unhandled'));
    await print(greeting({ ...config, host: server.host }, server).join('\n'));
    // At a terminal, the greeting has said it all.
    const milestone = process.stdout.isTTY ? 'debug' : 'info';
    log[milestone]({ port: server.port, store: nameOf(config) }, 'Started');
    log[milestone]({ signal: await asked }, 'Stopping');
    setTimeout(() => {
      log.error('Stopping took too long. The next start settles what is left');
      process.exit(1);
    }, STOP_PATIENCE_MS);
    await server.stop();
    process.exit();
  });
for (const setting of Object.values(SETTINGS)) serve.addOption(settingOption(setting));
