import * as vscode from 'vscode';
import type { UserAction } from '../../core/reading/attention';
import { activeView, onDidChangeActiveView } from '../common/file-view';
import { editsCells, FileWindow, type FileDocument } from '../common/file-window';

/** How long the editor may still move about by itself after its file was changed on disk. */
const RELOAD_MS = 500;

/**
 * Reports the reader's actions, but not the events that a pull or a change of layout causes. The editor never says
 * that its terminal has the focus, so `onTerminal` is called when one opens, is typed in or runs a command.
 */
export function onUserAction(
  onAction: (action: UserAction) => void,
  onTerminal: () => void,
): vscode.Disposable {
  const topLines = new WeakMap<vscode.TextEditor | vscode.NotebookEditor, number | undefined>(
    vscode.window.visibleTextEditors.map((editor) => [editor, editor.visibleRanges[0]?.start.line]),
  );
  const isActive = (file: FileDocument): boolean => file === activeView()?.file && file.uri.scheme === 'file';
  let unexplainedChangeAt = -Infinity;
  let wasFocused = vscode.window.state.focused;
  let isInTerminal = false;
  const listener = (action: UserAction): void => {
    isInTerminal = false;
    onAction(action);
  };
  const toTerminal = (): void => {
    isInTerminal = true;
    onTerminal();
  };
  const tell = (action: UserAction): void => {
    if (Date.now() - unexplainedChangeAt > RELOAD_MS) listener(action);
  };

  return vscode.Disposable.from(
    onDidChangeActiveView(() => activeView() && listener('scroll')),
    vscode.window.onDidChangeActiveTerminal((terminal) => terminal && toTerminal()),
    vscode.window.onDidChangeTerminalState(({ state }) => state.isInteractedWith && toTerminal()),
    vscode.window.onDidStartTerminalShellExecution(toTerminal),
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused && !wasFocused && !isInTerminal) listener('other');
      wasFocused = focused;
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (kind !== undefined && isActive(FileWindow.of(textEditor.document).file)) tell('other');
    }),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor, visibleRanges }) => {
      const top = visibleRanges[0]?.start.line;
      if (top !== topLines.get(textEditor) && isActive(FileWindow.of(textEditor.document).file))
        tell('scroll');
      topLines.set(textEditor, top);
    }),
    vscode.window.onDidChangeNotebookEditorSelection(({ notebookEditor }) => {
      if (isActive(notebookEditor.notebook)) tell('other');
    }),
    vscode.window.onDidChangeNotebookEditorVisibleRanges(({ notebookEditor, visibleRanges }) => {
      const top = visibleRanges[0]?.start;
      if (top !== topLines.get(notebookEditor) && isActive(notebookEditor.notebook)) tell('scroll');
      topLines.set(notebookEditor, top);
    }),
    vscode.workspace.onDidChangeNotebookDocument((change) => {
      if (!isActive(change.notebook) || !editsCells(change)) return;
      if (change.notebook.isDirty) listener('edit');
      else unexplainedChangeAt = Date.now();
    }),
    // The first keystroke in a saved file looks like a reload, until a second event says that it is unsaved.
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (!isActive(document)) return;
      if (document.isDirty || reason !== undefined) listener('edit');
      else if (contentChanges.length > 0) unexplainedChangeAt = Date.now();
    }),
  );
}
