// The yaml library on its own takes quadratic time over a group's keys and over aliases, recurses
// as deep as a file nests, and lets through a bomb of empty lists. These limits come first.
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  type Node,
  Parser,
} from 'yaml';
import { type Slip, slipBehind } from './yaml-slips.ts';

export interface YamlLimits {
  bytes: number;
  nesting: number;
  /** Of one group of fields, and of one list. */
  fields: number;
  entries: number;
}

export class YamlRefusal extends Error {
  readonly problems: Slip[];

  constructor(problems: YamlRefusal['problems']) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

const refusal = (offset: number, message: string) => new YamlRefusal([{ offset, message }]);
const tooDeep = (offset: number, { nesting }: YamlLimits) =>
  refusal(offset, `nested more than ${nesting} levels deep`);

/** The text's one document, with its aliases written out. Throws a YamlRefusal. */
export function readYaml(text: string, limits: YamlLimits): Document | undefined {
  const composer = new Composer({ merge: true, stringKeys: true, logLevel: 'silent' });
  const documents: Document.Parsed[] = [];
  for (const document of composer.compose(tokensWithin(text, limits), true, text.length)) {
    const slip = document.errors[0] && slipBehind(document.errors[0], text);
    if (slip) throw new YamlRefusal([slip]);
    const problems = document.errors.map(({ pos, message }) => ({ offset: pos[0], message }));
    if (problems.length > 0) throw new YamlRefusal(problems);
    const { contents } = document;
    if (!contents || (isScalar(contents) && contents.value === null)) continue;
    if (documents.push(document) > 1) {
      throw refusal(document.range[0], 'a file holds one document; remove this "---"');
    }
  }
  const [document] = documents;
  if (document) writeOutAliases(document.contents, limits);
  return document;
}

/** Besides the collections that are open, the parser's stack holds the document and a scalar. */
const STACK_SLACK = 2;

function* tokensWithin(text: string, limits: YamlLimits): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // All that follows a stray token would be an error too.
      if (token.type === 'error') return;
    }
    if (parser.stack.length > limits.nesting + STACK_SLACK) throw tooDeep(parser.offset, limits);
    const open = parser.stack.at(-1);
    if (!open || !('items' in open)) continue;
    const isGroup = open.type === 'block-map' || text[open.offset] === '{';
    const [most, what] = isGroup ? [limits.fields, 'fields'] : [limits.entries, 'entries'];
    // The last item may be no more than trailing space.
    if (open.items.length > most + 1) throw refusal(open.offset, `has more than ${most} ${what}`);
  }
  yield* parser.end();
}

interface Extent {
  size: number;
  depth: number;
}

/** Puts each alias's node in its place, so long as the whole would be within the limits. */
function writeOutAliases(root: unknown, limits: YamlLimits): void {
  const anchors = new Map<string, Extent & { node: Node }>();

  function measure(node: unknown, replace: (by: Node) => void): Extent {
    if (!isNode(node)) return { size: 1, depth: 0 };
    const [offset = 0, end = 0] = node.range ?? [];
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (!anchored) throw refusal(offset, 'this alias must come after the whole of its anchor');
      replace(anchored.node);
      return anchored;
    }
    const extent = isCollection(node) ? together(partsOf(node.items)) : leaf(end - offset);
    if (extent.depth > limits.nesting) throw tooDeep(offset, limits);
    if (extent.size > limits.bytes)
      throw refusal(offset, 'too large once its aliases are written out');
    if (node.anchor) anchors.set(node.anchor, { ...extent, node });
    return extent;
  }

  const partsOf = (items: unknown[]): Extent[] =>
    items.flatMap((item, i) =>
      isPair(item)
        ? [
            measure(item.key, (by) => (item.key = by)),
            measure(item.value, (by) => (item.value = by)),
          ]
        : measure(item, (by) => (items[i] = by)),
    );

  measure(root, () => undefined);
}

const leaf = (characters: number): Extent => ({ size: Math.max(1, characters), depth: 0 });

const together = (parts: Extent[]): Extent => ({
  size: parts.reduce((total, { size }) => total + size, 1),
  depth: 1 + Math.max(0, ...parts.map(({ depth }) => depth)),
});
