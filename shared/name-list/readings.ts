// Reads names as people paste them: a list, one line of them, or cells from a spreadsheet.
import { InputError } from '../input-error.ts';
import { MAX_NAME_LENGTH, tidyName } from '../names.ts';
import { oneLine } from '../one-line.ts';
import { headingsAt, isTitle, mayBeSomebody, nameColumns } from './headings.ts';
import { type Cell, isFilled, readTable, type Row, TAB, type Table } from './table.ts';

export const MAX_PASTE_LENGTH = 200_000;

/** One way to take a paste. A name that comes twice is two people. */
export interface Reading {
  /** `lines`, `cells`, `pairs`, `column-2` or `column-1+2`; then `-headed` if the first line is dropped on a guess. */
  id: string;
  label: string;
  names: string[];
  /** In words, such as "e-mail addresses". */
  leftOut: string[];
  /** Its heading does not say that the column holds names. */
  doubtful?: boolean;
  /** Why it cannot be used, if it cannot. */
  problem?: string;
}

/** A reading whose names have yet to be checked. */
interface Draft extends Omit<Reading, 'names' | 'problem'> {
  items: (Cell & { line: number })[];
}

const BULLET = /^([-*•]|\d+[.)])\s+(?=\S)/;
const LETTER = /[\p{L}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
const DATE_TIME_OR_LINK = /^(\d{1,4}[-/.]\d{1,2}[-/.]\d|\d{1,2}:\d\d|https?:\/\/)/;
const TICK = /^(yes|no|true|false)$/i;
const TOTALS = /^(grand )?totals?:?$/i;
const QUOTED_LENGTH = 30;
/** A wide sheet with no headings would otherwise offer dozens of readings. */
const MOST_COLUMNS_OFFERED = 8;

const mayBeName = (cell: Cell | undefined): boolean =>
  cell !== undefined &&
  LETTER.test(cell.text) &&
  !DATE_TIME_OR_LINK.test(cell.text) &&
  !TICK.test(cell.text);

const quoted = (text: string): string => `“${oneLine(text, QUOTED_LENGTH)}”`;

/** The columns in which `holds` is true of the cells that have something in them. */
function columnsWhere(rows: Row[], holds: (cells: Cell[]) => boolean): number[] {
  const columns: Cell[][] = [];
  for (const { cells } of rows)
    cells.forEach((cell, i) => (cell.text || cell.hadAddress) && (columns[i] ??= []).push(cell));
  return columns.flatMap((cells, i) => (holds(cells) ? i : []));
}

/** The columns that hold words, as opposed to addresses, numbers or dates, if there are any. */
function textColumns(rows: Row[]): number[] {
  const wordy = columnsWhere(rows, (cells) => cells.filter(mayBeName).length * 2 >= cells.length);
  return wordy.length > 0 ? wordy : columnsWhere(rows, (cells) => cells.some(({ text }) => text));
}

/** A name from each row, made of these columns. */
function byColumns(rows: Row[], columns: number[], glue = ' '): Pick<Draft, 'items' | 'leftOut'> {
  const used = new Map(columns.map((column, place) => [column, place]));
  const items = rows.map(({ line, cells }) => {
    // It goes by the row's own cells, since one long row can make thousands of columns.
    const parts = cells
      .map(({ text }, column) => ({ text, place: used.get(column) ?? -1 }))
      .filter(({ text, place }) => text && place >= 0)
      .toSorted((a, b) => a.place - b.place)
      .map(({ text }) => text);
    return { line, text: parts.join(glue), hadAddress: cells.some((cell) => cell.hadAddress) };
  });
  const others = columnsWhere(rows, (cells) => cells.some(({ text }) => text))
    .filter((column) => !used.has(column))
    .map((column) => column + 1);
  const leftOut = `${others.length > 1 ? 'columns' : 'column'} ${others.join(', ')}`;
  return { items, leftOut: others.length > 0 ? [leftOut] : [] };
}

function ofColumns(rows: Row[], columns: number[], headings?: Row): Draft {
  const numbers = columns.map((column) => column + 1);
  const titles = columns.flatMap((column) => headings?.cells[column]?.text || []);
  const title = titles.length > 0 ? titles.map(quoted).join(' and ') : `Column ${numbers.join()}`;
  return { id: `column-${numbers.join('+')}`, label: title, ...byColumns(rows, columns) };
}

function ofCells(rows: Row[]): Draft {
  const items = rows.flatMap(({ line, cells }) =>
    cells.flatMap((cell) => (cell.text ? { ...cell, line } : [])),
  );
  return { id: 'cells', label: 'Several names a line', items, leftOut: [] };
}

function ofLines({ rows, separator }: Table): Draft {
  const glue = separator === TAB || separator === '|' ? ' ' : `${separator} `;
  return { id: 'lines', label: 'One name a line', ...byColumns(rows, textColumns(rows), glue) };
}

/** With nothing to say which column holds the names, the first of text is offered, and each full one. */
function withoutHeadings(table: Table): Draft[] {
  const { rows } = table;
  const columns = textColumns(rows);
  if (columns.length <= 1) return [ofLines(table)];
  const each = columns
    .filter((column, i) => i === 0 || rows.every(({ cells }) => cells[column]?.text))
    .slice(0, MOST_COLUMNS_OFFERED)
    .map((column) => ofColumns(rows, [column]));
  return [...each, ofLines(table), ofCells(rows)];
}

function underHeadings(headings: Row, below: Row[]): Draft[] {
  const hasTotals = headings.cells.length > 1 && TOTALS.test(below.at(-1)?.cells[0]?.text ?? '');
  const rows = hasTotals ? below.slice(0, -1) : below;
  if (rows.length === 0) throw new InputError('That list has headings and totals, but no names.');
  const wordy = textColumns(rows);
  const named = nameColumns(headings, wordy);
  const offered = named.length > 0 ? named : wordy.map((column) => [column]);
  const leftOut =
    headings.line === 1 ? 'the heading' : `all down to the heading on line ${headings.line}`;
  return offered
    .slice(0, MOST_COLUMNS_OFFERED)
    .map((columns) => ofColumns(rows, columns, headings))
    .map((draft) => ({
      ...draft,
      doubtful: named.length === 0,
      leftOut: [leftOut, ...(hasTotals ? ['the totals'] : []), ...draft.leftOut],
    }));
}

/** One line is a list of names, unless an address or a spreadsheet's number makes it one person's row. */
function isListOnOneLine({ rows: [row, second], separator }: Table): boolean {
  const isName = (cell: Cell) =>
    cell.text ? separator !== TAB || mayBeName(cell) : !cell.hadAddress;
  return row !== undefined && second === undefined && row.cells.every(isName);
}

function draftsOf(table: Table): Draft[] {
  const { rows } = table;
  if (isListOnOneLine(table)) {
    const pairs = table.pairs && {
      ...ofCells(table.pairs),
      id: 'pairs',
      label: 'Between semicolons',
    };
    return [...(pairs ? [pairs] : []), ofCells(rows)];
  }
  const at = headingsAt(rows);
  const headings = rows[at];
  if (headings) {
    const isOneColumn = rows.every(({ cells }) => cells.filter(isFilled).length <= 1);
    // There, only a heading such as "Name" on the first line is surely nobody's name.
    const mayBeNames = isOneColumn && (at > 0 || mayBeSomebody(headings));
    return [
      ...underHeadings(headings, rows.slice(at + 1)),
      ...(mayBeNames ? [ofLines(table)] : []),
    ];
  }

  const [first, ...rest] = rows;
  const untitled = rows.filter((row) => !isTitle(row));
  if (first && isTitle(first) && untitled.length > 0) {
    const below = draftsOf({ ...table, rows: untitled });
    const titles = 'lines that end in a colon';
    return below.map((draft) => ({ ...draft, leftOut: [titles, ...draft.leftOut] }));
  }

  // Words at the top of a column of addresses or numbers may be a heading that is not known here.
  const wordless = columnsWhere(rest, (cells) => !cells.some(mayBeName));
  const drafts = withoutHeadings(table);
  const isTable = rest.some(({ cells }) => cells.some(mayBeName));
  if (!first || !isTable || !wordless.some((column) => mayBeName(first.cells[column])))
    return drafts;
  const headed = underHeadings(first, rest).map((draft) => ({
    ...draft,
    id: `${draft.id}-headed`,
    label: `Under ${draft.label}`,
  }));
  return [...headed, ...drafts];
}

function problemWith({ line, text, hadAddress }: Draft['items'][number]): string {
  if (text) {
    const limit = `1 to ${MAX_NAME_LENGTH} printable characters`;
    return `Line ${line}, ${quoted(text)}, is not a name of ${limit}.`;
  }
  const fault = hadAddress ? 'an e-mail address, but no name' : 'no name';
  return `Line ${line} has ${fault}. Add one, or delete the line.`;
}

function checked({ items, ...reading }: Draft): Reading {
  const bulleted = items.filter(({ text }) => BULLET.test(text)).length * 2 > items.length;
  const names = items.map(({ text }) => tidyName(bulleted ? text.replace(BULLET, '') : text));
  const faulty = items[names.indexOf(undefined)];
  return {
    ...reading,
    names: names.filter((name) => name !== undefined),
    ...(faulty && { problem: problemWith(faulty) }),
  };
}

/** Every way in which a paste can be read. */
export function readingsOf(pasted: string): Reading[] {
  if (pasted.length > MAX_PASTE_LENGTH) {
    throw new InputError(`A list has ${MAX_PASTE_LENGTH.toLocaleString('en')} characters at most.`);
  }
  const table = readTable(pasted);
  if (table.rows.length === 0) throw new InputError('Paste at least one name.');
  const hadAddress = table.rows.some(({ cells }) => cells.some((cell) => cell.hadAddress));
  const addresses = hadAddress ? ['e-mail addresses'] : [];
  const readings = draftsOf(table).map(checked);
  if (readings.length === 0) throw new InputError('That list has e-mail addresses, but no names.');
  return readings.map((reading) => ({ ...reading, leftOut: [...addresses, ...reading.leftOut] }));
}

/** The reading to take without asking, if there is one. */
export const clearReading = ([only, another]: Reading[]): Reading | undefined =>
  another || only?.doubtful ? undefined : only;

/** For a caller that cannot ask: `chosen` is the id of a reading, needed where none is clear, and `setting` is its name. */
export function readNameList(pasted: string, chosen?: string, setting = '"reading"'): Reading {
  const readings = readingsOf(pasted);
  const reading = clearReading(readings) ?? readings.find(({ id }) => id === chosen);
  if (!reading) {
    const ways = readings.map(
      ({ id, names: [first = '', ...more] }) =>
        `"${id}" (${quoted(first)} and ${more.length} more)`,
    );
    const why =
      ways.length > 1
        ? `That list can be read in ${ways.length} ways.`
        : 'No heading in that list says which column holds names.';
    throw new InputError(`${why} Set ${setting} to ${ways.join(' or ')}.`);
  }
  if (reading.problem) throw new InputError(reading.problem);
  return reading;
}
