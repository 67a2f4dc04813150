import { readdirSync } from 'node:fs';
import { packSchema } from '../../shared/content/pack-schema.ts';
import { vocabularyPage } from './vocabulary.ts';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A server needs to know what Twemoji draws without having its pictures. */
function drawnEmoji(): string {
  const folder = new URL('dist/svg/', import.meta.resolve('@discordapp/twemoji/package.json'));
  const emoji = readdirSync(folder)
    .toSorted()
    .map((file) =>
      file
        .replaceAll('-fe0f', '')
        .split('-')
        .map((hex) => Number.parseInt(hex, 16)),
    )
    .map((points) => String.fromCodePoint(...points));
  return json({ emoji: emoji.join(' ') });
}

/** Committed files that `npm run reference` writes. A test fails when one is stale. */
export const GENERATED: Record<string, () => string> = {
  'assets/pack.schema.json': () => json(packSchema()),
  'docs/vocabulary.md': vocabularyPage,
  'shared/content/twemoji.json': drawnEmoji,
};
