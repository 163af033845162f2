import * as vscode from 'vscode';
import { hasLine } from '../../core/text/range';
import { lineOf, linesOf } from '../shell/lines';
import { Refresher } from '../shell/refresher';
import type { RowTree } from '../shell/rows';
import type { Studies } from '../workspace/studies';
import type { ReadingRow } from './look';

const SETTLE_MS = 400;

/** Keeps the row of what is being read in sight: the function at the cursor or, if that is off screen, at the top. */
export function followEditor(studies: Studies, tree: RowTree): Refresher {
  const refresher = new Refresher(async () => {
    const editor = vscode.window.activeTextEditor;
    const file = editor && studies.find(editor.document.uri);
    if (!file) return;
    const visible = editor.visibleRanges.map(linesOf);
    const cursor = lineOf(editor.selection.active);
    const line = visible.some((range) => hasLine(range, cursor)) ? cursor : (visible[0]?.start ?? cursor);
    const way = `${file.root.uriOf(file.path).path}/`;
    await tree.select((row) => {
      const { uri, range } = row as ReadingRow;
      return range ? hasLine(range, line) : way.startsWith(`${uri.path}/`);
    });
  });
  const onMove = (): void => {
    if (tree.view.visible) refresher.afterQuiet(SETTLE_MS);
  };
  return refresher
    .owning(vscode.window.onDidChangeActiveTextEditor(onMove))
    .owning(vscode.window.onDidChangeTextEditorSelection(onMove))
    .owning(vscode.window.onDidChangeTextEditorVisibleRanges(onMove))
    .owning(tree.view.onDidChangeVisibility(onMove));
}
