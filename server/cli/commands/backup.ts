import { Command } from 'commander';
import { InputError } from '../../../shared/input-error.ts';
import { type Flags, readPlace, SETTINGS } from '../../config.ts';
import { example, print } from '../output.ts';
import { settingOption } from '../setting-option.ts';

const onStore = (name: string) =>
  new Command(name)
    .addOption(settingOption(SETTINGS.dataDir))
    .addOption(settingOption(SETTINGS.databaseUrl));
const loadBackups = () => import('../../store/backups.ts');
const rows = (count: number) => `${count.toLocaleString('en')} rows`;

export const backup = onStore('backup')
  .description('copy the whole store into one new file; safe while serving')
  .argument('<file>')
  .addHelpText('after', example('ball-arena backup arena-monday.backup'))
  .action(async (file: string, flags: Flags) => {
    const count = await (await loadBackups()).backUp(readPlace(flags, process.env), file);
    await print(`Backed up ${rows(count)} to ${file}.`);
  });

export const restore = onStore('restore')
  .description('fill an empty store from a backup')
  .argument('<file>')
  .addHelpText('after', example('ball-arena restore arena-monday.backup --data-dir ./restored'))
  .action(async (file: string, flags: Flags) => {
    const count = await (await loadBackups()).restore(file, readPlace(flags, process.env));
    await print(`Restored ${rows(count)} from ${file}.`);
  });

export const moveToPostgres = onStore('move-to-postgres')
  .description("copy the data folder's store into an empty PostgreSQL database")
  .addHelpText(
    'after',
    example('ball-arena move-to-postgres --database-url postgres://arena@localhost/arena'),
  )
  .action(async (flags: Flags) => {
    const { dataDir, databaseUrl } = readPlace(flags, process.env);
    if (!databaseUrl) throw new InputError('Say where to with --database-url or DATABASE_URL.');
    const count = await (await loadBackups()).moveToPostgres({ dataDir, databaseUrl });
    await print(`Copied ${rows(count)}. From now on, start the server with DATABASE_URL set.`);
  });
