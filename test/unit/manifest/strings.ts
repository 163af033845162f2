import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** The command line speaks English only, and these folders serve it alone. */
const COMMAND_LINE = /^(cli|core[\\/]places)[\\/]/;

/** The first argument of every `l10n.t` and `new Refusal` that the editor can reach, as written. */
export function interfaceStrings(root: string) {
  const literals = new Set<string>();
  const computed: string[] = [];
  const files = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => /\.tsx?$/.test(name) && !COMMAND_LINE.test(name)).sort()) {
    const source = ts.createSourceFile(
      file,
      readFileSync(join(root, 'src', file), 'utf8'),
      ts.ScriptTarget.Latest,
      true,
    );
    const visit = (node: ts.Node) => {
      if (
        (ts.isCallExpression(node) || ts.isNewExpression(node)) &&
        /^((vscode\.)?l10n\.t|(Configuration)?Refusal)$/.test(node.expression.getText())
      ) {
        const first = node.arguments![0];
        if (ts.isStringLiteralLike(first)) literals.add(first.text);
        else computed.push(first.getText());
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return { literals: [...literals], computed };
}
