import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { PageState } from '../../webview/dashboard/messages';
import { registerCommands } from '../common/commands';
import { loadPage } from '../common/webview-page';
import { trackedRoot } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { showDashboard } from './panel';

const VIEW_TYPE = 'peruse.dashboard';

/** Opens one dashboard for each root, and restores it with the window. */
export function registerDashboard(studies: Studies, extension: vscode.Uri): vscode.Disposable {
  const open = new Map<Root, { panel: vscode.WebviewPanel; updates: vscode.Disposable }>();
  const adopt = (panel: vscode.WebviewPanel, root: Root): void => {
    const updates = showDashboard(panel, studies, root);
    open.set(root, { panel, updates });
    panel.iconPath = vscode.Uri.joinPath(extension, 'media', 'icon.png');
    loadPage(panel.webview, extension, 'dashboard');
    panel.onDidDispose(() => {
      open.delete(root);
      updates.dispose();
    });
  };

  return vscode.Disposable.from(
    { dispose: () => open.forEach(({ updates }) => void updates.dispose()) },
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      async deserializeWebviewPanel(panel, state: PageState | undefined) {
        await studies.ready;
        const root = studies.findWithId(state?.root) ?? studies.roots[0];
        if (root && !open.has(root)) adopt(panel, root);
        else panel.dispose();
      },
    }),
    registerCommands({
      async openDashboard() {
        const root = await trackedRoot(studies);
        const shown = open.get(root);
        const title = l10n.t('Peruse: {0}', root.name);
        if (shown) shown.panel.reveal();
        else adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, vscode.ViewColumn.Active), root);
      },
    }),
  );
}
