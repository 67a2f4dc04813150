import { Command } from 'commander';
import { counted } from '../../../shared/counted.ts';
import { type Flags, readPlace, SETTINGS } from '../../config.ts';
import type { Audit } from '../../store/betting/audit.ts';
import { settingOption } from '../arguments.ts';
import { example, print } from '../output.ts';

const audit = new Command('audit')
  .description('check that every coin is accounted for; safe while serving')
  .addOption(settingOption(SETTINGS.dataDir))
  .addOption(settingOption(SETTINGS.databaseUrl))
  .option('--json', 'print {ok, wallets, coins, problems}')
  .addHelpText('after', example('ball-arena ledger audit --data-dir ./data'))
  .action(async (flags: Flags & { json?: boolean }) => {
    const { readUpToDate } = await import('../../store/backups.ts');
    const { auditLedger } = await import('../../store/betting/audit.ts');
    const report = await readUpToDate(readPlace(flags, process.env), auditLedger);
    await print(flags.json ? JSON.stringify(report) : describe(report));
    if (!report.ok) process.exitCode = 1;
  });

export const ledger = new Command('ledger')
  .description('look into the record of coins')
  .addHelpText('after', example('ball-arena ledger audit'))
  .addCommand(audit);

function describe({ ok, wallets, coins, problems }: Audit): string {
  if (!ok) return ['The ledger does not add up.', ...problems].join('\n');
  return `Every coin is accounted for: ${counted(coins, 'coin')} in ${counted(wallets, 'wallet')}.`;
}
