import * as vscode from 'vscode';
import { ifRefused, Refusal } from '../../core/refusal';
import type { Passage } from '../../core/text/source';
import type { StateStore } from '../../study/ports/stores';
import { registerCommands } from '../common/commands';
import { logError } from '../common/error-reporting';
import { onDoubt } from '../doubts/pick-doubt';
import type { WhyPanel } from '../why/panel';
import { closeTabs } from '../why/text-diffs';
import { currentSelection, selectedPassage } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { SCRATCH_SCHEME, scratchAt, ScratchDocuments, type Scratch } from './scratch-documents';

/** One command opens a scratch copy of a function and, in that copy, offers to run the tests on it. */
export function registerOwnChanges(studies: Studies, panel: WhyPanel, store: StateStore): vscode.Disposable {
  const { conversation } = panel;
  const documents = new ScratchDocuments(studies, store);

  let pageWithRun: string | undefined;

  async function edit(
    root: Root,
    passage: Passage,
    { line = passage.range.start, text, ...about }: { line?: number; text?: string } & Partial<Scratch>,
  ): Promise<void> {
    const anchor = await root.study.ownChanges.anchorAround(passage);
    await documents.open({ ...about, root: root.id, anchor }, { line, text });
  }

  /** A copy has done its work once its run is rated. Its text is kept. */
  function closeAfterRating(): void {
    const { view } = conversation;
    if (pageWithRun && view.lastRating?.draft.id === pageWithRun) closeTabs(isSavedCopy).catch(logError);
    pageWithRun = 'experiment' in view && view.experiment ? view.id : undefined;
  }

  async function editFromPanel(on: string): Promise<void> {
    const { view } = conversation;
    if (view.id !== on) return;
    if (view.step === 'experiment') {
      const { root, anchor, after, suspicion } = view;
      return documents.open({ root, anchor, suspicion: suspicion?.id }, { text: after });
    }
    const { root, passage } = panel.question ?? {};
    if (!root || !passage) return;
    const found = studies.rootWithId(root);
    if (view.step !== 'check' || view.toTry !== 'rewrite') return edit(found, passage, {});
    const text = await found.study.ownChanges.textOfRewrite(passage, view.answer).catch(ifRefused);
    await edit(found, passage, { text, rewrite: on });
  }

  async function tryCopy(uri: vscode.Uri, { root, anchor, suspicion }: Scratch): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    const change = { anchor, after: document.getText() };
    // A formatter would move a method out of its class.
    if (document.isDirty)
      await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
    await conversation.ready;
    await panel.sendAndFocus({ type: 'tryOwnChange', root, change, suspicion, from: conversation.view.id });
  }

  return vscode.Disposable.from(
    vscode.workspace.registerFileSystemProvider(SCRATCH_SCHEME, documents, { isCaseSensitive: true }),
    panel.onDidChange(closeAfterRating),
    registerCommands({
      async tryOwnChange(given: unknown) {
        if (typeof given === 'string') return editFromPanel(given);
        const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
        const uri =
          tab instanceof vscode.TabInputTextDiff
            ? tab.modified
            : vscode.window.activeTextEditor?.document.uri;
        const scratch = uri && scratchAt(uri);
        if (scratch) return tryCopy(uri, scratch);
        const selection = await currentSelection(studies);
        await edit(selection.root, await selectedPassage(selection), { line: selection.cursor });
      },
      tryChangeForDoubt: onDoubt(studies, async ({ root, doubt, place }) => {
        if (place.state === 'missing')
          throw new Refusal('The code of this doubt is gone. Look at its saved code, or drop it.');
        await edit(root, place, { suspicion: doubt.id });
      }),
    }),
  );
}

function isSavedCopy({ input, isDirty }: vscode.Tab): boolean {
  // After a reload, the editor gives an unsaved copy a plain tab too.
  const uri =
    input instanceof vscode.TabInputText
      ? input.uri
      : input instanceof vscode.TabInputTextDiff && input.modified;
  return uri && uri.scheme === SCRATCH_SCHEME && !isDirty;
}
