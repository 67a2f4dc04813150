// Stand-ins for styles that a supported browser lacks. Each is put under `@supports not`, so a
// current browser draws exactly what was written.
import parseValue from 'postcss-value-parser';

const NO_CONTAINERS = 'container-type: size';
const NO_TRANSFORM_PROPERTIES = 'scale: 1';
/** Every container is the stage or its frame, which is about this share of the window's shorter side. */
const CONTAINER_SHARE = 0.75;
const SPRING = 'cubic-bezier(0.3, 1.6, 0.5, 1)';
/** In the order in which a browser applies them. */
const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** The parts of a list of nodes, as text, between the nodes that `divides` picks. */
function split(nodes, divides) {
  const parts = [[]];
  for (const node of nodes) {
    if (divides(node)) parts.push([]);
    else parts.at(-1).push(node);
  }
  return parts.map((part) => parseValue.stringify(part));
}

const replaceCalls = (name, replace) => (value) =>
  parseValue.stringify(parseValue(value).nodes, (node) =>
    node.type === 'function' && node.value === name
      ? replace(split(node.nodes, ({ type, value: mark }) => type === 'div' && mark === ','))
      : undefined,
  );

function largerShare([, ...colours]) {
  const [first, second] = colours.map((colour) => /^(.+?)(?: ([\d.]+)%)?$/s.exec(colour));
  const share = first[2] ?? 100 - (second[2] ?? 50);
  return share >= 50 ? first[1] : second[1];
}

/** For each test of support, what a value becomes in a browser that fails it. */
const VALUES = {
  'height: 1dvh': (value) => value.replaceAll(/(?<=\d)[dsl](?=v[hw]\b)/g, ''),
  'width: round(1px, 1px)': replaceCalls('round', (parts) => `calc(${parts.at(-2)})`),
  'color: color-mix(in srgb, red, red)': replaceCalls('color-mix', largerShare),
  'animation-timing-function: linear(0, 1)': replaceCalls('linear', () => SPRING),
  [NO_CONTAINERS]: (value) =>
    value.replaceAll(/([\d.]+)cq(?:[wh]|min)\b/g, (_, size) => `${size * CONTAINER_SHARE}vmin`),
};

/** `translate`, `rotate` and `scale` as one `transform`, or nothing if the rule has none of them. */
function transformOf(rule) {
  const calls = TRANSFORMS.flatMap((name) => {
    const value = rule.nodes.findLast(({ prop }) => prop === name)?.value;
    if (!value) return [];
    return `${name}(${split(parseValue(value).nodes, ({ type }) => type === 'space').join(', ')})`;
  });
  return calls.length > 0 ? { prop: 'transform', value: calls.join(' ') } : undefined;
}

/** A PostCSS plugin, for style sheets whose nesting has been undone. */
export const cssFallbacks = () => ({
  postcssPlugin: 'css-fallbacks',
  OnceExit(sheet, { AtRule }) {
    function follow(node, test, standIn) {
      node.after(new AtRule({ name: 'supports', params: `not (${test})` }).append(standIn));
    }

    function addFallbacks(node) {
      if (node.type === 'rule') {
        const ruleOf = (declarations) => node.clone({ nodes: [] }).append(declarations);
        const transform = transformOf(node);
        if (transform) follow(node, NO_TRANSFORM_PROPERTIES, ruleOf(transform));
        for (const [test, rewrite] of Object.entries(VALUES)) {
          const changed = node.nodes
            .filter(({ type, value }) => type === 'decl' && rewrite(value) !== value)
            .map((declaration) => declaration.clone({ value: rewrite(declaration.value) }));
          if (changed.length > 0) follow(node, test, ruleOf(changed));
        }
      } else if (node.name === 'keyframes') {
        const frames = node.clone();
        const moving = frames.nodes.filter((frame) => frame.nodes && transformOf(frame));
        for (const frame of moving) frame.append(transformOf(frame));
        if (moving.length > 0) follow(node, NO_TRANSFORM_PROPERTIES, frames);
      } else if (node.nodes) {
        node.nodes.slice().forEach(addFallbacks);
        if (node.name !== 'container') return;
        // The window stands in for the container. A media query of that age has commas for `or`.
        const params = node.params
          .match(/\([^()]+\)/g)
          .join(/ or /.test(node.params) ? ', ' : ' and ');
        follow(node, NO_CONTAINERS, node.clone({ name: 'media', params }));
      }
    }
    addFallbacks(sheet);
  },
});
