import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Doubt } from '../../core/doubts/doubt';
import { Refusal } from '../../core/refusal';
import type { Passage } from '../../core/text/source';
import { showPlace } from '../changes/snapshot-documents';
import { flash, inform, registerCommands } from '../shell/commands';
import { withRetry } from '../shell/errors';
import { settings } from '../shell/settings';
import type { Conversation } from '../why/conversation';
import type { WhyPanel } from '../why/panel';
import { turnOf } from '../why/state';
import type { OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { registerParking } from './parking';
import { onDoubt, titleOf, type RootDoubt } from './picking';
import { registerReturns } from './returns';

/** Parking what is not understood yet, and coming back to it. */
export function registerDoubts(
  studies: Studies,
  files: OpenFiles,
  conversation: Conversation,
  panel: WhyPanel,
): vscode.Disposable {
  const isOpen = ({ closed }: Doubt): boolean => !closed;

  const answer = async ({ root, doubt }: Pick<RootDoubt, 'root' | 'doubt'>): Promise<void> => {
    const prompt = await root.study.doubts.prompt(doubt.id, settings.language());
    const origin = { kind: 'ask', scope: prompt.anchor, index: -1, count: 0, parts: [] } as const;
    await conversation.enter({ step: 'answer', turn: { root: root.id, prompt, origin } });
    await panel.focus();
  };

  /** The lines of the question in the panel. */
  const asked = async (): Promise<{
    root: Root;
    passage: Passage;
    question: string;
    key?: string;
    model?: string;
  }> => {
    const turn = turnOf(conversation.state);
    if (!turn?.prompt.anchor) throw new Refusal('The panel has no question about code.');
    const root = studies.rootWithId(turn.root);
    return { ...turn.prompt, root, passage: await root.study.snapshots.passage(turn.prompt.anchor) };
  };

  return vscode.Disposable.from(
    registerParking(studies, panel, reword),
    registerReturns(files, conversation, panel, answer),
    registerCommands({
      async parkQuestion() {
        const { root, passage, question, key, model } = await asked();
        await root.study.doubts.park(passage, question, { key, model });
        await vscode.commands.executeCommand('peruse.closeQuestion');
        flash(l10n.t('Parked the question as a doubt'));
      },
      async leaveFollowUp() {
        const { root, passage } = await asked();
        const text = await askDoubt(l10n.t('A follow-up question, to come back to'), '');
        if (text && (await withRetry(() => root.study.doubts.park(passage, text))))
          flash(l10n.t('Parked the question as a doubt'));
        await panel.focus();
      },
      goToDoubt: onDoubt(studies, isOpen, ({ root, place }) => showPlace(root, place)),
      answerDoubt: onDoubt(studies, isOpen, answer),
      rewordDoubt: onDoubt(studies, isOpen, ({ root, doubt }) => reword(root, doubt.id)),
      dropDoubt: onDoubt(studies, isOpen, async ({ root, doubt }) => {
        const undo = await root.study.doubts.drop(doubt.id);
        inform(l10n.t('Dropped “{0}”', titleOf(doubt)), { [l10n.t('Undo')]: undo });
      }),
    }),
  );
}

/** Returns whether the reader gave words, and they are saved. */
async function reword({ study: { doubts } }: Root, id: string): Promise<boolean> {
  const text = await askDoubt(l10n.t('What don’t you get?'), doubts.get(id).text);
  return text !== undefined && withRetry(() => doubts.update(id, { text: text.trim() }));
}

function askDoubt(title: string, value: string): Thenable<string | undefined> {
  const prompt = l10n.t('Name a function in backticks, and the doubt comes back when you read it.');
  return vscode.window.showInputBox({ title, value, prompt, ignoreFocusOut: true });
}
