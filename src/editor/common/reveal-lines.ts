import * as vscode from 'vscode';
import { isNotebook } from '../../core/notebooks/notebook';
import { contains, hasLine, type LineRange } from '../../core/text/line-range';
import type { FileView } from './file-view';
import { FileWindow } from './file-window';
import { linesOf, positionAt, wholeLines } from './line-numbers';
import { isPanelTab } from './webview-page';

/** Lines this near an edge lack their context, or lie under sticky scroll. */
const MARGIN = 4;
/** In lines, on a laptop. */
export const HALF_A_SCREEN = 15;

/** Shows the lines, in the editor where the file is already visible if there is one. */
export async function reveal(
  uri: vscode.Uri,
  range: LineRange | undefined,
  { takeFocus }: { takeFocus: boolean },
): Promise<void> {
  if (isNotebook(uri.path)) return revealInNotebook(uri, range, !takeFocus);
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const showing = [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor?.viewColumn !== undefined && editor.document.uri.toString() === uri.toString(),
  );
  const editor = await vscode.window.showTextDocument(uri, {
    viewColumn: showing?.viewColumn ?? columnForCode(),
    preserveFocus: !takeFocus,
  });
  if (!range) return;
  const line = editor.document.lineAt(editor.document.validatePosition(positionAt(range.start)));
  const start = line.range.start.with({ character: line.firstNonWhitespaceCharacterIndex });
  editor.selection = new vscode.Selection(start, start);
  bringIntoView(editor, range);
}

/** Opens the cell in which the lines start. */
async function revealInNotebook(
  uri: vscode.Uri,
  range: LineRange | undefined,
  preserveFocus: boolean,
): Promise<void> {
  const notebook = await vscode.workspace.openNotebookDocument(uri);
  const { activeNotebookEditor, visibleNotebookEditors } = vscode.window;
  const showing = [activeNotebookEditor, ...visibleNotebookEditors].find(
    (each) => each?.notebook === notebook,
  );
  // Opened through a cell, its tab would be named after that cell.
  const editor = await vscode.window.showNotebookDocument(notebook, {
    viewColumn: showing?.viewColumn ?? columnForCode(),
    preserveFocus,
  });
  const cells = FileWindow.ofCells(notebook);
  const index = cells.findIndex(({ lines }) => range && hasLine(lines, range.start));
  const cell = cells[index];
  if (!range || !cell) return;
  if (notebook.cellAt(index).kind === vscode.NotebookCellKind.Code) {
    const at = cell.positionAt(range.start);
    const options = { viewColumn: editor.viewColumn, preserveFocus, selection: new vscode.Range(at, at) };
    await vscode.commands.executeCommand('vscode.open', cell.document.uri, options);
  } else {
    // Opened as a document, a Markdown cell would show its markup.
    editor.selection = new vscode.NotebookRange(index, index + 1);
    editor.revealRange(editor.selection, vscode.NotebookEditorRevealType.InCenterIfOutsideViewport);
  }
}

/** Puts the cursor on a line of the active view, and scrolls nothing. */
export function moveCursor({ file }: FileView, line: number): void {
  const { activeNotebookEditor, activeTextEditor, visibleTextEditors } = vscode.window;
  const windows = 'getText' in file ? [FileWindow.of(file)] : FileWindow.ofCells(file);
  const index = windows.findIndex(({ lines }) => hasLine(lines, line));
  const window = windows[index];
  if (!window) return;
  if (activeNotebookEditor?.notebook === file)
    activeNotebookEditor.selection = new vscode.NotebookRange(index, index + 1);
  const editor = [activeTextEditor, ...visibleTextEditors].find((each) => each?.document === window.document);
  if (editor) editor.selection = new vscode.Selection(window.positionAt(line), window.positionAt(line));
}

/** Where code can open without covering the map. With no map in sight, that is left to the editor. */
export function columnForCode(): vscode.ViewColumn | undefined {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const showsMap = ({ activeTab }: vscode.TabGroup): boolean => isPanelTab(activeTab, 'map');
  if (!all.some(showsMap)) return undefined;
  return [activeTabGroup, ...all].find((group) => !showsMap(group))?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Scrolls only if it must, and sideways back to the gutter's bars. Lines that do not fit are shown from their start. */
export function bringIntoView(editor: vscode.TextEditor, range: LineRange): void {
  const visible = editor.visibleRanges.map(linesOf);
  const last = editor.document.lineCount;
  const withMargin = { start: Math.max(1, range.start - MARGIN), end: Math.min(last, range.end + MARGIN) };
  const start = new vscode.Range(positionAt(range.start), positionAt(range.start));
  if (visible.some((each) => contains(each, withMargin))) return editor.revealRange(start);
  const height = visible.reduce((sum, { start, end }) => sum + end - start + 1, 0);
  const fits = range.end - range.start < height * 0.7;
  editor.revealRange(
    wholeLines(range),
    fits ? vscode.TextEditorRevealType.InCenter : vscode.TextEditorRevealType.AtTop,
  );
}
