import * as vscode from 'vscode';
import type { PlainAction } from '../../study/conversation/intent';
import { registerCommands, runCommand } from '../common/commands';
import { l10n } from '../common/l10n';
import type { HasDoubt } from '../doubts/pick-doubt';
import { pageForCommand } from '../why/page-commands';
import type { WhyPanel } from '../why/panel';

/** The commands behind the panel's controls for an experiment. */
export function registerExperimentCommands(panel: WhyPanel): vscode.Disposable {
  const { conversation } = panel;
  const sending = (type: PlainAction) => async (given: unknown) =>
    conversation.send({ type, on: await pageForCommand(panel, given) });
  return registerCommands({
    tryIt: sending('tryIt'),
    tryAgain: sending('tryAgain'),
    cancelTests: sending('cancelTests'),
    parkSuspicion: sending('parkSuspicion'),
    confirmSuspicion: sending('confirmSuspicion'),
    refuteSuspicion: sending('refuteSuspicion'),
    // Only the consent's own button knows its id, so no key or link can say yes in its place.
    runTests: (on: string) => conversation.send({ type: 'runTests', on }),
    async setTestCommand(given: unknown) {
      const on = await pageForCommand(panel, given);
      const { tests } = conversation.view;
      const shown =
        tests.kind === 'consent' ? tests.consent.commands.find(({ folder }) => folder === '.') : undefined;
      const command = await vscode.window.showInputBox({
        title: l10n.t('The command that runs the tests'),
        prompt: l10n.t(
          'It is kept for this language in this folder. Leave it empty, and Peruse finds the tests itself.',
        ),
        value: tests.ownCommand || shown?.line,
        ignoreFocusOut: true,
      });
      // The box gives the focus to the code, where the Y that is meant for the consent would be typed.
      await panel.sendAndFocus();
      const isAsFound = !tests.ownCommand && command === shown?.line;
      if (command !== undefined && !isAsFound)
        await conversation.send({ type: 'setTestCommand', on, command });
    },
    async draftIssueOnShow() {
      const { view } = conversation;
      if (!('suspicion' in view) || !view.suspicion) return;
      const root = view.step === 'experiment' ? view.root : view.question.root;
      const named: HasDoubt = { doubt: { root, id: view.suspicion.id } };
      await runCommand('draftIssue', named);
    },
  });
}
