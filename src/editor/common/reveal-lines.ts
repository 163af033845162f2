import * as vscode from 'vscode';
import { contains, type LineRange } from '../../core/text/line-range';
import { linesOf, positionAt, wholeLines } from './line-numbers';
import { isPanelTab } from './webview-page';

/** Lines this near an edge lack their context, or lie under sticky scroll. */
const MARGIN = 4;

/** Shows the lines, in the editor where the file is already visible if there is one. */
export async function reveal(
  uri: vscode.Uri,
  range: LineRange | undefined,
  { takeFocus }: { takeFocus: boolean },
): Promise<vscode.TextEditor> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const showing = [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor?.viewColumn !== undefined && editor.document.uri.toString() === uri.toString(),
  );
  const editor = await vscode.window.showTextDocument(uri, {
    viewColumn: showing?.viewColumn ?? columnForCode(),
    preserveFocus: !takeFocus,
  });
  if (!range) return editor;
  const line = editor.document.lineAt(editor.document.validatePosition(positionAt(range.start)));
  const start = line.range.start.with({ character: line.firstNonWhitespaceCharacterIndex });
  editor.selection = new vscode.Selection(start, start);
  bringIntoView(editor, range);
  return editor;
}

/** Where code can open without covering the map. With no map in sight, that is left to the editor. */
export function columnForCode(): vscode.ViewColumn | undefined {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const showsMap = ({ activeTab }: vscode.TabGroup): boolean => isPanelTab(activeTab, 'map');
  if (!all.some(showsMap)) return undefined;
  return [activeTabGroup, ...all].find((group) => !showsMap(group))?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Scrolls only if it must. Lines that do not fit are shown from their start. */
export function bringIntoView(editor: vscode.TextEditor, range: LineRange): void {
  const visible = editor.visibleRanges.map(linesOf);
  const last = editor.document.lineCount;
  const withMargin = { start: Math.max(1, range.start - MARGIN), end: Math.min(last, range.end + MARGIN) };
  if (visible.some((each) => contains(each, withMargin))) return;
  const height = visible.reduce((sum, { start, end }) => sum + end - start + 1, 0);
  const fits = range.end - range.start < height * 0.7;
  editor.revealRange(
    wholeLines(range),
    fits ? vscode.TextEditorRevealType.InCenter : vscode.TextEditorRevealType.AtTop,
  );
}
