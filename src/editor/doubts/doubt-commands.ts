import * as vscode from 'vscode';
import { showPlace } from '../changes/snapshot-documents';
import { registerCommands, runCommand, setContext } from '../common/commands';
import { l10n } from '../common/l10n';
import { offerUndo } from '../common/notifications';
import { pick } from '../common/prompts';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { WhyPanel } from '../why/panel';
import type { OpenFiles } from '../workspace/open-files';
import type { Studies } from '../workspace/studies';
import { registerParking, reword } from './park-doubt';
import { onDoubt, titleOf, type HasDoubt, type RootDoubt } from './pick-doubt';
import { registerReturningDoubts } from './returning-doubts';

/** Parking what is not understood yet, and coming back to it. */
export function registerDoubts(studies: Studies, files: OpenFiles, panel: WhyPanel): vscode.Disposable {
  const answer = ({ root, doubt }: Pick<RootDoubt, 'root' | 'doubt'>): Promise<void> =>
    panel.sendAndFocus({ type: 'answerDoubt', root: root.id, doubt: doubt.id });

  return vscode.Disposable.from(
    refreshOnChange(studies, () =>
      setContext(
        'hasDoubts',
        studies.roots.some(({ study }) => study.doubts.all().some(({ isGone }) => !isGone)),
      ),
    ),
    registerParking(studies, panel),
    registerReturningDoubts(studies, files, panel, answer),
    registerCommands({
      goToDoubt: (row?: HasDoubt) =>
        onDoubt(
          studies,
          async (found) => {
            await showPlace(found.root, found.place);
            await (row?.doubt && !found.doubt.stage ? answer(found) : offerCommands(found));
          },
          () => true,
        )(row),
      answerDoubt: onDoubt(studies, answer),
      rewordDoubt: onDoubt(studies, ({ root, doubt }) => reword(root, doubt.id)),
      dropDoubt: onDoubt(studies, async ({ root, doubt }) => {
        const undo = await root.study.doubts.drop(doubt.id);
        offerUndo(l10n.t('Dropped “{0}”', titleOf(doubt)), undo);
      }),
    }),
  );
}

/** What a row's menu offers, where there is no one thing to do. Escape stays at the code. */
async function offerCommands({ root, doubt }: RootDoubt): Promise<void> {
  const items = [
    { label: `$(comment) ${l10n.t('Answer Doubt')}`, command: 'answerDoubt' },
    { label: `$(beaker) ${l10n.t('Investigate as a Suspected Bug')}`, command: 'investigate' },
    ...(doubt.stage
      ? [{ label: `$(issues) ${l10n.t('Draft an Issue')}`, command: 'draftIssue' } as const]
      : []),
    { label: `$(edit) ${l10n.t('Reword Doubt')}`, command: 'rewordDoubt' },
    { label: `$(trash) ${l10n.t('Drop Doubt')}`, command: 'dropDoubt' },
  ] as const;
  const { command } = await pick(items, l10n.t('What do you want to do?'), { title: titleOf(doubt) });
  await runCommand(command, { doubt: { root: root.id, id: doubt.id } } satisfies HasDoubt);
}
