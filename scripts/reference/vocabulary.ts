import type { z } from 'zod';
import { ACTIONS } from '../../shared/rules/actions/actions.ts';
import { SECTIONS } from '../../shared/rules/content.ts';
import { OPERATORS, READINGS } from '../../shared/rules/formula.ts';
import { SELECTORS } from '../../shared/rules/selectors.ts';
import { TRIGGERS } from '../../shared/rules/triggers.ts';
import { BUILT_IN_STATS } from '../../shared/sim/stats.ts';
import { packSchema } from './pack-schema.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const NAMED_FORMS: Record<string, string> = { amount: 'number or formula' };
const PLAIN_FORMS: Record<string, string> = {
  string: 'text',
  number: 'number',
  integer: 'whole number',
  boolean: 'true or false',
};

const code = (word: unknown): string => `\`${String(word)}\``;
const row = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n');
const summaries = (words: Record<string, { summary: string }>): string[][] =>
  Object.entries(words).map(([word, { summary }]) => [code(word), summary]);

/** Every word that a pack can use, from the tables that the engine itself runs on. */
export function vocabulary(): string {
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
    if (schema.items) return `list of ${formOf(schema.items as Schema)}s`.replace('texts', 'words');
    if (schema.properties) return code(`{ ${Object.keys(schema.properties).join(', ')} }`);
    if (schema.additionalProperties)
      return `by stat: ${formOf(schema.additionalProperties as Schema)}`;
    return 'const' in schema ? code(schema.const) : (PLAIN_FORMS[String(schema.type)] ?? '');
  }

  function fieldsOf(schema: Schema): string {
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

  return `${[
    '# Vocabulary',
    'Every word that a [pack](packs.md) can use. Fields in bold are required. `npm run reference` writes this page from the tables in `shared/rules/`.',
    '## Pieces',
    ...SECTIONS.flatMap((section) => [
      `### ${section}`,
      fieldsOf(field(pack, section).anyOf?.[0]?.items as Schema),
    ]),
    '## when',
    table(
      ['trigger', 'meaning'],
      [[code('{ every: N }'), 'Every N seconds.'], ...summaries(TRIGGERS)],
    ),
    '## if',
    'All that are given must hold.',
    fieldsOf(field(definitions.rule, 'if')),
    '## to',
    'A step may add `within: N`, to reach only those within N pixels.',
    table(['selector', 'meaning'], summaries(SELECTORS)),
    '## do',
    ...Object.entries(ACTIONS).flatMap(([name, { summary, to }]) => [
      `### ${name}`,
      `${summary} Without \`to\`, it is done to ${code(to)}.`,
      fieldsOf(field(definitions.step, name)),
    ]),
    '## Formulas',
    `A formula joins numbers, stats and these readings with ${Object.keys(OPERATORS).map(code).join(' ')}. Write \`other.\` or \`owner.\` before a name to read someone else's.`,
    table(['reading', 'meaning'], summaries(READINGS)),
    '## Built-in stats',
    table(['stat', 'starts at', 'range', 'meaning'], stats),
  ].join('\n\n')}\n`;
}
