import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { placeLabel } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { askForWords } from '../common/ask-for-words';
import { registerCommands, runCommand } from '../common/commands';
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
import type { HasDoubt } from './pick-doubt';

const OFFER_MS = 2 * 60_000;

/** One key parks a doubt and asks nothing, and a menu first asks for words. For a while, the panel offers to give it words, or to take it back. */
export function registerParking(studies: Studies, panel: WhyPanel): vscode.Disposable {
  let last: { root: Root; doubt: string } | undefined;
  const withdrawal = new Refresher(() => panel.setSurroundings({ parked: undefined }));
  const park = async (root: Root, passage: Passage, words: string): Promise<void> => {
    last = { root, doubt: await root.study.doubts.park(passage, words) };
    const text = l10n.t('Parked a doubt on {0}', placeLabel(passage.source.path, passage.range));
    flash(text);
    const notice = plainNotice('offer', text, ...(words ? [] : [actions.wordDoubt()]), actions.unparkDoubt());
    panel.setSurroundings({ parked: { on: panel.conversation.view.id, notice } });
    withdrawal.afterQuiet(OFFER_MS);
  };
  return vscode.Disposable.from(
    withdrawal,
    registerCommands({
      async parkDoubt(from?: unknown) {
        const { root, source, ranges } = await currentSelection(studies);
        // A reader who expects a box starts to type, which would replace the selected code.
        const view = activeView();
        if (view?.hasSelection) moveCursor(view, view.cursor);
        const passage = { source, range: ranges[0] };
        const words = from === 'key' ? '' : await askDoubt(l10n.t('What don’t you get?'), '', source.path);
        if (words !== undefined) await withRetry(() => park(root, passage, words.trim()));
      },
      async leaveFollowUp() {
        const { prompt, draft } = panel.conversation.view.lastRating ?? {};
        if (!draft || !prompt?.anchor) throw new Refusal('The panel has no question about code.');
        const root = studies.rootWithId(draft.root);
        const place = await root.study.locator.placeOf(prompt.anchor);
        const passage = place.state === 'missing' ? await root.study.snapshots.passage(prompt.anchor) : place;
        const text = await askDoubt(l10n.t('A follow-up question, to come back to'), '', prompt.card);
        if (text) await withRetry(() => park(root, passage, text));
        await panel.sendAndFocus();
      },
      async unparkLastDoubt() {
        if (!last) return;
        const { root, doubt: id } = last;
        // A drop can be undone, so it loses no words.
        if (root.study.doubts.find(id)?.text)
          await runCommand('dropDoubt', { doubt: { root: root.id, id } } satisfies HasDoubt);
        else await root.study.doubts.unpark(id);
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
  const { stage, text: words } = doubts.get(id);
  const text = await askDoubt(
    stage ? l10n.t('What do you suspect?') : l10n.t('What don’t you get?'),
    words,
    id,
  );
  return text !== undefined && withRetry(() => doubts.update(id, { text: text.trim() }));
}

function askDoubt(title: string, value: string, about: string): Thenable<string | undefined> {
  const prompt = l10n.t('Name a function in backticks, and the doubt comes back when you read it.');
  return askForWords({ title, value, prompt }, about);
}
