import { expect, test } from 'vitest';
import { splitEmoji } from '../../shared/emoji.ts';
import pictures from '../../shared/content/twemoji.json' with { type: 'json' };

test.each([
  ['Ana 🇧🇷🇵🇹!', ['Ana ', '🇧🇷', '', '🇵🇹', '!']],
  ['👩🏽‍🚀x1️⃣2', ['', '👩🏽‍🚀', 'x', '1️⃣', '2']],
  ['Acme™ ★ #1 ©️', ['Acme™ ★ #1 ', '©️', '']],
])('%s is split at its emoji', (text, pieces) => expect(splitEmoji(text)).toEqual(pieces));

test('every picture of several code points that Twemoji draws is found whole', () => {
  const joined = pictures.emoji.split(' ').filter((emoji) => /^.{2,}$/u.test(emoji));
  expect(joined.length).toBeGreaterThan(2000);
  expect(joined.filter((emoji) => splitEmoji(emoji)[1] !== emoji)).toEqual([]);
});
