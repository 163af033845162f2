import type * as vscode from 'vscode';
import { logError, showError } from '../shell/errors';
import { polling } from '../shell/polling';
import { Refresher } from '../shell/refresher';
import type { Root } from '../workspace/root';
import { askWhose } from './sharing-dialogs';

const LOOK_MS = 5000;
/** A rating's events come in a burst. */
const SETTLE_MS = 1000;

/** Carries one root's journal to and from its shared folder, and asks whose a cloned one is. */
export class SyncScheduler implements vscode.Disposable {
  private readonly rounds = new Refresher(() => this.round());
  private readonly resources: vscode.Disposable;
  private readonly asked = new Set<string>();
  /** The journal's size at the last export. */
  private sent: number | undefined;
  private isFailing = false;

  constructor(private readonly root: Root) {
    this.resources = this.rounds
      .owning(polling(LOOK_MS, () => void this.rounds.now()))
      .owning(root.study.changes.subscribe(({ kind }) => kind === 'journal' && this.rounds.soon(SETTLE_MS)));
    void this.rounds.now();
  }

  dispose(): void {
    this.resources.dispose();
  }

  private async round(): Promise<void> {
    const { sharing } = this.root.study;
    this.ask(await sharing.unasked());
    if ((await sharing.name()) === undefined) return;
    try {
      await sharing.importNew();
      await this.sendIfNew();
      this.isFailing = false;
    } catch (error) {
      (this.isFailing ? logError : showError)(error);
      this.isFailing = true;
    }
  }

  /** The first round also sends what an earlier window was closed too soon to send. */
  private async sendIfNew(): Promise<void> {
    const { journal, sharing } = this.root.study;
    const { size } = journal.log;
    if (size === this.sent) return;
    await sharing.exportNew();
    this.sent = size;
  }

  private ask(names: readonly string[]): void {
    if (names.every((name) => this.asked.has(name))) return;
    for (const name of names) this.asked.add(name);
    askWhose(this.root, names).catch(showError);
  }
}
