import * as vscode from 'vscode';
import { reasonText } from '../../core/plan/route-wording';
import { stopsAround } from '../../core/plan/stop-at-cursor';
import type { PlacedRoute, PlacedStop } from '../../study/plan/route-progress';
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
  const update = (): void => {
    const found = current();
    const { here, next } = found ? around(found) : {};
    const present = found?.stops.filter(({ state }) => state !== 'gone') ?? [];
    const stop = here && {
      caption: l10n.t('Stop {0} of {1}', present.indexOf(here) + 1, present.length),
      name: stopName(here),
      reason: reasonText(here.reason, settings.language()),
    };
    const route = found && {
      stop,
      at: here && { root: found.root.id, id: here.id },
      hasNext: next !== undefined,
    };
    if (told !== JSON.stringify(route)) panel.setSurroundings({ route });
    told = JSON.stringify(route);
  };

  const resources = vscode.Disposable.from(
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
