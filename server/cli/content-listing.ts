import type { Content, Piece } from '../../shared/rules/content.ts';
import { describe } from '../../shared/rules/describe.ts';
import { plain, print } from './output.ts';

export async function printContent(content: Content, json: boolean): Promise<void> {
  const entriesOf = (pieces: Piece[]) =>
    pieces.map((piece) => ({ id: piece.id, name: piece.name, text: describe(piece, content) }));
  const listing = {
    weapons: entriesOf(content.weapons),
    items: entriesOf(content.items),
    statuses: entriesOf(content.statuses),
    cards: entriesOf([]),
  };
  if (json) return print(JSON.stringify(listing));

  for (const [section, entries] of Object.entries(listing)) {
    const width = Math.max(...entries.map(({ id }) => id.length));
    await print(`${section} (${entries.length})`);
    for (const { id, name, text } of entries)
      await print(plain(`  ${id.padEnd(width)}  ${name}: ${text}`));
  }
}
