// Recognises a row of headings, and the columns that it says hold names.
import { isFilled, type Row } from './table.ts';

/** A title and a few notes may come before the headings. */
const MOST_ROWS_ABOVE = 5;

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(/,\s+/g, '|')})$`);

const ROLES = '(player|fighter|participant|entrant|attendee|guest|student|pupil|member)';
const BARE_NAME = anyOf(
  'names?, nom, nombre, nome, naam, namn, navn, имя, 名前, 氏名, 姓名, 이름, الاسم',
);
const KIND_OF_NAME = anyOf('(full|your|what is your|display|user|nick) ?name, handle');
/** Beside a "Player" column, "Guest name" may be somebody else's. */
const ROLES_NAME = anyOf(`${ROLES}( ?s)? ?names?`);
/** These could also be somebody's name, or a note beside one. */
const ROLE = anyOf(`${ROLES}s?`);
const GIVEN_NAME = anyOf('(first|given) ?name, forename, vorname, prénom');
const FAMILY_NAME = anyOf('(last|family) ?name, surname, nachname, apellidos?');
const NOT_A_NAME = anyOf('e ?mail( address)?, courriel, correo, phone( number)?, timestamp');

const headingsIn = ({ cells }: Row): string[] =>
  cells.map(({ text }) =>
    text
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
      .trim(),
  );

function isHeadings(row: Row, isFirst: boolean): boolean {
  if (row.cells.some(({ hadAddress }) => hadAddress)) return false;
  const headings = headingsIn(row).filter(Boolean);
  if (isFirst && ROLE.test(headings[0] ?? '')) return true;
  const known = [BARE_NAME, KIND_OF_NAME, ROLES_NAME, GIVEN_NAME, FAMILY_NAME, NOT_A_NAME];
  return headings.some((heading) => known.some((each) => each.test(heading)));
}

const widthOf = ({ cells }: Row): number => cells.filter(isFilled).length;

/** The index of the row of headings, or -1. Only a narrower row, or a gap, marks a title above it. */
export function headingsAt(rows: Row[]): number {
  const candidates = rows.slice(0, -1).slice(0, MOST_ROWS_ABOVE + 1);
  return candidates.findIndex((row, i) => {
    const above = rows.slice(0, i);
    const afterGap = row.line > (above.at(-1)?.line ?? 0) + 1;
    return (
      isHeadings(row, i === 0) && (afterGap || above.every((each) => widthOf(each) < widthOf(row)))
    );
  });
}

/**
 * Each way that the headings offer to make a name: one column, or a given and a family name. Under
 * a heading such as "Student #" there are no names, so a role counts only among the `wordy` columns.
 */
export function nameColumns(row: Row, wordy: number[]): number[][] {
  const headings = headingsIn(row);
  const where = (...known: RegExp[]) =>
    headings.flatMap((text, i) => (known.some((each) => each.test(text)) ? i : []));
  const first = (known: RegExp) => where(known).slice(0, 1);
  const [given, family] = [first(GIVEN_NAME), first(FAMILY_NAME)];
  const parts = [...given, ...family];
  // Beside a lone "Surname" or "Vorname", "Name" may be the other half.
  const paired =
    parts.length === 1 ? first(BARE_NAME).map((name) => [...given, name, ...family]) : [];
  const isSure = where(BARE_NAME, KIND_OF_NAME).length + parts.length > 0;
  const roles = isSure ? [] : where(ROLE).filter((column) => wordy.includes(column));
  const whole = [...where(BARE_NAME, KIND_OF_NAME, ROLES_NAME), ...roles];
  return [...paired, ...whole.map((column) => [column]), ...(parts.length > 0 ? [parts] : [])];
}

/** A line such as "Guest" or "Player", as opposed to "Guests" or "Player:". */
export const mayBeSomebody = (row: Row): boolean =>
  ROLE.test(headingsIn(row).join('')) && !/[s:]$/i.test(row.cells.map(({ text }) => text).join(''));

/** A line such as "Class 4B:", which introduces what follows. */
export const isTitle = (row: Row): boolean =>
  widthOf(row) === 1 && row.cells.some(({ text }) => /[\p{L}\p{N})] ?[:：]$/u.test(text));
