import * as vscode from 'vscode';
import type { Models } from '../../study/ports/model';
import { roundOf } from '../asking/rounds';
import { registerCommands } from '../shell/commands';
import type { Conversation } from '../why/conversation';
import type { WhyPanel } from '../why/panel';
import { Access } from './access';
import { currentChoice } from './choice';
import { Consultation } from './consultation';
import { setUp, turnOff } from './set-up';
import { withTutor } from './view';

/** The optional tutor. Nothing here looks for a model, reads a key or sends anything until a command is run. */
export function registerTutor(
  { secrets, workspaceState }: vscode.ExtensionContext,
  models: Models,
  conversation: Conversation,
  panel: WhyPanel,
): vscode.Disposable {
  const access = new Access(models, secrets, workspaceState);
  const consultation = new Consultation(conversation, access);
  /** With the tutor off, the panel has no place in which to say so. */
  const whenOn = (run: () => Promise<void>) => (): Promise<void> => {
    currentChoice();
    return run();
  };
  return vscode.Disposable.from(
    consultation,
    panel.amend((view) => withTutor(view, conversation.state, consultation.status), consultation.onDidChange),
    registerCommands({
      setUpTutor: () => setUp(access),
      turnOffTutor: () => turnOff(access),
      tutorQuestion: whenOn(async () => {
        const { state } = conversation;
        if (state.step === 'check' || !roundOf(state)) {
          await vscode.commands.executeCommand('peruse.askMeWhy');
          // There was nothing to ask about, and that command has said so.
          if (conversation.state === state) return;
        }
        await consultation.question();
      }),
      tutorFeedback: whenOn(() => consultation.feedback()),
      tutorAnalogy: whenOn(() => consultation.analogy()),
      cancelTutor: () => consultation.cancel(),
    }),
  );
}
