import type * as vscode from 'vscode';
import { formatRange, subtract, type LineRange } from '../../core/text/range';
import { wholeLines } from '../shell/lines';
import type { Layout } from './layout';
import { MARKER_STATES, type MarkerState } from './styles';

/** One decoration for each state. It makes them on first use, and sends an editor only what changed. */
export class Brush {
  private readonly types = new Map<MarkerState, vscode.TextEditorDecorationType>();
  private readonly painted = new WeakMap<vscode.TextEditor, Map<MarkerState, string>>();

  constructor(private readonly make: (state: MarkerState) => vscode.TextEditorDecorationType) {}

  paint(editor: vscode.TextEditor, layout: Layout | undefined, except: readonly LineRange[] = []): void {
    const painted = this.painted.get(editor) ?? new Map<MarkerState, string>();
    this.painted.set(editor, painted);
    for (const state of MARKER_STATES) {
      const ranges = subtract(layout?.[state] ?? [], except);
      const stamp = ranges.length > 0 ? `${editor.document.version} ${ranges.map(formatRange).join()}` : '';
      if (stamp === (painted.get(state) ?? '')) continue;
      painted.set(state, stamp);
      const type = this.types.get(state) ?? this.make(state);
      this.types.set(state, type);
      editor.setDecorations(type, ranges.map(wholeLines));
    }
  }

  dispose(): void {
    for (const type of this.types.values()) type.dispose();
  }
}
