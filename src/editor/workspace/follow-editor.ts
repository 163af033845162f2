import * as vscode from 'vscode';
import { lineInView } from '../common/line-numbers';
import { Refresher } from '../common/background-refresher';
import type { Row, RowTree } from '../common/tree-view';
import type { Studies } from './studies';

const DEBOUNCE_MS = 400;

/** Keeps in sight the innermost row that `holds` the line which is being read. */
export function followEditor(
  studies: Studies,
  tree: RowTree,
  holds: (row: Row, file: vscode.Uri, line: number) => boolean,
): Refresher {
  const refresher = new Refresher(async () => {
    const editor = vscode.window.activeTextEditor;
    const file = editor && studies.find(editor.document.uri);
    if (!file) return;
    const line = lineInView(editor);
    await tree.select((row) => holds(row, file.root.uriOf(file.path), line));
  });
  const onMove = (): void => {
    if (tree.view.visible) refresher.afterQuiet(DEBOUNCE_MS);
  };
  return refresher
    .owning(vscode.window.onDidChangeActiveTextEditor(onMove))
    .owning(vscode.window.onDidChangeTextEditorSelection(onMove))
    .owning(vscode.window.onDidChangeTextEditorVisibleRanges(onMove))
    .owning(tree.view.onDidChangeVisibility(onMove));
}
