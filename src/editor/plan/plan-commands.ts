import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { Refusal } from '../../core/refusal';
import { placeLabel } from '../../core/text/line-range';
import { registerCommands } from '../common/commands';
import { flash } from '../common/notifications';
import { currentSelection, selectedPassage, trackedRoot } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { setGoal } from './set-goal';
import { goToSegment } from './go-to-segment';
import type { HasPlanned } from './plan-rows';
import { registerStopSuggestion } from './stop-suggestion';
import { showWhatNext } from './what-next';

/** Registers the commands for suggestions, the plan and the goal, and the suggestion to stop. */
export function registerPlan(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  /** A menu may pass the command anything, and a caller a root's id. */
  const onTargets = (run: (root: Root) => Promise<void>) => async (id?: unknown) => {
    const root = await trackedRoot(studies, id);
    if (root.study.targets.isEmpty)
      throw new Refusal('Nothing is tracked yet. Track a file or a folder first.');
    await run(root);
  };
  return vscode.Disposable.from(
    registerStopSuggestion(studies, memento),
    registerCommands({
      whatNext: onTargets(showWhatNext),
      resumeReading: onTargets(async (root) => {
        await root.study.reading.flush();
        const segment = await root.study.suggestions.resumePoint();
        if (segment) await goToSegment(root, segment);
        else flash(l10n.t('You have read everything that you track'));
      }),
      async addToPlan() {
        const pointed = await currentSelection(studies);
        const passage = await selectedPassage(pointed);
        await pointed.root.study.plan.add(passage);
        flash(l10n.t('Added {0} to your plan', placeLabel(passage.source.path, passage.range)));
      },
      async goToPlanned({ planned: { root: rootId, id } }: HasPlanned) {
        const root = studies.rootWithId(rootId);
        const planned = (await root.study.plan.list()).find((each) => each.id === id);
        if (planned && planned.state !== 'missing') await goToSegment(root, planned.segment);
      },
      removeFromPlan: ({ planned }: HasPlanned) =>
        studies.rootWithId(planned.root).study.plan.remove(planned.id),
      setGoal: onTargets(setGoal),
      async clearGoal() {
        const root = await trackedRoot(studies);
        await root.study.goals.clear();
        flash(l10n.t('The goal is cleared'));
      },
    }),
  );
}
