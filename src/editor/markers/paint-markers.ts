import * as vscode from 'vscode';
import type { AttentionTracker } from '../attention/attention-tracker';
import { FileWindow } from '../common/file-window';
import { onSettingChange, settings } from '../common/settings';
import type { OpenFiles } from '../workspace/open-files';
import { DecorationSet } from './decoration-set';
import { registerCardHover } from './card-and-doubt-hover';
import { GapAfterBar } from './gap-after-bar';
import { GutterIcons } from './gutter-icons';
import { layoutBy, layoutsOf, withPending, type Layout } from './lines-by-marker-state';
import { barOf } from './decoration-styles';

/** Draws the bars, icons and ruler marks of the visible editors. */
export function registerMarkers(files: OpenFiles, attention: AttentionTracker): vscode.Disposable {
  const bars = new DecorationSet(barOf);
  const gap = new GapAfterBar();
  const icons = new GutterIcons();
  let style = settings.markers();

  const paint = (editor: vscode.TextEditor): void => {
    const window = FileWindow.of(editor.document);
    const file = files.current(window.file);
    // Between keystrokes the editor moves the markers along by itself.
    if (!file && files.latest(window.file)) return;
    const layouts = file && style !== 'none' ? layoutsOf(file) : undefined;
    const lines = file && layouts && withPending(layouts.bars, attention.pendingIn(file.progress.source));
    // A whole file's layout keeps its identity, by which the icons know that nothing has changed.
    const own = (layout: Layout | undefined): Layout | undefined =>
      layout && window.file !== editor.document ? layoutBy((state) => window.own(layout[state])) : layout;
    bars.paint(editor, own(lines));
    gap.paint(editor, lines !== undefined);
    if (style === 'bar' || vscode.debug.activeDebugSession) icons.paint(editor, undefined);
    else icons.paint(editor, own(style === 'iconsOnEveryLine' ? lines : layouts?.icons));
  };

  // The editor stops a few pixels short of the left edge for a cursor in the indentation, which hides the bars.
  const showLeftEdge = ({ textEditor: editor, kind }: vscode.TextEditorSelectionChangeEvent): void => {
    const { active, isEmpty } = editor.selection;
    if (kind !== vscode.TextEditorSelectionChangeKind.Keyboard || !isEmpty || active.character === 0) return;
    const isAtIndent = active.character === editor.document.lineAt(active).firstNonWhitespaceCharacterIndex;
    if (isAtIndent && style !== 'none' && files.latest(FileWindow.of(editor.document).file))
      editor.revealRange(new vscode.Range(active.with({ character: 0 }), active));
  };

  const paintAll = (): void => vscode.window.visibleTextEditors.forEach(paint);
  return vscode.Disposable.from(
    ...[bars, gap, icons, registerCardHover(files)],
    files.onDidChange(paintAll),
    attention.onDidChange(paintAll),
    onSettingChange('markers', () => {
      style = settings.markers();
      paintAll();
    }),
    vscode.window.onDidChangeVisibleTextEditors(paintAll),
    vscode.window.onDidChangeTextEditorSelection(showLeftEdge),
    vscode.debug.onDidChangeActiveDebugSession(paintAll),
  );
}
