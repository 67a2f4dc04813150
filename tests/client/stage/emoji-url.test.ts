import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { emojiUrl } from '../../../client/stage/emoji-url.ts';
import { twemoji } from '../../../scripts/twemoji-plugin.js';
import { tempFolder } from '../../fixtures/temp-folder.ts';

const BASE = 'https://example.org/arena/';
vi.stubGlobal('document', { baseURI: BASE });

test('every kind of emoji, however it is typed, has its file under the page’s own path', () => {
  const dir = tempFolder();
  twemoji().writeBundle({ dir });
  const built = new Set(readdirSync(join(dir, 'emoji')).map((file) => `${BASE}emoji/${file}`));
  const typed = ['😀', '🗡️', '🗡', '7️⃣', '©️', '🇧🇷', '👍🏽', '🧑‍🍳', '🏳️‍🌈', '🏳‍🌈', '❤️‍🔥', '👁️‍🗨️'];
  expect(typed.filter((emoji) => !built.has(emojiUrl(emoji)))).toEqual([]);
});

test('text that is no emoji cannot lead anywhere else', () => {
  expect(emojiUrl('//a')).toBe(`${BASE}emoji/2f-2f-61.svg`);
});
