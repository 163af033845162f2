import * as vscode from 'vscode';
import { ifRefused } from '../../core/refusal';
import type { LineRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { rangeIn } from '../../study/files/sources';
import type { AttentionTracker } from '../attention/attention-tracker';
import { Refresher } from '../common/background-refresher';
import { activeView } from '../common/file-view';
import { registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { pick } from '../common/prompts';
import { settings } from '../common/settings';
import type { WhyPanel } from '../why/panel';
import { currentSelection, fileForCommand, selectedPassage, type HasUri } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

/** "Ask Me Why", and the other ways to a question. */
export function registerAsking(
  studies: Studies,
  panel: WhyPanel,
  attention: AttentionTracker,
): vscode.Disposable {
  const selecting = new Refresher(async () => {
    if (panel.conversation.view.step !== 'compose' || !activeView()?.hasSelection) return;
    const code = await codeForCommand(studies).catch(ifRefused);
    if (code) await panel.conversation.send({ type: 'askOwn', ...code });
  });
  // A question that is being written moves to the lines that the reader selects.
  const onSelection = vscode.window.onDidChangeTextEditorSelection(({ kind }) => {
    if (kind !== undefined && panel.conversation.view.step === 'compose') void selecting.now();
  });
  const commands = registerCommands({
    askMeWhy: async (row?: HasUri) =>
      panel.sendAndFocus({ type: 'ask', ...(await codeForCommand(studies, row)) }),
    /** The panel's link names its page, and means that question's lines. All else means the editor's. */
    ownQuestion: async (on?: unknown) =>
      panel.sendAndFocus(
        typeof on === 'string'
          ? { type: 'writeOwn', on }
          : { type: 'askOwn', ...(await codeForCommand(studies)) },
      ),
    async recall() {
      await attention.confirmPending();
      const { root, source, cursor: line } = await currentSelection(studies);
      // A function that cannot be recalled is refused before the reader is asked how.
      await root.study.asking.recall(source, line, 'steps', settings.language());
      const ways = [
        { label: l10n.t('Explain it as a chain of steps'), mode: 'steps' },
        { label: l10n.t('Rewrite it'), mode: 'rewrite' },
      ] as const;
      const { mode } = await pick(ways, l10n.t('The body will be hidden. From memory:'));
      await panel.sendAndFocus({ type: 'recall', root: root.id, source, line, mode });
    },
  });
  return vscode.Disposable.from(selecting, onSelection, commands);
}

/** A row of the Reading view, or else the selection or the function at the cursor. */
export async function codeForCommand(
  studies: Studies,
  row?: HasUri & { range?: LineRange },
): Promise<{ root: string; passage: Passage; cursor?: number }> {
  if (row?.range) {
    const { root, path } = await fileForCommand(studies, row);
    const source = await root.study.sources.get(path);
    return { root: root.id, passage: { source, range: rangeIn(source, row.range) } };
  }
  const selection = await currentSelection(studies);
  const cursor = selection.hasSelection ? undefined : selection.cursor;
  return { root: selection.root.id, passage: await selectedPassage(selection), cursor };
}
