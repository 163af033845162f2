import * as vscode from 'vscode';
import type { Runtime } from '../../study/ports/runtime';

/** A longer gap between keystrokes is a pause. */
const PAUSE_MS = 400;

/** Holds long work back while the reader types, for each keystroke would make it start on a new text. */
export class Typing implements vscode.Disposable {
  private readonly subscription: vscode.Disposable;
  private readonly waiting: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor() {
    this.subscription = vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (!document.isDirty || document !== vscode.window.activeTextEditor?.document) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.pause(), PAUSE_MS);
    });
  }

  /** The same runtime, except that a breath lasts until the reader pauses. */
  giveWay(runtime: Runtime): Runtime {
    return {
      ...runtime,
      breathe: async () => {
        await runtime.breathe();
        if (this.timer) await new Promise<void>((resolve) => this.waiting.push(resolve));
      },
    };
  }

  dispose(): void {
    this.subscription.dispose();
    this.pause();
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const resume of this.waiting.splice(0)) resume();
  }
}
