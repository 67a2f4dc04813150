import { Command } from 'commander';
import { InputError } from '../../../shared/input-error.ts';
import { type Flags, packsFolder, readPlace, readSetting, SETTINGS } from '../../config.ts';
import { settingOption } from '../arguments.ts';
import { example } from '../output.ts';

const onStore = (name: string) =>
  new Command(name)
    .addOption(settingOption(SETTINGS.dataDir))
    .addOption(settingOption(SETTINGS.databaseUrl));
const load = () => import('../backing-up.ts');

function placesIn(flags: Flags) {
  const place = readPlace(flags, process.env);
  const packs = readSetting('packs', flags, process.env);
  return [place, packsFolder({ ...place, packs })] as const;
}

export const backup = onStore('backup')
  .description('copy the whole store and the packs into one new file; safe while serving')
  .argument('<file>')
  .addOption(settingOption(SETTINGS.packs))
  .addHelpText('after', example('ball-arena backup arena-monday.backup'))
  .action(async (file: string, flags: Flags) => {
    await (await load()).runBackup(file, ...placesIn(flags));
  });

export const restore = onStore('restore')
  .description('fill an empty store from a backup, and bring its packs back')
  .argument('<file>')
  .addOption(settingOption(SETTINGS.packs))
  .addHelpText('after', example('ball-arena restore arena-monday.backup --data-dir ./restored'))
  .action(async (file: string, flags: Flags) => {
    await (await load()).runRestore(file, ...placesIn(flags));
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
    await (await load()).runMove({ dataDir, databaseUrl });
  });
