import type * as vscode from 'vscode';
import type { Refresher } from '../common/background-refresher';
import { showError } from '../common/error-reporting';
import { refreshOnChange } from './refresh-on-change';
import type { Root } from './root';
import type { Studies } from './studies';

/** Updates a panel's page when it is ready and after every change, but not while it is hidden. */
export class LivePage<To, From extends { readonly type: string }> implements vscode.Disposable {
  private readonly closing = new AbortController();
  /** Aborts when the page is disposed of. */
  readonly closed = this.closing.signal;
  private readonly refresher: Refresher;
  private sent: string | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    studies: Studies,
    root: Root,
    handlers: { update(): Promise<void>; receive(message: From): Promise<void> },
  ) {
    const receive = (message: From | { readonly type: 'ready' }): Promise<void> => {
      if (message.type !== 'ready') return handlers.receive(message as From).catch(showError);
      this.sent = undefined;
      return this.refresh();
    };
    this.refresher = refreshOnChange(studies, async () => {
      if (!studies.roots.includes(root)) panel.dispose();
      else if (panel.visible) await handlers.update();
    })
      .nowOn(panel.onDidChangeViewState)
      .owning(panel.webview.onDidReceiveMessage(receive));
  }

  refresh(): Promise<void> {
    return this.refresher.now();
  }

  /** Sends nothing that the page has already. */
  send(message: To): void {
    const text = JSON.stringify(message);
    if (text !== this.sent && !this.closed.aborted) void this.panel.webview.postMessage(message);
    this.sent = text;
  }

  dispose(): void {
    this.closing.abort();
    this.refresher.dispose();
  }
}
