import type * as vscode from 'vscode';
import type { Root } from './root';
import type { Studies } from './studies';

/** Keeps one object for each root, from when its journal is loaded until it leaves the workspace. */
export class PerRoot<Part extends vscode.Disposable> implements vscode.Disposable {
  private readonly parts = new Map<Root, Part>();
  private readonly subscription: vscode.Disposable;
  private isDisposed = false;

  constructor(
    private readonly studies: Studies,
    private readonly make: (root: Root) => Part,
  ) {
    this.subscription = studies.onDidChange(({ kind }) => kind === 'roots' && void this.update());
  }

  of(root: Root): Part {
    const part = this.parts.get(root) ?? this.make(root);
    this.parts.set(root, part);
    return part;
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription.dispose();
    for (const part of this.parts.values()) part.dispose();
  }

  private async update(): Promise<void> {
    await this.studies.ready;
    if (this.isDisposed) return;
    const { roots } = this.studies;
    for (const [root, part] of this.parts) {
      if (roots.includes(root)) continue;
      part.dispose();
      this.parts.delete(root);
    }
    for (const root of roots) this.of(root);
  }
}
