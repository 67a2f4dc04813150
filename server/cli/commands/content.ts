import { Command } from 'commander';
import { example } from '../output.ts';

const list = new Command('list')
  .description('the weapons, items, statuses and cards, and what each does')
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--json', 'print {weapons, items, statuses, cards}, each a list of {id, name, text}')
  .addHelpText('after', example('ball-arena content list'))
  .action(async ({ pack, json = false }: { pack?: string; json?: boolean }) => {
    const { loadCatalogWith } = await import('../../content/pack-on-disk.ts');
    const { printContent } = await import('../content-listing.ts');
    await printContent(await loadCatalogWith(pack), json);
  });

export const content = new Command('content')
  .description('look at weapons, items, statuses and cards')
  .addHelpText('after', example('ball-arena content list --json'))
  .addCommand(list);
