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

export default { meta: { name: 'arena' }, rules: { deterministic } };
