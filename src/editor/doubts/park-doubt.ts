import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { placeLabel } from '../../core/text/line-range';
import type { Action } from '../../webview/why/messages';
import { askForWords } from '../common/ask-for-words';
import { registerCommands } from '../common/commands';
import { withRetry } from '../common/error-reporting';
import { activeView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { Refresher } from '../common/background-refresher';
import { moveCursor } from '../common/reveal-lines';
import { actions } from '../why/action-links';
import { plainNotice } from '../why/notices';
import type { WhyPanel } from '../why/panel';
import type { Root } from '../workspace/root';
import { currentSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

const OFFER_MS = 2 * 60_000;

/** One key parks a doubt and asks nothing. For a while, the panel offers to give it words, or to take it back. */
export function registerParking(studies: Studies, panel: WhyPanel): vscode.Disposable {
  let last: { root: Root; doubt: string } | undefined;
  const withdrawal = new Refresher(() => panel.setSurroundings({ parked: undefined }));
  const confirm = (text: string, ...links: Action[]): void => {
    flash(text);
    panel.setSurroundings({ parked: plainNotice('offer', text, ...links, actions.unparkDoubt()) });
    withdrawal.afterQuiet(OFFER_MS);
  };
  return vscode.Disposable.from(
    withdrawal,
    registerCommands({
      async parkDoubt() {
        const { root, source, ranges } = await currentSelection(studies);
        // A reader who expects a box starts to type, which would replace the selected code.
        const view = activeView();
        if (view?.hasSelection) moveCursor(view, view.cursor);
        last = { root, doubt: await root.study.doubts.park({ source, range: ranges[0] }, '') };
        confirm(l10n.t('Parked a doubt on {0}', placeLabel(source.path, ranges[0])), actions.wordDoubt());
      },
      async leaveFollowUp() {
        const { prompt, draft } = panel.conversation.view.lastRating ?? {};
        if (!draft || !prompt?.anchor) throw new Refusal('The panel has no question about code.');
        const root = studies.rootWithId(draft.root);
        const passage = await root.study.snapshots.passage(prompt.anchor);
        const text = await askDoubt(l10n.t('A follow-up question, to come back to'), '', prompt.card);
        if (text)
          await withRetry(async () => {
            last = { root, doubt: await root.study.doubts.park(passage, text) };
            confirm(l10n.t('Parked the question as a doubt'));
          });
        await panel.sendAndFocus();
      },
      async unparkLastDoubt() {
        await last?.root.study.doubts.unpark(last.doubt);
        await withdrawal.now();
      },
      async wordLastDoubt() {
        if (last && (await reword(last.root, last.doubt))) await withdrawal.now();
      },
    }),
  );
}

/** Returns whether the reader gave words, and they are saved. */
export async function reword({ study: { doubts } }: Root, id: string): Promise<boolean> {
  const text = await askDoubt(l10n.t('What don’t you get?'), doubts.get(id).text, id);
  return text !== undefined && withRetry(() => doubts.update(id, { text: text.trim() }));
}

function askDoubt(title: string, value: string, about: string): Thenable<string | undefined> {
  const prompt = l10n.t('Name a function in backticks, and the doubt comes back when you read it.');
  return askForWords({ title, value, prompt }, about);
}
