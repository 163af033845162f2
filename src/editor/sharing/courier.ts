import * as vscode from 'vscode';
import { deckFold } from '../../core/review/deck';
import { logError, showError } from '../shell/errors';
import { polling } from '../shell/polling';
import { Refresher } from '../shell/refresher';
import type { Root } from '../workspace/root';
import { askWhose } from './keeping';

const LOOK_MS = 5000;
/** Each export is a new file, so reading, which is written every few seconds, is gathered for longer. */
const GATHER_READING_MS = 10 * 60_000;

/** Carries one root's journal to and from its shared folder, and asks whose a cloned one is. */
export class Courier implements vscode.Disposable {
  private readonly rounds = new Refresher(() => this.round());
  private readonly resources: vscode.Disposable;
  private readonly asked = new Set<string>();
  private sent: { events: number; cards: number; time: number } | undefined;
  private isFailing = false;

  constructor(private readonly root: Root) {
    this.resources = this.rounds.owning(polling(LOOK_MS, () => void this.rounds.now()));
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
      await sharing.bringIn();
      await this.sendIfDue();
      this.isFailing = false;
    } catch (error) {
      (this.isFailing ? logError : showError)(error);
      this.isFailing = true;
    }
  }

  /** The first round also sends what an earlier window was closed too soon to send. */
  private async sendIfDue(): Promise<void> {
    const { journal, sharing } = this.root.study;
    const now = { events: journal.log.size, cards: journal.log.revision(deckFold), time: performance.now() };
    const { sent } = this;
    if (sent?.events === now.events) return;
    const isOnlyReading = sent?.cards === now.cards;
    if (isOnlyReading && vscode.window.state.focused && now.time - sent.time < GATHER_READING_MS) return;
    await sharing.sendOut();
    this.sent = now;
  }

  private ask(names: readonly string[]): void {
    if (names.every((name) => this.asked.has(name))) return;
    for (const name of names) this.asked.add(name);
    askWhose(this.root, names).catch(showError);
  }
}
