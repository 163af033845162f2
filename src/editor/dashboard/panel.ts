import * as vscode from 'vscode';
import {
  DASHBOARD_COMMANDS,
  type DashboardView,
  type FromDashboard,
  type ToDashboard,
} from '../../webview/dashboard/messages';
import { FileCounter } from '../reading-view/file-counter';
import { logError, showError } from '../common/error-reporting';
import type { Refresher } from '../common/background-refresher';
import { reveal } from '../common/reveal-lines';
import { loadPage } from '../common/webview-page';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { boardOf, welcome } from './view-model';
import { LineMapBuilder } from './line-map';

/** A count that takes longer than this is not waited for: the files that were started are shown first. */
const TIMEOUT_MS = 400;

/** Keeps one page up to date. Nothing is counted while it is hidden. */
export class DashboardPanel {
  private readonly counter: FileCounter;
  private readonly lineMap: LineMapBuilder;
  private readonly refresher: Refresher;
  private readonly closing = new AbortController();
  private sent: string | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly studies: Studies,
    private readonly root: Root,
  ) {
    this.counter = new FileCounter(root.study);
    this.lineMap = new LineMapBuilder(root);
    this.refresher = refreshOnChange(studies, () => this.update())
      .owning(this.counter)
      .owning(panel.onDidChangeViewState(() => void this.refresher.now()))
      .owning(
        panel.webview.onDidReceiveMessage((message: FromDashboard) => this.receive(message).catch(showError)),
      );
    panel.iconPath = vscode.Uri.joinPath(extension, 'media', 'icon.png');
    loadPage(panel.webview, extension, 'dashboard');
  }

  reveal(): void {
    this.panel.reveal();
  }

  dispose(): void {
    this.closing.abort();
    this.refresher.dispose();
  }

  private async receive(message: FromDashboard): Promise<void> {
    const { root } = this;
    switch (message.type) {
      case 'ready':
        this.sent = undefined;
        return this.refresher.now();
      case 'showMore':
        this.lineMap.showMore(message.group);
        return this.refresher.now();
      case 'open':
        if (this.counter.tallies.has(message.path))
          await reveal(root.uriOf(message.path), message, { takeFocus: true });
        return;
      case 'run': {
        const takesRoot = message.command !== 'trackFolder' && message.command !== 'review';
        if (DASHBOARD_COMMANDS.includes(message.command))
          await vscode.commands.executeCommand(`peruse.${message.command}`, ...(takesRoot ? [root.id] : []));
      }
    }
  }

  private async update(): Promise<void> {
    if (!this.studies.roots.includes(this.root)) return void this.panel.dispose();
    if (!this.panel.visible) return;
    if (this.root.study.targets.isEmpty) this.send(welcome());
    else await this.countAndShow();
  }

  private async countAndShow(): Promise<void> {
    await this.counter.countStarted();
    let early: Promise<void> | undefined;
    const timer = setTimeout(() => {
      early = this.show({ isCounting: true }).catch(logError);
    }, TIMEOUT_MS);
    await this.counter.countRest(this.closing.signal, () => undefined).finally(() => clearTimeout(timer));
    await early;
    await this.show({ isCounting: false });
  }

  private async show({ isCounting }: { isCounting: boolean }): Promise<void> {
    const progress = await this.root.study.summaries.summarize(this.counter.tallies.values());
    this.send(await boardOf(this.root, progress, await this.lineMap.draw(progress, isCounting), isCounting));
  }

  private send(view: DashboardView): void {
    const text = JSON.stringify(view);
    if (text === this.sent || this.closing.signal.aborted) return;
    this.sent = text;
    void this.panel.webview.postMessage({ type: 'show', root: this.root.id, view } satisfies ToDashboard);
  }
}
