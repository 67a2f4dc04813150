import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { InputError } from '../input-error.ts';
import { checkContent, type CheckOptions, PACK_LIMITS, type Path } from './check.ts';
import { type Content, NO_CONTENT } from './content.ts';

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
    const [first = ''] = problems.map((problem) => formatProblem(file, problem));
    super(problems.length > 1 ? `${first} (and ${problems.length - 1} more)` : first);
    this.problems = problems;
  }
}

export const formatProblem = (file: string, { line, field, message }: PackProblem): string =>
  `${file}:${line}: ${field && `${field}: `}${message}`;

/** Reads a pack's text, which is YAML and so may be JSON. Throws a PackError. */
export function parsePack(text: string, file: string, options: CheckOptions = {}): Content {
  const lines = new LineCounter();
  const refuse = (problems: { offset?: number; path?: Path; message: string }[]) =>
    new PackError(
      file,
      problems.map(({ offset = 0, path = [], message }) => {
        const { line, col } = lines.linePos(offset);
        return { line: Math.max(1, line), column: col, field: fieldName(path), message };
      }),
    );
  if (text.length > PACK_LIMITS.bytes) throw refuse([{ message: 'a pack may be 1 MB at most' }]);

  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) throw refuse([{ offset: error.pos[0], message: error.message }]);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (cause) {
    throw refuse([{ message: (cause as Error).message }]);
  }
  if (data === null) return NO_CONTENT;

  const { content, problems } = checkContent(data, options);
  if (problems.length === 0) return content;
  throw refuse(
    problems.map((problem) => ({ ...problem, offset: offsetOf(document, problem.path) })),
  );
}

const fieldName = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '')
    .replaceAll(/\p{Cc}/gu, ' ');

/** Where the field is written or, if it is missing, where what should hold it is. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
