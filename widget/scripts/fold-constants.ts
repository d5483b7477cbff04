import ts from "typescript";

/** Source text of an expression, and the constant that it always is. */
export type Constants = Record<string, string>;

/**
 * Puts each constant in its expression's place, and drops assignments to that expression.
 * The minifier then removes the branches that cannot run. `found` collects what was matched.
 */
export function foldConstants(
  path: string,
  code: string,
  constants: Constants,
  found: Set<string>,
): string {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);

  function constantFor(node: ts.Node): string | undefined {
    const text = node.getText();
    if (!Object.hasOwn(constants, text)) return;
    found.add(text);
    return constants[text];
  }

  function fold(node: ts.Node): string {
    if (isAssignment(node) && constantFor(node.left)) return `(${fold(node.right)})`;
    const isName = "name" in node.parent && node.parent.name === node;
    return (!isName && ts.isExpression(node) && constantFor(node)) || foldChildren(node);
  }

  function foldChildren(node: ts.Node): string {
    let folded = "";
    let at = node.getStart();
    node.forEachChild((child) => {
      folded += code.slice(at, child.getStart()) + fold(child);
      at = child.end;
    });
    return folded + code.slice(at, node.end);
  }

  return foldChildren(file);
}

function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}
