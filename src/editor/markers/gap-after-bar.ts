import * as vscode from 'vscode';

/**
 * The editor draws a bar under the first column of text, so unindented lines are moved clear of it. All of them are,
 * marked or not, so that they stay in line with each other and do not jump as they are read.
 */
export class GapAfterBar implements vscode.Disposable {
  private readonly gap = vscode.window.createTextEditorDecorationType({
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    before: { contentText: '', margin: '0 6px 0 0' },
  });
  /** The version of the text that each editor has its gaps for. */
  private readonly painted = new WeakMap<vscode.TextEditor, number | undefined>();

  paint(editor: vscode.TextEditor, hasBars: boolean): void {
    const { document } = editor;
    const version = hasBars ? document.version : undefined;
    if (this.painted.get(editor) === version) return;
    this.painted.set(editor, version);
    const starts = (hasBars ? document.getText().split('\n') : []).flatMap((text, index) =>
      /^\S/.test(text) ? new vscode.Range(index, 0, index, 0) : [],
    );
    editor.setDecorations(this.gap, starts);
  }

  dispose(): void {
    this.gap.dispose();
  }
}
