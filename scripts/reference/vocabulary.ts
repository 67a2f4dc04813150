import { type Block, vocabulary } from '../../shared/content/vocabulary.ts';

const row = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function markdownOf(block: Block): string {
  if (typeof block === 'string') return block;
  if ('title' in block) return `${'#'.repeat(block.level)} ${block.title}`;
  return [block.head, block.head.map(() => '---'), ...block.rows].map(row).join('\n');
}

export const vocabularyPage = (): string =>
  `${[
    '# Vocabulary',
    'Every word that a [pack](packs.md) can use. Fields in bold are required. `npm run reference` writes this page from the tables in `shared/engine/rules/`.',
    ...vocabulary().map(markdownOf),
  ].join('\n\n')}\n`;
