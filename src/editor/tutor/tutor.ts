import * as vscode from 'vscode';
import { codeMeant } from '../asking/asking';
import { registerCommands } from '../shell/commands';
import { onSettingChange } from '../shell/settings';
import { pageMeant } from '../why/commands';
import type { WhyPanel } from '../why/panel';
import type { Studies } from '../workspace/studies';
import type { Access } from './access';
import { currentChoice } from './choice';
import { setUp, turnOff } from './set-up';

/** The optional tutor. Nothing here looks for a model, reads a key or sends anything until a command is run. */
export function registerTutor(studies: Studies, access: Access, panel: WhyPanel): vscode.Disposable {
  const { conversation } = panel;
  const cancel = (): Promise<void> => conversation.send({ type: 'cancelTutor', on: conversation.view.id });
  /** `currentChoice` refuses while the tutor is off, since the panel has no place in which to say so. */
  const teaching = (type: 'tutorFeedback' | 'tutorAnalogy') => async (given: unknown) => {
    currentChoice();
    await conversation.send({ type, on: await pageMeant(panel, given) });
  };
  return vscode.Disposable.from(
    onSettingChange('tutor', () => void cancel()),
    registerCommands({
      setUpTutor: () => setUp(access),
      turnOffTutor: () => turnOff(access),
      async tutorQuestion(given: unknown) {
        currentChoice();
        // From the palette, a selection means those lines, whatever the panel shows.
        const hasSelection = vscode.window.activeTextEditor?.selection.isEmpty === false;
        if (
          typeof given !== 'string' &&
          (hasSelection || !conversation.view.offered.includes('tutorQuestion'))
        )
          await panel.sendAndFocus({ type: 'ask', ...(await codeMeant(studies)) });
        await conversation.send({ type: 'tutorQuestion', on: await pageMeant(panel, given) });
      },
      tutorFeedback: teaching('tutorFeedback'),
      tutorAnalogy: teaching('tutorAnalogy'),
      cancelTutor: cancel,
    }),
  );
}
