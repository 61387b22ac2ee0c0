// Preact takes any object as a child and draws nothing for it, so `tsc` lets a blank button through.

const isMessage = (type) =>
  type.isUnion()
    ? type.types.some(isMessage)
    : !!type.getProperty('id') && !!type.getProperty('message');

/** An ESLint rule: a message kept for later is put into words before a screen shows it. */
export const unsaidMessages = {
  meta: { messages: { unsaid: 'This would show nothing. Put it into words with say(…).' } },
  create: (context) => ({
    ':matches(JSXElement, JSXFragment) > JSXExpressionContainer'({ expression }) {
      if (expression.type === 'JSXEmptyExpression') return;
      if (isMessage(context.sourceCode.parserServices.getTypeAtLocation(expression)))
        context.report({ node: expression, messageId: 'unsaid' });
    },
  }),
};
