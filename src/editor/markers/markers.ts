import * as vscode from 'vscode';
import { formatRange, hasLine, rangesOfLines } from '../../core/text/range';
import type { AttentionTracker } from '../attention/tracker';
import { lineOf } from '../shell/lines';
import { onSettingChange, settings } from '../shell/settings';
import type { OpenFiles } from '../workspace/open-files';
import { Brush } from './brush';
import { registerCardHover } from './hover';
import { barsOf, headsOf, type Layout } from './layout';
import { barOf, iconOf, MARKER_STATES } from './styles';

/** The bars, icons and ruler marks of the visible editors. */
export function registerMarkers(files: OpenFiles, attention: AttentionTracker): vscode.Disposable {
  const bars = new Brush(barOf);
  const icons = new Brush(iconOf);
  const iconLayouts = new WeakMap<vscode.TextEditor, { layout: Layout; version: number; cleared: string }>();

  const paint = (editor: vscode.TextEditor): void => {
    const file = files.current(editor.document);
    // Between keystrokes the editor moves the markers along by itself.
    if (!file && files.latest(editor.document)) return;
    const style = file ? settings.markers() : 'none';
    const layout =
      file && style !== 'none' ? barsOf(file, attention.pendingIn(file.progress.source)) : undefined;
    bars.paint(editor, layout);
    if (file && layout && style !== 'bar' && !vscode.debug.activeDebugSession) {
      const iconLayout = style === 'iconsOnEveryLine' ? layout : headsOf(file);
      iconLayouts.set(editor, { layout: iconLayout, version: file.version, cleared: 'unknown' });
      paintIcons(editor);
    } else {
      iconLayouts.delete(editor);
      icons.paint(editor, undefined);
    }
  };

  /** Runs on every move of the cursor, so it paints only if an icon must give way or come back. */
  const paintIcons = (editor: vscode.TextEditor): void => {
    const known = iconLayouts.get(editor);
    if (known?.version !== editor.document.version) return;
    const hasIcon = (line: number): boolean =>
      MARKER_STATES.some((state) => known.layout[state].some((range) => hasLine(range, line)));
    const clear = rangesOfLines(
      [lineOf(editor.selection.active), ...breakpointsIn(editor.document)].filter(hasIcon),
    );
    const cleared = clear.map(formatRange).join();
    if (cleared !== known.cleared) icons.paint(editor, known.layout, clear);
    known.cleared = cleared;
  };

  const paintAll = (): void => vscode.window.visibleTextEditors.forEach(paint);
  return vscode.Disposable.from(
    ...[bars, icons, registerCardHover(files)],
    files.onDidChange(paintAll),
    attention.onDidChange(paintAll),
    onSettingChange('markers', paintAll),
    vscode.window.onDidChangeVisibleTextEditors(paintAll),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => paintIcons(textEditor)),
    vscode.debug.onDidChangeBreakpoints(paintAll),
    vscode.debug.onDidChangeActiveDebugSession(paintAll),
  );
}

function breakpointsIn(document: vscode.TextDocument): number[] {
  return vscode.debug.breakpoints
    .filter((breakpoint) => breakpoint instanceof vscode.SourceBreakpoint)
    .filter(({ location }) => location.uri.toString() === document.uri.toString())
    .map(({ location }) => lineOf(location.range.start));
}
