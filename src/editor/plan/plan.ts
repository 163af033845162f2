import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { flash, registerCommands } from '../shell/commands';
import { placeLabel } from '../shell/phrases';
import { meantPassage, pointedAt } from '../workspace/selection';
import type { Studies } from '../workspace/studies';
import { setGoal } from './goal';
import { goToSegment } from './going';
import type { NamesPlanned } from './rows';
import { registerStopping } from './stopping';
import { onTargets, studiedRoot } from './studied-root';
import { showWhatNext } from './what-next';

/** What to read next, the plan, the goal, and when to stop. */
export function registerPlan(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  return vscode.Disposable.from(
    registerStopping(studies, memento),
    registerCommands({
      whatNext: onTargets(studies, showWhatNext),
      resumeReading: onTargets(studies, async (root) => {
        await root.study.reading.flush();
        const segment = await root.study.next.resumption();
        if (segment) await goToSegment(root, segment);
        else flash(l10n.t('You have read everything that you track'));
      }),
      async addToPlan() {
        const pointed = await pointedAt(studies);
        const passage = await meantPassage(pointed);
        await pointed.root.study.plan.add(passage);
        flash(l10n.t('Added {0} to your plan', placeLabel(passage.source.path, passage.range)));
      },
      async goToPlanned({ planned: { root: rootId, id } }: NamesPlanned) {
        const root = studies.rootWithId(rootId);
        const planned = (await root.study.plan.list()).find((each) => each.id === id);
        if (planned && planned.state !== 'missing') await goToSegment(root, planned.segment);
      },
      removeFromPlan: ({ planned }: NamesPlanned) =>
        studies.rootWithId(planned.root).study.plan.remove(planned.id),
      setGoal: onTargets(studies, setGoal),
      async clearGoal() {
        const root = await studiedRoot(studies);
        if (!root) return;
        await root.study.goals.clear();
        flash(l10n.t('The goal is cleared'));
      },
    }),
  );
}
