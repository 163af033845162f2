import * as vscode from 'vscode';
import { RowTree } from '../shell/rows';

/** The three views. They are there from the start, and wake the features when they come into sight. */
export class Views implements vscode.Disposable {
  readonly reading: RowTree;
  readonly queue: RowTree;
  private readonly why: vscode.Disposable;

  constructor(wake: () => Promise<{ showWhy(view: vscode.WebviewView): void }>) {
    this.reading = new RowTree('peruse.reading', wake);
    this.queue = new RowTree('peruse.queue', wake);
    this.why = vscode.window.registerWebviewViewProvider('peruse.why', {
      resolveWebviewView: async (view) => (await wake()).showWhy(view),
    });
  }

  dispose(): void {
    for (const view of [this.reading, this.queue, this.why]) view.dispose();
  }
}
