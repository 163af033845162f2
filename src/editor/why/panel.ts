import * as vscode from 'vscode';
import { intersect, subtract, type LineRange } from '../../core/text/line-range';
import { isRecall } from '../../study/cards/prompt';
import { Conversation } from '../../study/conversation/conversation';
import type { ConversationHost } from '../../study/conversation/host';
import type { Intent } from '../../study/conversation/intent';
import type { OpenQuestion } from '../../study/conversation/open-question';
import type { View } from '../../study/conversation/view';
import type { Action, FromPanel, Notice, ToPanel, WhyView } from '../../webview/why/messages';
import { Refresher } from '../common/background-refresher';
import { commandId } from '../common/command-names';
import { runCommand, setContext } from '../common/commands';
import { logError, sentenceFor, showError } from '../common/error-reporting';
import { activeView, lineInView } from '../common/file-view';
import { moveCursor } from '../common/reveal-lines';
import { loadPage } from '../common/webview-page';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { RootFile, Studies } from '../workspace/studies';
import { actions } from './action-links';
import { followLink, scrollToQuestion, showQuestionCode, showTriedChange } from './code-of-page';
import { plainNotice } from './notices';
import { panelView, type Surroundings } from './panel-view';
import { isRewriting, RewriteEditor } from './rewrite-editor';
import { closeTextDiffs, registerTextDiffs } from './text-diffs';

/** A suite can end hundreds of tests a second, and each changes the view. */
const PROGRESS_MS = 150;
/** An input box leaves the focus in the code, where the answer would be typed next. */
const OPEN_INPUT_BOX: readonly string[] = (['rewordCard', 'rewordDoubt', 'wordLastDoubt'] as const).map(
  commandId,
);

/** The Why view. It draws the conversation, which outlasts the webview, and passes on what the reader does. */
export class WhyPanel implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly typed = new vscode.EventEmitter<void>();
  readonly onDidType = this.typed.event;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  readonly conversation: Conversation;
  /** The lines that a recall hides. The highlight keeps this up to date. */
  concealed: LineRange | undefined;

  private view: vscode.WebviewView | undefined;
  private shown: WhyView | undefined;
  private hasFocus = false;
  private wantsFocus = false;
  /** The page whose answer the reader left with Escape. Until they edit the code, Ctrl+Enter there still means Submit. */
  private left: string | undefined;
  private surroundings: Surroundings = { due: 0 };
  /** Why the last submission or rating failed, and on which page. */
  private problem: { on: string; text: string } | undefined;
  private revealed: { id: string; done?: Promise<unknown> } | undefined;
  private readonly offers = new Map<string, Notice>();
  private readonly rewrite: RewriteEditor;
  private readonly resources: vscode.Disposable;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly studies: Studies,
    host: Omit<ConversationHost, 'onChange'>,
  ) {
    const progress = new Refresher(() => this.changed.fire());
    const onChange = (): void =>
      this.conversation.view.tests.kind === 'running' ? progress.soon(PROGRESS_MS) : this.changed.fire();
    this.conversation = new Conversation({ ...host, onChange }, studies.ready);
    this.rewrite = new RewriteEditor(studies, this.conversation, () => this.typed.fire());
    this.resources = vscode.Disposable.from(
      ...[this.typed, this.changed, this.conversation, progress, this.rewrite, registerTextDiffs()],
      this.onDidChange(() => this.draw()),
      refreshOnChange(studies, () => this.conversation.refresh()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.draw()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (this.left && document.isDirty) this.setLeft(undefined);
      }),
    );
  }

  get question(): OpenQuestion | undefined {
    const { view } = this.conversation;
    return 'question' in view ? view.question : undefined;
  }

  /** Whether the reader can see the offers. */
  get isVisible(): boolean {
    return this.view?.visible === true;
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    loadPage(view, this.extension, 'why');
    view.webview.onDidReceiveMessage((message: FromPanel) => this.receive(message).catch(showError));
    view.onDidChangeVisibility(() => {
      this.hasFocus &&= view.visible;
      this.changed.fire();
    });
    view.onDidDispose(() => {
      if (this.view === view) this.view = undefined;
      this.hasFocus = false;
    });
  }

  /** Sends the intent, opens the view, and puts the cursor where the reader will type. */
  async sendAndFocus(intent?: Intent): Promise<void> {
    if (intent) await this.conversation.send(intent);
    await this.revealed?.done;
    if (isRewriting(this.conversation.view)) return this.show().then(() => this.rewrite.open());
    this.wantsFocus = !this.view?.visible;
    // The command takes the focus out of the page for a moment, and what is typed then is lost.
    if (!this.hasFocus) await vscode.commands.executeCommand('peruse.why.focus');
    this.post({ type: 'focus' });
  }

  /** Opens the view, and leaves the focus where it is. */
  async show(): Promise<void> {
    if (!this.isVisible) await vscode.commands.executeCommand('peruse.why.focus', { preserveFocus: true });
  }

  /** Shows a feature's suggestion while the panel is free. It takes no focus and opens nothing. */
  offer(feature: string, offer: Notice | undefined): void {
    if (offer) this.offers.set(feature, offer);
    else this.offers.delete(feature);
    this.draw();
  }

  setSurroundings(change: Partial<Surroundings>): void {
    this.surroundings = { ...this.surroundings, ...change };
    this.draw();
  }

  /** The visible lines that may be earned: none that a recall hides, and only the question's while the panel has the focus. */
  earning({ root, path }: RootFile, visible: readonly LineRange[]): readonly LineRange[] {
    const { question } = this;
    const isHere = question?.root === root.id && !question.isGone && question.passage?.source.path === path;
    const legible = isHere && this.concealed ? subtract(visible, [this.concealed]) : visible;
    if (!this.hasFocus || this.conversation.view.step === 'idle') return legible;
    return isHere ? intersect(legible, [question.passage.range]) : [];
  }

  dispose(): void {
    this.resources.dispose();
  }

  private setLeft(page: string | undefined): void {
    const { id, step } = this.conversation.view;
    const isAnswer = page === id && step === 'answer' && this.conversation.typedOn(id).trim() !== '';
    this.left = isAnswer && this.isVisible ? id : undefined;
    setContext('hasLeftAnswer', this.left !== undefined);
  }

  private draw(): void {
    const { view } = this.conversation;
    setContext('step', view.step);
    setContext('isReviewing', view.offered.includes('skip'));
    setContext('isRewriting', isRewriting(view));
    setContext('canUndo', view.undo !== undefined);
    if (this.left) this.setLeft(this.left);
    if (this.conversation.isLoaded) this.showCode(view);
    if (!this.view?.visible || !this.conversation.isLoaded) return;
    const page = panelView(view, this.studies, [...this.offers.values()], this.surroundings);
    const problem = this.problem?.on === view.id ? [plainNotice('problem', this.problem.text)] : [];
    const shown = { ...page, notices: [...problem, ...page.notices] };
    if (JSON.stringify(shown) !== JSON.stringify(this.shown)) this.post({ type: 'show', view: shown });
    this.shown = shown;
  }

  /** Brings into the editor a new question's code, the change that awaits a yes, and what a recall hid once it is answered. */
  private showCode(view: View): void {
    const { tests } = view;
    const consent =
      tests.kind === 'consent' && tests.consent.change?.origin === 'question' && tests.consent.id;
    const id = [view.id, this.question && isRecall(this.question.prompt) && view.step, consent].join(' ');
    if (this.revealed?.id === id) return;
    // A question that is taken up after a reload opens no file. A pull may have moved its lines meanwhile.
    const isRestored = !this.revealed;
    const show = async (): Promise<void> => {
      await this.rewrite.closeOthers();
      if (isRestored) return scrollToQuestion(this.studies, view);
      await closeTextDiffs();
      if (this.revealed?.id !== id) return;
      if (consent) await showTriedChange(this.studies, view);
      else await (isRewriting(view) ? this.rewrite.open() : showQuestionCode(this.studies, view));
    };
    this.revealed = { id, done: show().catch(logError) };
  }

  private post(message: ToPanel): void {
    void this.view?.webview.postMessage(message);
  }

  private async receive(message: FromPanel): Promise<void> {
    if (message.type !== 'ready' && message.type !== 'focused') this.typed.fire();
    switch (message.type) {
      case 'ready':
        await this.conversation.ready;
        this.shown = undefined;
        this.changed.fire();
        if (this.wantsFocus) this.post({ type: 'focus' });
        this.wantsFocus = false;
        return;
      case 'focused':
        this.hasFocus = message.hasFocus;
        return;
      case 'act':
        return this.act(message);
      case 'open':
        return followLink(this.studies, this.conversation.view, message.link, this.surroundings.route?.at);
      case 'leave':
        this.setLeft(this.conversation.view.id);
        return backToEditor();
      default:
        if (message.type !== 'edit') this.problem = undefined;
        return this.conversation.send(message).catch((error: unknown) => {
          logError(error);
          this.problem = { on: message.on, text: sentenceFor(error) };
          this.draw();
        });
    }
  }

  private async act({ command, argument }: Pick<Action, 'command' | 'argument'>): Promise<void> {
    if (!holdsCommand(this.shown, command)) return;
    // A reader who scrolls with the mouse has left the cursor behind, and means what they see.
    const view = activeView();
    const [isAsk, stop] = [command === actions.ask().command, this.surroundings.route?.at];
    if (isAsk && view && !view.hasSelection && lineInView(view) !== view.cursor)
      moveCursor(view, lineInView(view));
    // Beside a note or a report, they mean the stop that the panel names.
    if (isAsk && !view && stop) await runCommand('goToStop', { stop });
    await vscode.commands.executeCommand(command, ...(argument === undefined ? [] : [argument]));
    if (this.question && OPEN_INPUT_BOX.includes(command)) await this.sendAndFocus();
  }
}

export async function backToEditor(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
}

/** The page may run only the commands of the actions that it was sent. */
function holdsCommand(sent: unknown, command: string): boolean {
  if (typeof sent !== 'object' || sent === null) return false;
  return (
    ('command' in sent && sent.command === command) ||
    Object.values(sent).some((part) => holdsCommand(part, command))
  );
}
