import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { emptyFunction } from '../../core/experiments/rewrite';
import { functionAt } from '../../core/outline/outline';
import { isRewrite } from '../../study/cards/prompt';
import type { Conversation } from '../../study/conversation/conversation';
import type { View } from '../../study/conversation/view';
import { logError } from '../common/error-reporting';
import { l10n } from '../common/l10n';
import { positionAt } from '../common/line-numbers';
import { columnForCode } from '../common/reveal-lines';
import { TextFileSystem } from '../common/text-file-system';
import type { Studies } from '../workspace/studies';
import { closeTabs, colouredName } from './text-diffs';

const SCHEME = 'peruse-rewrite';

export function isRewriting(view: View): boolean {
  return view.step === 'answer' && isRewrite(view.question.prompt);
}

/** A function is rewritten from memory in a real editor. Its text is the draft of the page that its address names. */
export class RewriteEditor extends TextFileSystem implements vscode.Disposable {
  private readonly resources: vscode.Disposable;

  constructor(
    private readonly studies: Studies,
    private readonly conversation: Conversation,
    onType: () => void,
  ) {
    super();
    this.resources = vscode.Disposable.from(
      vscode.workspace.registerFileSystemProvider(SCHEME, this, { isCaseSensitive: true }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document.uri.scheme !== SCHEME || contentChanges.length === 0) return;
        onType();
        this.keep(document).catch(logError);
      }),
    );
  }

  /** Opens the page's text with the focus. A new one has the cursor in its empty body. */
  async open(): Promise<void> {
    const { view } = this.conversation;
    if (view.step !== 'answer') return;
    const name = colouredName(view.question.passage?.source.readAs ?? '');
    const path = `/${l10n.t('(from memory)')} ${basename(name)}`;
    const uri = vscode.Uri.from({ scheme: SCHEME, path, query: view.id });
    // In a text that is open, the reader may be typing already, and their keys get here late.
    const isOpen = vscode.workspace.textDocuments.some((each) => each.uri.toString() === uri.toString());
    const isNew = !isOpen && this.conversation.typedOn(view.id) === '';
    const document = await vscode.workspace.openTextDocument(uri);
    const end = isNew && document.lineAt(positionAt((await this.start()).bodyLine)).range.end;
    const selection = end ? new vscode.Range(end, end) : undefined;
    await vscode.window.showTextDocument(document, {
      viewColumn: columnForCode(),
      preview: false,
      selection,
    });
  }

  /** Closes the texts of other pages. Their drafts stay. */
  async closeOthers(): Promise<void> {
    const { view } = this.conversation;
    const isOther = (uri: vscode.Uri): boolean =>
      uri.scheme === SCHEME && !(isRewriting(view) && uri.query === view.id);
    for (const document of vscode.workspace.textDocuments)
      if (isOther(document.uri) && document.isDirty) await document.save();
    await closeTabs(({ input }) => input instanceof vscode.TabInputText && isOther(input.uri));
  }

  async readFile({ query }: vscode.Uri): Promise<Uint8Array> {
    await this.conversation.ready;
    return Buffer.from(this.conversation.typedOn(query) || (await this.start()).text);
  }

  /** Each keystroke is in the draft already. */
  writeFile(): Promise<void> {
    return Promise.resolve();
  }

  dispose(): void {
    this.resources.dispose();
  }

  private async keep(document: vscode.TextDocument): Promise<void> {
    const { view } = this.conversation;
    if (view.id === document.uri.query && isRewriting(view))
      await this.conversation.send({ type: 'edit', on: view.id, typed: { text: document.getText() } });
  }

  private async start(): Promise<ReturnType<typeof emptyFunction>> {
    const { view } = this.conversation;
    const { root, passage } = view.step === 'answer' ? view.question : {};
    const outline = passage && (await this.studies.findWithId(root)?.study.outlines.of(passage.source));
    const symbol = outline && functionAt(outline, passage.range.start);
    return symbol ? emptyFunction(passage.source.lines, symbol) : { text: '', bodyLine: 1 };
  }
}
