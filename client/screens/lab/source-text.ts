// Recipes written as their files write them, ready to paste over the old entry.
import { type SoundRecipe, SOUNDS } from '../../audio/recipes.ts';
import type { Effect } from '../../juice/effects.ts';

const inBraces = (fields: object, write: (key: string, value: unknown) => string): string =>
  `{ ${Object.entries(fields)
    .map(([key, value]) => write(key, value))
    .join(', ')} }`;

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'string' ? `'${value}'` : String(value);
}

export const effectsSource = (name: string, effects: readonly Effect[]): string =>
  [
    `  ${name}: [`,
    ...effects.map(
      (effect) => `    ${inBraces(effect, (key, value) => `${key}: ${literal(value)}`)},`,
    ),
    '  ],',
  ].join('\n');

const member = (key: string, value: unknown): string => `"${key}": ${JSON.stringify(value)}`;

export const soundSource = (name: string, { layers, ...settings }: SoundRecipe): string =>
  [
    `  "${name}": {`,
    ...Object.entries(settings).map(([key, value]) => `    ${member(key, value)},`),
    '    "layers": [',
    layers.map((layer) => `      ${inBraces(layer, member)}`).join(',\n'),
    '    ]',
    // JSON wants a comma after every entry but the last.
    name === Object.keys(SOUNDS).at(-1) ? '  }' : '  },',
  ].join('\n');
