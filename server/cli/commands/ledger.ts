import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../../../shared/input-error.ts';
import { type Flags, readSetting, SETTINGS } from '../../config.ts';
import type { Audit } from '../../store/audit.ts';
import { example, print } from '../output.ts';
import { settingOption } from '../setting-option.ts';

const audit = new Command('audit')
  .description('check that every coin is accounted for; safe while serving')
  .addOption(settingOption(SETTINGS.dataDir))
  .option('--json', 'print {ok, wallets, coins, problems}')
  .addHelpText('after', example('ball-arena ledger audit --data-dir ./data'))
  .action(async (flags: Flags & { json?: boolean }) => {
    const report = await auditFolder(readSetting('dataDir', flags, process.env));
    await print(flags.json ? JSON.stringify(report) : describe(report));
    if (!report.ok) process.exitCode = 1;
  });

export const ledger = new Command('ledger')
  .description('look into the record of coins')
  .addHelpText('after', example('ball-arena ledger audit'))
  .addCommand(audit);

async function auditFolder(dataDir: string): Promise<Audit> {
  const { databaseFile, openSqlite } = await import('../../store/sqlite.ts');
  const { auditLedger } = await import('../../store/audit.ts');
  const file = databaseFile(dataDir);
  if (!existsSync(file)) throw new InputError(`There is no ledger in ${dataDir}.`);
  try {
    await using db = openSqlite(file);
    // One transaction, so that a running server's commits fall wholly before or after it.
    return await db.transaction().execute(auditLedger);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${(error as Error).message}.`, { cause: error });
  }
}

function describe({ ok, wallets, coins, problems }: Audit): string {
  if (!ok) return ['The ledger does not add up.', ...problems].join('\n');
  const count = (n: number, noun: string) =>
    `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
  return `Every coin is accounted for: ${count(coins, 'coin')} in ${count(wallets, 'wallet')}.`;
}
