import pictures from './twemoji.json' with { type: 'json' };

const DRAWN = new Set(pictures.emoji.split(' '));

/** Keyboards add the variation selector or leave it out, and the picture is the same. */
export const isTwemoji = (emoji: string): boolean => DRAWN.has(emoji.replaceAll('\u{fe0f}', ''));
