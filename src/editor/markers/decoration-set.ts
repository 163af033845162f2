import type * as vscode from 'vscode';
import { overlaps, sameRange, subtract, type LineRange } from '../../core/text/line-range';
import { wholeLines } from '../common/line-numbers';
import type { Layout } from './lines-by-marker-state';
import { MARKER_STATES, type MarkerState } from './decoration-styles';

interface Painted {
  readonly ranges: readonly LineRange[];
  /** The document's version. An edit moves the decorations, so they must be sent again. */
  readonly version: number;
}

/** Holds one decoration type for each state, made on first use, and sends an editor only the ranges that changed. */
export class DecorationSet {
  private readonly types = new Map<MarkerState, vscode.TextEditorDecorationType>();
  private readonly painted = new WeakMap<vscode.TextEditor, Map<MarkerState, Painted>>();

  constructor(private readonly make: (state: MarkerState) => vscode.TextEditorDecorationType) {}

  paint(editor: vscode.TextEditor, layout: Layout | undefined, except: readonly LineRange[] = []): void {
    const painted = this.painted.get(editor) ?? new Map<MarkerState, Painted>();
    this.painted.set(editor, painted);
    for (const state of MARKER_STATES) {
      const all = layout?.[state] ?? [];
      const hidden = except.filter((lines) => all.some((range) => overlaps(range, lines)));
      const ranges = hidden.length > 0 ? subtract(all, hidden) : all;
      const now = { ranges, version: editor.document.version };
      if (isPainted(now, painted.get(state))) continue;
      painted.set(state, now);
      const type = this.types.get(state) ?? this.make(state);
      this.types.set(state, type);
      editor.setDecorations(type, ranges.map(wholeLines));
    }
  }

  dispose(): void {
    for (const type of this.types.values()) type.dispose();
  }
}

function isPainted({ ranges, version }: Painted, last: Painted | undefined): boolean {
  if (ranges === last?.ranges && version === last.version) return true;
  if (ranges.length !== (last?.ranges.length ?? 0)) return false;
  return ranges.every((range, at) => {
    const painted = last?.ranges[at];
    return version === last?.version && painted !== undefined && sameRange(range, painted);
  });
}
