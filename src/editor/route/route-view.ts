import * as vscode from 'vscode';
import { progressText, routeTitle } from '../../core/plan/route-wording';
import { formatPercent } from '../../core/reading/tally';
import { hasLine } from '../../core/text/line-range';
import type { PlacedRoute } from '../../study/plan/route-progress';
import { commandId } from '../common/command-names';
import { setContext } from '../common/commands';
import { asRow, withoutIcons } from '../common/escape-text';
import { onDidChangeActiveView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { settings } from '../common/settings';
import { openState, RowTree, type Row } from '../common/tree-view';
import { describeTally } from '../progress/tally-labels';
import type { WhyPanel } from '../why/panel';
import { followEditor } from '../workspace/follow-editor';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { followRoute, type RootRoute } from './follow-route';
import { stopRows, type StopRow } from './stop-rows';

/** Shows the current route as a tree, and its progress in the view's title and in the status bar. */
export function registerRouteView(studies: Studies, panel: WhyPanel, onShown: () => void): vscode.Disposable {
  const tree: RowTree = new RowTree('peruse.route', () => refresher.now());
  const status = vscode.window.createStatusBarItem('route', vscode.StatusBarAlignment.Left, 3);
  status.name = l10n.t('Peruse: Route');
  let routes: RootRoute[] = [];
  const current = (): RootRoute | undefined =>
    routes.find(({ root }) => root === studies.activeFile?.root) ?? routes[0];
  const updateStatus = (): void => showStatus(status, current());
  const following = followRoute(studies, panel, current);

  const refresher = refreshOnChange(studies, async () => {
    routes = await studies.collect(async ({ plan }) => [(await plan.current()) ?? []].flat());
    setContext('hasRoute', routes.length > 0);
    setContext(
      'hasPruned',
      routes.some(({ root }) => root.study.plan.saved()[0]?.prunings.length),
    );
    updateStatus();
    following.update();
    const only = routes.length === 1 ? routes[0] : undefined;
    tree.view.description = only && `${only.counts.read}/${only.counts.stops} · ${titleOf(only)}`;
    if (!tree.isWanted) return;
    onShown();
    const rows = only ? stopRows(only.root, only.stops) : routes.map(routeRow);
    const shown = routes.map(({ root, ...route }) => [root.id, route]);
    tree.show(rows, JSON.stringify(shown));
  });

  return vscode.Disposable.from(
    ...[tree, status, refresher, following],
    followEditor(studies, tree, (row, uri, line) => holds(row as Partial<StopRow>, uri, line)),
    onDidChangeActiveView(updateStatus),
  );
}

function showStatus(status: vscode.StatusBarItem, route: RootRoute | undefined): void {
  if (!route) return status.hide();
  const { counts, tally, root } = route;
  const isFinished = counts.read === counts.stops;
  // A stop can take an hour, and its lines show that the work counts meanwhile.
  const share = formatPercent(tally.read, tally.lines);
  const progress = `${share} · ${progressText(counts, settings.language())}`;
  const lines = [
    titleOf(route),
    l10n.t('Lines: {0}', describeTally(tally)),
    isFinished ? l10n.t('Click to begin another route.') : l10n.t('Click to read on.'),
  ];
  status.text = `$(${isFinished ? 'pass' : 'milestone'}) ${progress}`;
  status.tooltip = withoutIcons(lines.join('\n'));
  status.accessibilityInformation = { label: [progress, ...lines].join('. ') };
  const command = commandId(isFinished ? 'newRoute' : 'resumeReading');
  status.command = { title: '', command, arguments: [root.id] };
  status.show();
}

/** Where several projects of the workspace have a route, each has a row above its stops. */
function routeRow(route: RootRoute): Row {
  const { root, stops, counts } = route;
  const rows = stopRows(root, stops);
  const description = `${root.name} · ${progressText(counts, settings.language())}`;
  return {
    item: { id: `route ${root.id}`, label: titleOf(route), description, collapsibleState: openState(true) },
    children: () => rows,
  };
}

/** Whether the line is in the row's stop, or in one below it. */
function holds({ uri, range, children }: Partial<StopRow>, file: vscode.Uri, line: number): boolean {
  if (range && uri?.path === file.path && hasLine(range, line)) return true;
  return children?.().some((child) => holds(child, file, line)) ?? false;
}

function titleOf(route: PlacedRoute): string {
  return asRow(routeTitle(route, settings.language()));
}
