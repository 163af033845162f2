import * as vscode from 'vscode';
import { reasonText } from '../../core/plan/route-wording';
import { stopsAround } from '../../core/plan/stop-at-cursor';
import { callsOnward } from '../../study/plan/calls-onward';
import type { PlacedRoute, PlacedStop } from '../../study/plan/route-progress';
import type { StopBody } from '../../webview/why/messages';
import { Refresher } from '../common/background-refresher';
import { registerCommands, runCommand } from '../common/commands';
import { activeView, onDidChangeActiveView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { settings } from '../common/settings';
import type { WhyPanel } from '../why/panel';
import type { Root } from '../workspace/root';
import type { RootFile, Studies } from '../workspace/studies';
import { stopName, type HasStop } from './stop-rows';

export type RootRoute = PlacedRoute & { readonly root: Root };

/** Tells the Why panel which stop the cursor is in, and goes on to the next. */
export function followRoute(
  studies: Studies,
  panel: WhyPanel,
  current: () => RootRoute | undefined,
): vscode.Disposable & { update(): void } {
  /** It outlasts a look at a diff or the map. */
  let cursor: (RootFile & { line: number }) | undefined;
  let lastStop: string | undefined;
  const around = ({ root, stops }: RootRoute): { here?: PlacedStop; next?: PlacedStop } => {
    const [file, view] = [studies.activeFile, activeView()];
    if (file && view) cursor = { ...file, line: view.cursor };
    const found = stopsAround(
      stops,
      cursor?.root === root ? cursor : undefined,
      stops.find(({ id }) => id === lastStop),
    );
    lastStop = found.here?.id ?? lastStop;
    return found;
  };
  let told: string | undefined;
  let known: { stop: PlacedStop; calls: StopBody['calls'] } | undefined;
  const refresher = new Refresher(async () => {
    const found = current();
    const { here, next } = found ? around(found) : {};
    if (found && here && here !== known?.stop)
      known = { stop: here, calls: await callsOnward(found.root.study, found.stops, here) };
    const present = found?.stops.filter(({ state }) => state !== 'gone') ?? [];
    const stop = found &&
      here && {
        caption: l10n.t('Stop {0} of {1}', present.indexOf(here) + 1, present.length),
        name: stopName(here),
        reason: reasonText(here.reason, settings.language()),
        calls: known?.calls ?? [],
      };
    const route = found && {
      stop,
      at: here && { root: found.root.id, id: here.id, path: here.path },
      hasNext: next !== undefined,
    };
    if (told !== JSON.stringify(route)) panel.setSurroundings({ route });
    told = JSON.stringify(route);
  });
  const update = (): void => void refresher.now();

  const resources = vscode.Disposable.from(
    refresher,
    onDidChangeActiveView(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    registerCommands({
      async goToNextStop() {
        const route = current();
        const next = route && around(route).next;
        if (!route || !next) {
          flash(l10n.t('No other stop is left to read'));
          return;
        }
        await runCommand('goToStop', { stop: { root: route.root.id, id: next.id } } satisfies HasStop);
      },
    }),
  );
  return Object.assign(resources, { update });
}
