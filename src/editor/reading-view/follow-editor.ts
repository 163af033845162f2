import * as vscode from 'vscode';
import { hasLine } from '../../core/text/line-range';
import { lineInView } from '../common/line-numbers';
import { Refresher } from '../common/background-refresher';
import type { RowTree } from '../common/tree-view';
import type { Studies } from '../workspace/studies';
import type { ReadingRow } from './row-style';

const DEBOUNCE_MS = 400;

/** Keeps the row of the file and function that are being read in sight. */
export function followEditor(studies: Studies, tree: RowTree): Refresher {
  const refresher = new Refresher(async () => {
    const editor = vscode.window.activeTextEditor;
    const file = editor && studies.find(editor.document.uri);
    if (!file) return;
    const line = lineInView(editor);
    const way = `${file.root.uriOf(file.path).path}/`;
    await tree.select((row) => {
      const { uri, range } = row as ReadingRow;
      return range ? hasLine(range, line) : way.startsWith(`${uri.path}/`);
    });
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
