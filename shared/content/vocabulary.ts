import type { z } from 'zod';
import { ACTIONS } from '../engine/rules/actions/actions.ts';
import { PLACES } from '../engine/rules/actions/places.ts';
import { ALL_SECTIONS } from '../engine/rules/content.ts';
import { OPERATORS, READINGS } from '../engine/rules/formula.ts';
import { SELECTORS } from '../engine/rules/selectors.ts';
import { TRIGGERS } from '../engine/rules/triggers.ts';
import { BUILT_IN_STATS } from '../engine/stats.ts';
import { packSchema } from './pack-schema.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** A paragraph, a heading or a table. Text marks `code` and **bold** as Markdown does. */
export type Block = string | { title: string; level: 2 | 3 } | { head: string[]; rows: string[][] };

const NAMED_FORMS: Record<string, string> = { amount: 'number or formula' };
const PLAIN_FORMS: Record<string, string> = {
  string: 'text',
  number: 'number',
  integer: 'whole number',
  boolean: 'true or false',
};

const code = (word: unknown): string => `\`${String(word)}\``;
const table = (head: string[], rows: string[][]): Block => ({ head, rows });
const heading = (title: string, level: 2 | 3 = 2): Block => ({ title, level });
const summaries = (words: Record<string, { summary: string }>): string[][] =>
  Object.entries(words).map(([word, { summary }]) => [code(word), summary]);

/** Every word that a pack can use, from the tables that the engine itself runs on. */
export function vocabulary(): Block[] {
  const pack = packSchema();
  const definitions = pack.definitions as Record<string, Schema>;
  const field = (schema: Schema | undefined, name: string) => schema?.properties?.[name] as Schema;
  const referenceIn = (schema: Schema) =>
    (schema.$ref ?? (schema.allOf?.[0] as Schema | undefined)?.$ref)?.split('/').at(-1);

  function formOf(schema: Schema): string {
    const name = referenceIn(schema);
    if (name?.startsWith('__')) return formOf(definitions[name] ?? {});
    if (name) return NAMED_FORMS[name] ?? name;
    if (schema.enum) return schema.enum.map(code).join(', ');
    if (schema.anyOf) return schema.anyOf.map(formOf).join(', or ');
    if (schema.minItems === 2 && schema.maxItems === 2) return 'pair';
    if (schema.items) return `list of ${formOf(schema.items as Schema)}s`.replace('texts', 'words');
    if (schema.properties) return code(`{ ${Object.keys(schema.properties).join(', ')} }`);
    if (schema.additionalProperties)
      return `by stat: ${formOf(schema.additionalProperties as Schema)}`;
    return 'const' in schema ? code(schema.const) : (PLAIN_FORMS[String(schema.type)] ?? '');
  }

  function fieldsOf(schema: Schema): Block {
    const { properties, required = [] } = schema;
    if (!properties) return `Takes: ${formOf(schema)}.`;
    const rows = Object.entries(properties as Record<string, Schema>).map(([name, inner]) => [
      required.includes(name) ? `**${code(name)}**` : code(name),
      formOf(inner),
      inner.description ?? '',
    ]);
    return table(['field', 'takes', 'meaning'], rows);
  }

  const stats = Object.entries(BUILT_IN_STATS).map(([name, { start, low, high, summary }]) => [
    code(name),
    String(start),
    `${low} to ${high}`,
    summary,
  ]);

  return [
    heading('Pieces'),
    ...ALL_SECTIONS.flatMap((section) => [
      heading(section, 3),
      fieldsOf(field(pack, section).anyOf?.[0]?.items as Schema),
    ]),
    heading('Parts'),
    'What stands in an arena or on a course. Lengths are pixels, and a point is `[x, y]`.',
    ...(definitions.part?.oneOf ?? []).flatMap(({ description = '', ...part }) => [
      heading(String(field(part, 'kind').const), 3),
      description,
      fieldsOf(part),
    ]),
    heading('when'),
    table(
      ['trigger', 'meaning'],
      [[code('{ every: N }'), 'Every N seconds.'], ...summaries(TRIGGERS)],
    ),
    heading('if'),
    'All that are given must hold.',
    fieldsOf(field(definitions.rule, 'if')),
    heading('to'),
    'A step may add `within: N`, to reach only those within N pixels.',
    table(['selector', 'meaning'], summaries(SELECTORS)),
    heading('do'),
    ...Object.entries(ACTIONS).flatMap(([name, { summary, to }]) => [
      heading(name, 3),
      `${summary} Without \`to\`, it is done to ${code(to)}.`,
      fieldsOf(field(definitions.step, name)),
    ]),
    heading('Places'),
    table(['place', 'meaning'], summaries(PLACES)),
    heading('Formulas'),
    `A formula joins numbers, stats and these readings with ${Object.keys(OPERATORS).map(code).join(' ')}. \`floor(x)\` rounds down, and \`floor(x, 5)\` to a multiple of 5. A minus sign binds before \`**\`, so \`-2 ** 2\` is 4. Write \`other.\` or \`owner.\` before a name to read someone else's.`,
    table(['reading', 'meaning'], summaries(READINGS)),
    heading('Built-in stats'),
    table(['stat', 'starts at', 'range', 'meaning'], stats),
  ];
}
