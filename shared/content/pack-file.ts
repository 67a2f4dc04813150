import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type Document, isMap, isNode, isScalar, LineCounter } from 'yaml';
import type { Content } from '../engine/rules/content.ts';
import { InputError } from '../input-error.ts';
import { readYaml, YamlRefusal } from './bounded-yaml.ts';
import { checkContent, type CheckOptions, PACK_LIMITS, type Path, type Problem } from './check.ts';
import { trapsIn } from './traps.ts';
import { isTwemoji } from './twemoji.ts';

export interface PackProblem {
  line: number;
  column: number;
  /** Such as `weapons[0].rules[1].when`; empty for the file as a whole. */
  field: string;
  message: string;
}

/** Its message is the first problem, on one line. */
export class PackError extends InputError {
  readonly problems: PackProblem[];

  constructor(file: string, problems: PackProblem[]) {
    const [first = ''] = problems.slice(0, 1).map((problem) => formatProblem(file, problem));
    super(problems.length > 1 ? `${first} (and ${problems.length - 1} more)` : first);
    this.problems = problems;
  }
}

export const formatProblem = (file: string, { line, field, message }: PackProblem): string =>
  `${file}:${line}: ${field && `${field}: `}${message}`;

export interface InspectedPack {
  pack: Content;
  /** Rules that load and play, but probably not as their writer meant. */
  warnings: PackProblem[];
}

export const parsePack = (saved: string, file: string, options?: CheckOptions): Content =>
  inspectPack(saved, file, options).pack;

/** Reads a pack's text, which is YAML and so may be JSON. Throws a PackError. */
export function inspectPack(
  saved: string,
  file: string,
  options: CheckOptions = {},
): InspectedPack {
  if (utf8ToBytes(saved.slice(0, PACK_LIMITS.bytes + 1)).length > PACK_LIMITS.bytes) {
    throw tooLarge(file);
  }
  // Text copied from a web page comes with no-break spaces, which YAML takes for letters.
  const text = saved.replaceAll(/\r\n?/g, '\n').replaceAll('\u{a0}', ' ');
  const refuse = (problems: Located[]) => new PackError(file, onLines(text, problems));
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
  if (!document) throw refuse([{ offset: 0, message: 'the pack is empty' }]);

  const { content, problems } = checkContent(data, { canDraw: isTwemoji, ...options });
  const locate = (problem: Problem) => ({ ...problem, offset: offsetOf(document, problem.path) });
  if (problems.length > 0) throw refuse(problems.map(locate));
  return { pack: content, warnings: onLines(text, trapsIn(content).map(locate)) };
}

interface Located {
  offset: number;
  path?: Path;
  message: string;
}

function onLines(text: string, problems: Located[]): PackProblem[] {
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/(?<=^|\n)/g)) lines.addNewLine(index);
  return problems
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ offset, path = [], message }) => {
      const { line, col } = lines.linePos(offset);
      return { line, column: col, field: fieldName(path), message: oneLine(message) };
    });
}

export const tooLarge = (file: string): PackError =>
  new PackError(file, [{ line: 1, column: 1, field: '', message: 'larger than 1 MB' }]);

/** What a decoder leaves in place of bytes that it cannot read. */
const REPLACEMENT_CHARACTER = '\u{fffd}';
const LONGEST_TEXT = 300;

const oneLine = (text: string): string => text.slice(0, LONGEST_TEXT).replaceAll(/\p{Cc}/gu, ' ');

const fieldName = (path: Path): string =>
  oneLine(
    path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .replace(/^\./, ''),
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
