// Splits pasted text into rows and cells, and takes every e-mail address out of them.
import { CsvError, type InfoRecord, parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../input-error.ts';

export interface Cell {
  /** Empty if it held nothing, or only an e-mail address. */
  text: string;
  hadAddress: boolean;
}

export interface Row {
  /** Counts from 1. */
  line: number;
  cells: Cell[];
}

export interface Table {
  /** None is blank. */
  rows: Row[];
  /** The one between the cells of a row. */
  separator: string;
  /** One line such as `Lee, Ann; Ray, Bo`, split at its semicolons alone. */
  pairs?: Row[];
}

export const TAB = '\t';
/** Where two split as many rows, the earlier wins: a comma may be part of a name. */
const SEPARATORS = [';', ',', '，', '、', '،'];
const LINE_BREAK = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Excel's hint at the separator, Markdown's fence, and the rule under its table's headings. */
const LAYOUT_LINE = /^(sep=.|```\w*|\|[-:| ]+\|) *$/gim;
/** Word and phones curl the quotation marks round a cell as they are typed. */
const CURLED = /(?<=(?:^|[,;\t]) {0,9})[“„]([^“”„"\n]{1,200})[”“](?= {0,9}(?:$|[,;\t<]))/gm;
/** Between two people in `Ann <ann@example.org> Bo <bo@example.org>`. */
const AFTER_BRACKETED_ADDRESS = /(?<=\w>) +(?=[\p{L}"][^<>,;\t]{0,200}<)/gu;
/** Spaces, and what a copy from a web page leaves behind that looks like none. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
const WORD = /[^\s<>()[\],;|]+/g;
/** Also with a sign struck twice, or in the forms that East Asian keyboards give. */
const ADDRESS = /[^@＠﹫][@＠﹫]+[.．。｡]*[^@＠﹫.．。｡]+[.．。｡]+[^.．。｡]/;
/** What joins a name to the address after it, and to the one before it. */
const BEFORE_ADDRESS = /[\s<([,;:|–—-]{1,20}$/;
const AFTER_ADDRESS = /^[\s>)\],;:|–—-]+/;

const addressesIn = (typed: string) =>
  [...typed.matchAll(WORD)].filter(([word]) => ADDRESS.test(word));

/** Keeps what comes before an address, as in `Ann <ann@example.org>`, or else what follows it. */
function cellOf(typed: string): Cell {
  const [first, second] = addressesIn(typed);
  const text = first
    ? typed.slice(0, first.index).replace(BEFORE_ADDRESS, '') ||
      typed
        .slice(first.index + first[0].length, second?.index)
        .replace(AFTER_ADDRESS, '')
        .replace(BEFORE_ADDRESS, '')
    : typed;
  const unquoted = text.trim().replace(/^"([^"]*)"$/, '$1');
  return { text: BLANK.test(unquoted) ? '' : unquoted, hadAddress: first !== undefined };
}

export const isFilled = ({ text, hadAddress }: Cell): boolean => text !== '' || hadAddress;

function rowsOf(text: string, delimiter: string | string[]): Row[] {
  const rows: Row[] = [];
  let line = 1;
  function keep(record: string[], { lines }: InfoRecord): null {
    const cells = record.map(cellOf);
    if (cells.some(isFilled)) rows.push({ line, cells });
    line = lines + 1;
    return null;
  }
  try {
    const lenient = { ltrim: true, relax_quotes: true, relax_column_count: true };
    parse(text, { ...lenient, delimiter, record_delimiter: '\n', on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`Line ${line} has a quotation mark that is not closed.`, { cause: error });
  }
  return rows;
}

const splitRows = ({ rows }: Table): number =>
  rows.filter(({ cells }) => cells.filter(isFilled).length > 1).length;
const cellCount = ({ rows }: Table): number => rows.flatMap(({ cells }) => cells).length;

function readLine(text: string): Table {
  const table = { rows: rowsOf(text, SEPARATORS), separator: ',' };
  const parts = text.split(';').filter((part) => !BLANK.test(part));
  const commas = parts.map(
    (part) => part.replaceAll(/"[^"]*"/g, '').match(/,(?=\s*\S)/g)?.length ?? 0,
  );
  if (parts.length < 2 || !commas.includes(1) || commas.some((count) => count > 1)) return table;
  // Outlook writes `Lee, Ann <ann@example.org>; Ray, Bo <bo@example.org>`.
  const addressed = parts.every(
    (part) => addressesIn(part).length === 1 && part.trimEnd().endsWith('>'),
  );
  const paired = !commas.includes(0);
  if (addressed && paired) return { rows: rowsOf(text, ';'), separator: ';' };
  return addressed || paired ? { ...table, pairs: rowsOf(text, ';') } : table;
}

export function readTable(pasted: string): Table {
  const plain = pasted
    .replaceAll('\ufeff', '')
    .replaceAll(LINE_BREAK, '\n')
    .replaceAll(LAYOUT_LINE, '');
  // Where cells have straight quotation marks, curled ones are part of their text.
  const text = plain.includes('"') ? plain : plain.replaceAll(CURLED, '"$1"');
  const splitBy = (separator: string): Table => ({ rows: rowsOf(text, separator), separator });

  const lines = text.split('\n').filter((line) => !BLANK.test(line));
  if (lines.length > 1 && lines.every((line) => line.startsWith('|')))
    return { rows: rowsOf(text.replaceAll(/^\|/gm, ''), '|'), separator: '|' };
  const tabbed = splitBy(TAB);
  if (splitRows(tabbed) * 2 >= tabbed.rows.length) return tabbed;
  if (lines.length === 1) return readLine(text.replaceAll(AFTER_BRACKETED_ADDRESS, '; '));
  const candidates = [...(splitRows(tabbed) > 0 ? [tabbed] : []), ...SEPARATORS.map(splitBy)];
  return candidates.reduce((best, table) =>
    (splitRows(table) - splitRows(best) || cellCount(table) - cellCount(best)) > 0 ? table : best,
  );
}
