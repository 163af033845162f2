import * as vscode from 'vscode';
import { branchBelow } from '../../core/plan/saved-routes';
import { messageOf, Refusal } from '../../core/refusal';
import { hasLine } from '../../core/text/line-range';
import { routeAsTour } from '../../study/plan/route-as-tour';
import type { PlacedStop } from '../../study/plan/route-progress';
import { registerCommands } from '../common/commands';
import { withIndexingProgress } from '../common/indexing-progress';
import { l10n } from '../common/l10n';
import { stopsPhrase } from '../common/labels';
import { flash, inform, offerUndo } from '../common/notifications';
import { orCancel } from '../common/prompts';
import { settings } from '../common/settings';
import { currentSelection, rootForCommand, rootWhere, rootWithRoute } from '../workspace/command-context';
import type { WhyPanel } from '../why/panel';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { askForRoute, beginRoute } from './begin-route';
import { goToStop } from './go-to-stop';
import { startAtCursor } from './pick-start';
import { stopName, type HasStop } from './stop-rows';

interface ChosenStop {
  readonly root: Root;
  readonly stop: PlacedStop;
  readonly branch: readonly PlacedStop[];
}

/** Registers the commands that begin, change and export the route. */
export function registerRouteCommands(studies: Studies, { conversation }: WhyPanel): vscode.Disposable {
  const onStop = (run: (chosen: ChosenStop) => Promise<void>) => async (given?: Partial<HasStop>) =>
    run(await stopForCommand(studies, given?.stop));
  return registerCommands({
    /** A menu may pass the command anything, and a caller a root's id. */
    newRoute: async (id?: unknown) =>
      askForRoute(studies, typeof id === 'string' ? studies.rootWithId(id) : await rootForCommand(studies)),
    async routeFromHere() {
      const { root, start } = await startAtCursor(studies);
      await beginRoute(studies, root, start);
    },
    goToStop: onStop(async ({ root, stop }) => {
      // The panel goes on to name the stop.
      const { id, step } = conversation.view;
      if (step === 'rated' || step === 'ended') await conversation.send({ type: 'close', on: id });
      await goToStop(root, stop);
    }),
    openFurther: onStop(async ({ root, stop }) => {
      const name = stopName(stop);
      const added = await withIndexingProgress((waiting) => root.study.plan.openFurther(stop.id, waiting));
      flash(
        added > 0
          ? l10n.t('Added {0} below {1}', stopsPhrase(added), name)
          : l10n.t('Peruse finds nothing new that {0} leads to', name),
      );
    }),
    removeFromPlan: onStop(async ({ root, stop, branch }) => {
      const name = stopName(stop);
      offerUndo(
        branch.length > 0
          ? l10n.t('Pruned {0}, and {1} below it.', name, stopsPhrase(branch.length))
          : l10n.t('Pruned {0}.', name),
        await root.study.plan.prune(stop.id),
      );
    }),
    async restorePruned() {
      const root = await rootWhere(studies, ({ study }) => !!study.plan.saved()[0]?.prunings.length);
      return root.study.plan.restorePruned();
    },
    exportRoute: async () => exportRoute(await rootWithRoute(studies)),
  });
}

/** The stop of the row that a menu handed over, or else the one at the cursor. */
async function stopForCommand(studies: Studies, given?: HasStop['stop']): Promise<ChosenStop> {
  const here = given ? undefined : await currentSelection(studies);
  const root = here?.root ?? studies.rootWithId(given?.root ?? '');
  const stops = (await root.study.plan.current())?.stops ?? [];
  const index = stops.findLastIndex(({ id, path, range }) =>
    here ? path === here.source.path && range && hasLine(range, here.cursor) : id === given?.id,
  );
  const stop = stops[index];
  if (stop) return { root, stop, branch: branchBelow(stops, index) };
  throw here
    ? new Refusal('The cursor is in no stop of your route. Choose one in the Route view.')
    : new Refusal('That stop is no longer on your route.');
}

async function exportRoute(root: Root): Promise<void> {
  const tour = async (): Promise<string> => routeAsTour(await root.study.plan.current(), settings.language());
  // With no route, the reader is refused before they are asked for a file.
  await tour();
  const options = { defaultUri: root.uriOf('main.tour'), filters: { CodeTour: ['tour'] } };
  const uri = await orCancel(vscode.window.showSaveDialog(options));
  await vscode.workspace.fs.writeFile(uri, Buffer.from(await tour())).then(undefined, (error: unknown) => {
    throw new Refusal('Could not write {0}: {1}', uri.fsPath, messageOf(error));
  });
  inform(l10n.t('Exported the route to {0}.', uri.fsPath), {
    [l10n.t('Open')]: () => vscode.window.showTextDocument(uri),
  });
}
