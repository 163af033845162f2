import * as vscode from 'vscode';
import { clipped } from '../../core/text/lines';
import type { CardRef } from '../../study/conversation/state';
import type { Refresher } from '../common/background-refresher';
import { commandId } from '../common/command-names';
import { asRow } from '../common/escape-text';
import { l10n } from '../common/l10n';
import type { RootCard } from '../reviews/due-cards';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { PAGE_COMMANDS, pageOf } from './card-page';
import { cardAt } from './pick-card';

const TITLE_LENGTH = 30;
/** Code wraps, so that no block needs scrolling. The preview's colours for names are too faint. */
const STYLE = `body { background: var(--vscode-editor-background) }
h1 { font-size: 1.2em; line-height: 1.5; border: 0 }
h2 { font-size: 1.1em }
main pre, main pre code { white-space: pre-wrap }
body[class] main :is(.hljs-title, .hljs-subst, .hljs-built_in) { color: inherit }`;

/**
 * Shows one card's page at a time, and keeps it up with the journal. The Markdown preview runs no command from a link,
 * so this is a panel of its own, with the preview's renderer and styles.
 */
export class CardPanel implements vscode.Disposable {
  private shown: { readonly panel: vscode.WebviewPanel; readonly ref: CardRef } | undefined;
  private readonly refresher: Refresher;
  private readonly nonce = crypto.randomUUID();

  constructor(private readonly studies: Studies) {
    this.refresher = refreshOnChange(studies, () => this.draw());
  }

  async show({ root, card }: RootCard): Promise<void> {
    const panel = this.shown?.panel ?? this.create();
    this.shown = { panel, ref: { root: root.id, id: card.id } };
    panel.reveal();
    await this.refresher.now();
  }

  dispose(): void {
    this.refresher.dispose();
    this.shown?.panel.dispose();
  }

  private create(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel('peruse.card', l10n.t('Card'), vscode.ViewColumn.Active, {
      enableCommandUris: PAGE_COMMANDS.map(commandId),
      enableFindWidget: true,
      localResourceRoots: previewStyles().map((style) => vscode.Uri.joinPath(style, '..')),
    });
    panel.onDidDispose(() => (this.shown = undefined));
    return panel;
  }

  private async draw(): Promise<void> {
    const { shown, studies, nonce } = this;
    if (!shown) return;
    const { panel, ref } = shown;
    if (!studies.findWithId(ref.root)?.study.cards.find(ref.id)) return void panel.dispose();
    const found = await cardAt(studies, ref);
    const body = await vscode.commands.executeCommand<string>('markdown.api.render', await pageOf(found));
    if (shown !== this.shown) return;
    const { webview } = panel;
    const links = previewStyles().map(
      (style) => `<link rel="stylesheet" href="${webview.asWebviewUri(style).toString()}">`,
    );
    panel.title = clipped(asRow(found.card.question), TITLE_LENGTH);
    // The editor loads the page again only if this text differs.
    webview.html = `<!doctype html>
<html lang="${l10n.language()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource} 'nonce-${nonce}'">
    <title>${l10n.t('Card')}</title>
    ${links.join('')}
    <style nonce="${nonce}">${STYLE}</style>
  </head>
  <body><main>${body}</main></body>
</html>`;
  }
}

function previewStyles(): vscode.Uri[] {
  const markdown = vscode.extensions.getExtension('vscode.markdown-language-features');
  if (!markdown) return [];
  const { contributes } = markdown.packageJSON as { contributes: { 'markdown.previewStyles'?: string[] } };
  return (contributes['markdown.previewStyles'] ?? []).map((path) =>
    vscode.Uri.joinPath(markdown.extensionUri, path),
  );
}
