import type * as vscode from 'vscode';
import type { PlainAction } from '../../study/conversation/intent';
import { registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import type { Studies } from '../workspace/studies';
import { showChangedCode, showQuestionCode, showTriedChange } from './code-of-page';
import { backToEditor, type WhyPanel } from './panel';
import { isRewriting } from './rewrite-editor';

/** The id of the page that a link was on. The palette and a key give none, and mean the page on show. */
export async function pageForCommand({ conversation }: WhyPanel, given: unknown): Promise<string> {
  if (!conversation.isLoaded) await conversation.ready;
  return typeof given === 'string' ? given : conversation.view.id;
}

/** The commands that act on the panel's page. */
export function registerPageCommands(studies: Studies, panel: WhyPanel): vscode.Disposable {
  const { conversation } = panel;
  const staying = (type: PlainAction) => async (given: unknown) =>
    panel.sendAndFocus({ type, on: await pageForCommand(panel, given) });
  const leaving = (type: PlainAction) => async (given: unknown) => {
    // The focus moves at once. After the write, it could be taken from whatever the reader has gone on to.
    await Promise.all([backToEditor(), conversation.send({ type, on: await pageForCommand(panel, given) })]);
  };
  return registerCommands({
    async anotherQuestion(given: unknown) {
      const { step, run, offered } = conversation.view;
      if (step === 'answer' && run === 'asking' && !offered.includes('another'))
        flash(l10n.t('That is the only question here. Select a few lines, or write your own.'));
      await staying('another')(given);
    },
    nextQuestion: staying('next'),
    dismissQuestion: staying('dismiss'),
    partByPart: staying('byParts'),
    skipCard: staying('skip'),
    endSitting: staying('finish'),
    parkQuestion: leaving('park'),
    closeQuestion: leaving('close'),
    stopSearching: (on: string) => conversation.send({ type: 'stopSearch', on }),
    resumeAnswer: (on: string) => panel.sendAndFocus({ type: 'resume', on }),
    discardAnswer: (on: string) => panel.sendAndFocus({ type: 'discard', on }),
    retryNotes: () => conversation.send({ type: 'retryNotes' }),
    async undoRating(given: unknown) {
      await conversation.ready;
      const on = typeof given === 'string' ? given : conversation.view.undo?.id;
      if (on) await panel.sendAndFocus({ type: 'undo', on });
      else flash(l10n.t('There is no rating to undo'));
    },
    showReviewChange: () => showChangedCode(studies, conversation.view),
    showTriedChange: () => showTriedChange(studies, conversation.view),
    showRewrite: () =>
      isRewriting(conversation.view) ? panel.sendAndFocus() : showQuestionCode(studies, conversation.view),
    submitLeftAnswer() {
      const on = conversation.view.id;
      return panel.sendAndFocus({ type: 'submit', on, text: conversation.typedOn(on) });
    },
    async submitRewrite(given: unknown) {
      const on = await pageForCommand(panel, given);
      const text = conversation.typedOn(on);
      if (!isRewriting(conversation.view)) return;
      if (text.trim() === '' && !panel.question?.isReview) flash(l10n.t('Write your version first'));
      else await panel.sendAndFocus({ type: 'submit', on, text });
    },
  });
}
