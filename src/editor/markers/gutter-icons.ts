import * as vscode from 'vscode';
import { formatRange, hasLine, intersect, rangesOfLines, type LineRange } from '../../core/text/line-range';
import { lineOf } from '../common/line-numbers';
import { DecorationSet } from './decoration-set';
import { layoutBy, type Layout } from './lines-by-marker-state';
import { iconOf, MARKER_STATES } from './decoration-styles';

const NEIGHBOURHOOD_LINES = 100;

interface Shown {
  readonly layout: Layout;
  /** The document's version. */
  readonly version: number;
  neighbourhood?: { readonly lines: LineRange; readonly layout: Layout };
  cleared?: string;
}

/**
 * Draws the gutter icons, except on a breakpoint and on the cursor's line, where a click must be able to set one.
 * Icons near the cursor have decorations of their own, so that a cursor move sends only a few again.
 */
export class GutterIcons implements vscode.Disposable {
  private readonly near = new DecorationSet(iconOf);
  private readonly far = new DecorationSet(iconOf);
  private readonly shown = new WeakMap<vscode.TextEditor, Shown>();
  private readonly resources = vscode.Disposable.from(
    ...[this.near, this.far],
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.repaint(textEditor)),
    vscode.debug.onDidChangeBreakpoints(() => {
      for (const editor of vscode.window.visibleTextEditors) {
        delete this.shown.get(editor)?.neighbourhood;
        this.repaint(editor);
      }
    }),
  );

  /** The layout must be of the document as it is now. */
  paint(editor: vscode.TextEditor, layout: Layout | undefined): void {
    if (layout) {
      const { version } = editor.document;
      const shown = this.shown.get(editor);
      if (shown?.layout !== layout || shown.version !== version) this.shown.set(editor, { layout, version });
      this.repaint(editor);
    } else {
      this.shown.delete(editor);
      for (const decorations of [this.near, this.far]) decorations.paint(editor, undefined);
    }
  }

  dispose(): void {
    this.resources.dispose();
  }

  private repaint(editor: vscode.TextEditor): void {
    const shown = this.shown.get(editor);
    if (shown?.version !== editor.document.version) return;
    const cursor = lineOf(editor.selection.active);
    const breakpoints = breakpointsIn(editor.document);
    if (!shown.neighbourhood || !hasLine(shown.neighbourhood.lines, cursor)) {
      const start = cursor - (cursor % NEIGHBOURHOOD_LINES);
      const lines = { start, end: start + NEIGHBOURHOOD_LINES - 1 };
      shown.neighbourhood = { lines, layout: layoutBy((state) => intersect(shown.layout[state], [lines])) };
      shown.cleared = undefined;
      this.far.paint(editor, shown.layout, [lines, ...rangesOfLines(breakpoints)]);
    }
    const { layout } = shown.neighbourhood;
    const hasIcon = (line: number): boolean =>
      MARKER_STATES.some((state) => layout[state].some((range) => hasLine(range, line)));
    const clear = rangesOfLines([cursor, ...breakpoints].filter(hasIcon));
    const cleared = clear.map(formatRange).join();
    if (cleared !== shown.cleared) this.near.paint(editor, layout, clear);
    shown.cleared = cleared;
  }
}

function breakpointsIn(document: vscode.TextDocument): number[] {
  return vscode.debug.breakpoints
    .filter((breakpoint) => breakpoint instanceof vscode.SourceBreakpoint)
    .filter(({ location }) => location.uri.toString() === document.uri.toString())
    .map(({ location }) => lineOf(location.range.start));
}
