import { dirname, relative, resolve, sep } from 'node:path';
import { LAYERS } from './layers.js';

// One differing bit changes who wins, so the simulation may use only what every engine computes alike.

const INEXACT_MATH = /^(a?(sin|cos|tan)h?|atan2|exp|expm1|log(1p|2|10)?|pow|cbrt|hypot|random)$/;
const OUTSIDE_WORLD = /^(Date|Temporal|performance|setTimeout|setInterval|crypto)$/;

const deterministic = {
  create(context) {
    const checkMath = (node, name) => {
      if (!INEXACT_MATH.test(name)) return;
      context.report({
        node,
        message: `Math.${name} differs between runs or engines: use shared/math.`,
      });
    };
    const checkOperator = (node) => {
      if (!node.operator.startsWith('**')) return;
      context.report({ node, message: '** differs between engines: multiply instead.' });
    };
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      'MemberExpression[object.name="Math"]': (node) =>
        checkMath(node, node.property.name ?? node.property.value),
      'VariableDeclarator[init.name="Math"] > ObjectPattern > Property': (node) =>
        checkMath(node, node.key.name),
      Identifier(node) {
        if (!OUTSIDE_WORLD.test(node.name) || !context.sourceCode.isGlobalReference(node)) return;
        context.report({ node, message: 'A match depends on its spec, seed and inputs alone.' });
      },
    };
  },
};

/** Why the file at `from` may not import the one at `to`, if it may not. Both are lists of names. */
function faultInImport(from, to) {
  const depth = from.findIndex((name, i) => name !== to[i]);
  const betweenFolders = depth > 0 && depth < Math.min(from.length, to.length) - 1;
  if (!betweenFolders) return undefined;
  const order = LAYERS[from.slice(0, depth).join('/')]?.split(/\s+/) ?? [];
  const [own, other] = [from[depth], to[depth]];
  const unlisted = [own, other].find((folder) => !order.includes(folder));
  if (unlisted) return `Give ${unlisted}/ its place in scripts/layers.js.`;
  if (order.indexOf(other) > order.indexOf(own))
    return `${other}/ stands on ${own}/, which may not import it.`;
  return undefined;
}

const layers = {
  create(context) {
    const namesIn = (file) => relative(context.cwd, file).split(sep);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const message = faultInImport(namesIn(context.filename), namesIn(target));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'arena' }, rules: { deterministic, layers } };
