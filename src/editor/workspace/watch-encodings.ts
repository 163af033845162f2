import * as vscode from 'vscode';
import type { Root } from './root';

/** Tells the root's study what `files.encoding` says, and what each open file was reopened with. */
export function watchEncodings(root: Root): vscode.Disposable {
  const { encodings } = root.study;
  const configured = (): string | undefined =>
    legacy(vscode.workspace.getConfiguration('files', root.scope).get('encoding'));
  const stated = new Map<string | undefined, string | undefined>();
  // Stating the same encoding again would overrule what the reader has said in another window since.
  const state = (path: string | undefined, encoding: string | undefined): void => {
    if (stated.get(path) !== encoding) encodings.state(path, encoding);
    stated.set(path, encoding);
  };
  const onDocument = (document: vscode.TextDocument): void => {
    const path = root.pathOf(document.uri);
    const encoding = encodingOf(document);
    // A file that was opened in the default encoding has no statement of its own.
    if (path !== undefined && (encoding !== configured() || stated.get(path))) state(path, encoding);
  };
  state(undefined, configured());
  vscode.workspace.textDocuments.forEach(onDocument);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(onDocument),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.isDirty || onDocument(document)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('files.encoding')) state(undefined, configured());
    }),
  );
}

/** Undefined for Unicode, and before VS Code 1.100, which does not tell. */
export function encodingOf(document: vscode.TextDocument): string | undefined {
  return legacy((document as { encoding?: unknown }).encoding);
}

function legacy(name: unknown): string | undefined {
  return typeof name === 'string' && !name.startsWith('utf') ? name : undefined;
}
