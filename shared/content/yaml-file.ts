// Reads a YAML file as people save it, and says on which line each of its problems is.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type Document, isMap, isNode, isPair, isScalar, LineCounter, visit } from 'yaml';
import { InputError } from '../input-error.ts';
import { oneLine } from '../one-line.ts';
import { readYaml, YamlRefusal } from './bounded-yaml.ts';
import { PACK_LIMITS } from './check.ts';
import type { Path, Problem } from './wording.ts';

export interface FileProblem {
  line: number;
  column: number;
  /** Such as `weapons[0].rules[1].when`; empty for the file as a whole. */
  field: string;
  message: string;
}

/** Its message is the first problem, on one line. */
export class FileError extends InputError {
  readonly problems: FileProblem[];

  constructor(file: string, problems: FileProblem[]) {
    const [first = ''] = problems.slice(0, 1).map((problem) => formatProblem(file, problem));
    super(problems.length > 1 ? `${first} (and ${problems.length - 1} more)` : first);
    this.problems = problems;
  }
}

export const formatProblem = (file: string, { line, field, message }: FileProblem): string =>
  `${file}:${line}: ${field && `${field}: `}${message}`;

/** The text may be JSON too. `what` is its kind, such as "pack". Throws a FileError. */
export function readYamlFile(saved: string, file: string, what: string) {
  if (utf8ToBytes(saved.slice(0, PACK_LIMITS.bytes + 1)).length > PACK_LIMITS.bytes) {
    throw tooLarge(file);
  }
  // Text copied from a web page comes with no-break spaces, which YAML takes for letters.
  const text = saved.replaceAll(/\r\n?/g, '\n').replaceAll('\u{a0}', ' ');
  const refuse = (problems: Located[]) => new FileError(file, onLines(text, problems));
  const garbled = text.indexOf(REPLACEMENT_CHARACTER);
  if (garbled >= 0)
    throw refuse([{ offset: garbled, message: 'not UTF-8 text; save it as UTF-8' }]);

  let document: Document | undefined;
  let data: unknown;
  try {
    document = readYaml(text, PACK_LIMITS);
    data = document?.toJS();
  } catch (error) {
    const { message } = error as Error;
    throw refuse(error instanceof YamlRefusal ? error.problems : [{ offset: 0, message }]);
  }
  // A failed save leaves this, and it must not take the place of the last good version.
  if (!document) throw refuse([{ offset: 0, message: `the ${what} is empty` }]);

  const read = document;
  const locate = (problems: Problem[]): FileProblem[] =>
    onLines(
      text,
      problems.map((problem) => ({ ...problem, offset: offsetOf(read, problem.path) })),
    );
  /** Text that a "#" has cut short, as in `Round #1`. A comment proper has a space after its "#". */
  function cutShort(isText = (_field: unknown) => true): FileProblem[] {
    const cuts: Located[] = [];
    visit(read, {
      Scalar(_, { type, value, range }, path) {
        const pair = path.at(-1);
        if (!isText(isPair(pair) && isScalar(pair.key) && pair.key.value)) return;
        const [, end = 0] = range ?? [];
        if (
          type === 'PLAIN' &&
          typeof value === 'string' &&
          /^ +#\S/.test(text.slice(end, end + 80))
        )
          cuts.push({ offset: end, message: 'text with " #" in it needs quotes around it' });
      },
    });
    return onLines(text, cuts);
  }
  return { data, locate, cutShort };
}

interface Located {
  offset: number;
  path?: Path;
  message: string;
}

function onLines(text: string, problems: Located[]): FileProblem[] {
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/(?<=^|\n)/g)) lines.addNewLine(index);
  return problems
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ offset, path = [], message }) => {
      const { line, col } = lines.linePos(offset);
      return { line, column: col, field: fieldName(path), message: oneLine(message, LONGEST_TEXT) };
    });
}

export const tooLarge = (file: string): FileError =>
  new FileError(file, [{ line: 1, column: 1, field: '', message: 'larger than 1 MB' }]);

/** What a decoder leaves in place of bytes that it cannot read. */
const REPLACEMENT_CHARACTER = '\u{fffd}';
const LONGEST_TEXT = 300;

const fieldName = (path: Path): string =>
  oneLine(
    path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .replace(/^(\[\d+\])?\.?/, ''),
    LONGEST_TEXT,
  );

/** Where the field is written or, if it is missing, where what should hold it is. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
