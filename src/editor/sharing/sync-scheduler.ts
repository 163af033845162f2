import type * as vscode from 'vscode';
import { logError, showError } from '../common/error-reporting';
import { pollWhileFocused } from '../common/poll-while-focused';
import { Refresher } from '../common/background-refresher';
import type { Root } from '../workspace/root';
import { askWhose } from './sharing-dialogs';

const POLL_MS = 5000;
/** A rating's events come in a burst. */
const DEBOUNCE_MS = 1000;

/**
 * Imports and exports one root's journal through its shared folder, and asks whether a cloned journal is the
 * reader's.
 */
export class SyncScheduler implements vscode.Disposable {
  private readonly syncing = new Refresher(() => this.sync());
  private readonly resources: vscode.Disposable;
  private readonly asked = new Set<string>();
  /** The journal's size at the last export. */
  private exportedSize: number | undefined;
  private isFailing = false;

  constructor(private readonly root: Root) {
    this.resources = this.syncing
      .owning(pollWhileFocused(POLL_MS, () => void this.syncing.now()))
      .owning(
        root.study.changes.subscribe(({ kind }) => kind === 'journal' && this.syncing.soon(DEBOUNCE_MS)),
      );
    void this.syncing.now();
  }

  dispose(): void {
    this.resources.dispose();
  }

  private async sync(): Promise<void> {
    const { sharing } = this.root.study;
    this.ask(await sharing.unasked());
    if ((await sharing.name()) === undefined) return;
    try {
      await sharing.importNew();
      await this.exportIfNew();
      this.isFailing = false;
    } catch (error) {
      (this.isFailing ? logError : showError)(error);
      this.isFailing = true;
    }
  }

  /** The first call also exports what an earlier window was closed too soon to export. */
  private async exportIfNew(): Promise<void> {
    const { journal, sharing } = this.root.study;
    const { size } = journal.log;
    if (size === this.exportedSize) return;
    await sharing.exportNew();
    this.exportedSize = size;
  }

  private ask(names: readonly string[]): void {
    if (names.every((name) => this.asked.has(name))) return;
    for (const name of names) this.asked.add(name);
    askWhose(this.root, names).catch(showError);
  }
}
