import * as vscode from 'vscode';
import type { MapState } from '../../webview/map/messages';
import { registerCommands } from '../common/commands';
import { activeView, visibleViews } from '../common/file-view';
import { l10n } from '../common/l10n';
import { currentSelection, rootWithRoute } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import { RootPanels } from '../workspace/root-panels';
import type { Studies } from '../workspace/studies';
import { MapPanel } from './map-panel';

export function registerMap(studies: Studies, extension: vscode.Uri): vscode.Disposable {
  const panels = new RootPanels<MapPanel, MapState>(
    studies,
    extension,
    'map',
    (panel, root, state) => new MapPanel(panel, studies, root, state?.subject),
  );
  const panelOf = (root: Root): MapPanel => {
    const { Active, Beside } = vscode.ViewColumn;
    // Between two side bars, half of the editor is too narrow for it.
    const isSplit = activeView() !== undefined && vscode.window.tabGroups.all.length > 1;
    return panels.show(root, l10n.t('Map: {0}', root.name), isSplit ? Beside : Active);
  };
  return vscode.Disposable.from(
    panels,
    registerCommands({
      /** The palette passes nothing, the editor's menu a URI, and a view's button something else, which means the route. */
      async showMap(...args: unknown[]) {
        const hasCode = visibleViews().some(({ file }) => file.uri.scheme === 'file');
        if (!hasCode || (args.length > 0 && !(args[0] instanceof vscode.Uri)))
          return panelOf(await rootWithRoute(studies)).show({ mode: 'route' });
        const { root, source, cursor } = await currentSelection(studies);
        return panelOf(root).show({ mode: 'function', centre: { path: source.path, line: cursor } });
      },
    }),
  );
}
