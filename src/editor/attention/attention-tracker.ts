import * as vscode from 'vscode';
import {
  Attention,
  belowStickyRows,
  isSameText,
  PACES,
  type Credit,
  type Viewport,
  type UserAction,
} from '../../core/reading/attention';
import { overlaps, type LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import { setContext } from '../common/commands';
import { activeView } from '../common/file-view';
import { onSettingChange, settings } from '../common/settings';
import type { WhyPanel } from '../why/panel';
import type { OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { AttentionSaver } from './attention-saver';
import { onUserAction } from './user-actions';

const TICK_MS = 500;
const PAUSED_KEY = 'paused';

/** Feeds the attention rule with what the active editor shows, and records what it confirms. */
export class AttentionTracker implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the pending lines change. */
  readonly onDidChange = this.changed.event;
  private readonly paused = new vscode.EventEmitter<void>();
  readonly onDidPauseOrResume = this.paused.event;

  private readonly attention = new Attention();
  /** The credits that are confirmed, and do not show in the marks yet. */
  private readonly saving = new Set<Credit>();
  private lastSave: Promise<void> | undefined;
  private readonly rootOf = new WeakMap<Source, Root>();
  /** The settings are kept here, because asking the editor would cost more than the rest of a tick. */
  private pace = settings.pace();
  private stickyRows = stickyRows();
  private readonly saver: AttentionSaver;
  private readonly resources: vscode.Disposable;

  constructor(
    private readonly studies: Studies,
    private readonly files: OpenFiles,
    private readonly panel: Pick<WhyPanel, 'onDidType' | 'earning'>,
    private readonly memento: vscode.Memento,
  ) {
    this.saver = new AttentionSaver(studies);
    const timer = setInterval(() => this.tick(), TICK_MS);
    let isRestored = false;
    void files.refresh().then(() => (isRestored = true));
    this.resources = vscode.Disposable.from(
      this.changed,
      this.paused,
      this.saver,
      { dispose: () => clearInterval(timer) },
      onUserAction(
        (action) => this.recordAction(action),
        () => this.dropPending(),
      ),
      // A browser tab that is left and then closed gives no chance to save on the way out.
      vscode.window.onDidChangeWindowState(({ focused }) => focused || this.save()),
      onSettingChange('pace', () => (this.pace = settings.pace())),
      vscode.workspace.onDidChangeConfiguration(() => (this.stickyRows = stickyRows())),
      panel.onDidType(() => this.recordAction('other')),
      // Tracking a file is the start of reading it. A file that the window comes back with waits for the reader.
      files.onDidChange(({ document, before }) => {
        if (isRestored && !before && document === activeView()?.file) this.recordAction('other');
      }),
    );
    setContext('isPaused', this.isPaused);
  }

  get isPaused(): boolean {
    return this.memento.get(PAUSED_KEY, false);
  }

  async setPaused(isPaused: boolean): Promise<void> {
    this.recordAction('other');
    await this.memento.update(PAUSED_KEY, isPaused);
    setContext('isPaused', isPaused);
    this.paused.fire();
  }

  pendingIn(source: Source): LineRange[] {
    return linesIn(source, [this.attention.pending, ...this.saving]);
  }

  /** Counts the pending lines now, for a command that needs them read. */
  async confirmPending(): Promise<void> {
    this.recordAction('other');
    await this.lastSave;
  }

  /** Forgets the pending lines, and returns them. */
  dropPending(): Credit | undefined {
    const { pending } = this.attention;
    this.attention.drop();
    this.changed.fire();
    return pending;
  }

  /** Writes what has been confirmed, and where the markers are, so that the next window has them at once. */
  async save(): Promise<void> {
    await this.saver.now();
    for (const { study } of this.studies.roots) await study.projections.save();
  }

  dispose(): void {
    this.resources.dispose();
  }

  private recordAction(action: UserAction): void {
    const wasPending = this.attention.pending !== undefined;
    const credit = this.attention.recordAction(Date.now(), action);
    const root = credit && this.rootOf.get(credit.source);
    if (credit && root) this.lastSave = this.saveCredit(root, credit);
    else if (wasPending) this.changed.fire();
  }

  private async saveCredit(root: Root, credit: Credit): Promise<void> {
    this.saving.add(credit);
    await this.saver.take(root, credit);
    await this.files.refresh();
    this.saving.delete(credit);
    this.changed.fire();
  }

  private tick(): void {
    const before = this.attention.pending?.seconds;
    this.attention.tick(Date.now(), this.viewport());
    if (this.attention.pending?.seconds !== before) this.changed.fire();
  }

  private viewport(): Viewport | undefined {
    const view = activeView();
    const file = view && this.files.current(view.file);
    if (!file || !vscode.window.state.focused || this.isPaused || this.pace === 'manual') return undefined;

    const { source, read } = file.progress;
    const visible = this.panel.earning(
      file,
      belowStickyRows(view.visible, file.outline, source.cells ? 0 : this.stickyRows),
    );
    this.rootOf.set(source, file.root);
    return {
      source,
      outline: file.outline,
      visible,
      cursor: view.cursor,
      selectedFrom: view.ranges[0].start,
      read: [
        ...read.filter((range) => visible.some((each) => overlaps(each, range))),
        ...linesIn(source, [...this.saving]),
      ],
      secondsPerLine: PACES[this.pace],
    };
  }
}

function stickyRows(): number {
  const sticky = vscode.workspace.getConfiguration('editor.stickyScroll');
  return sticky.get('enabled') ? sticky.get('maxLineCount', 0) : 0;
}

function linesIn(source: Source, credits: readonly (Credit | undefined)[]): LineRange[] {
  return credits.flatMap((credit) => (credit && isSameText(credit.source, source) ? credit.ranges : []));
}
