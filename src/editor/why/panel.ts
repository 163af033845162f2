import * as vscode from 'vscode';
import { intersect, subtract, type LineRange } from '../../core/text/range';
import type { Action, CodeLink, FromPanel, Notice, ToPanel, WhyView } from '../../webview/why/messages';
import type { AnswerBox } from '../attention/attention-tracker';
import { registerCommands, setContext } from '../shell/commands';
import { logError, showError } from '../shell/errors';
import { lineInView, positionAt } from '../shell/lines';
import { reveal } from '../shell/reveal';
import { loadPage } from '../shell/webview-page';
import type { RootFile } from '../workspace/studies';
import { actions } from './actions';
import type { Conversation } from './conversation';
import { anchorOf, turnOf } from './state';
import { viewOf } from './view';

/** The Why view. It draws the conversation and passes on what the reader does. */
export class WhyPanel implements AnswerBox, vscode.Disposable {
  private readonly typed = new vscode.EventEmitter<void>();
  readonly onDidType = this.typed.event;

  /** Where the question's lines are now. The highlight keeps this up to date. */
  asked: (RootFile & { readonly range: LineRange; readonly concealed?: LineRange }) | undefined;

  private view: vscode.WebviewView | undefined;
  private shown: WhyView | undefined;
  private hasFocus = false;
  private wantsFocus = false;
  private due = 0;
  private readonly offers = new Map<string, Notice>();
  private amended = (view: WhyView): WhyView => view;
  private readonly resources: vscode.Disposable;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly conversation: Conversation,
  ) {
    this.resources = vscode.Disposable.from(
      this.typed,
      conversation.onDidChange(() => this.draw()),
      conversation.studies.onDidChange(({ kind }) => kind !== 'file' && this.draw()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.draw()),
      registerCommands({
        undoRating: () => conversation.undo().then(() => this.focus()),
        retryNotes: () => conversation.writeNotes(),
        stopSearching: () => conversation.stopSearching(),
        closeQuestion: () => conversation.enter({ step: 'idle' }).then(backToEditor),
      }),
    );
  }

  show(view: vscode.WebviewView): void {
    this.view = view;
    loadPage(view.webview, this.extension, 'why');
    view.webview.onDidReceiveMessage((message: FromPanel) => this.receive(message).catch(showError));
    view.onDidChangeVisibility(() => (this.hasFocus &&= view.visible));
    view.onDidDispose(() => {
      if (this.view === view) this.view = undefined;
      this.hasFocus = false;
    });
  }

  /** Opens the view, and puts the cursor where the reader will type. */
  async focus(): Promise<void> {
    this.wantsFocus = !this.view?.visible;
    await vscode.commands.executeCommand('peruse.why.focus');
    this.send({ type: 'focus' });
  }

  /** Shows a feature's suggestion while the panel is free. It takes no focus and opens nothing. */
  offer(feature: string, notice: Notice | undefined): void {
    if (notice) this.offers.set(feature, notice);
    else this.offers.delete(feature);
    this.draw();
  }

  /** Lets the tutor add its part to every page. */
  amend(amended: (view: WhyView) => WhyView, onDidChange: vscode.Event<void>): vscode.Disposable {
    this.amended = amended;
    return onDidChange(() => this.draw());
  }

  setDue(due: number): void {
    if (due === this.due) return;
    this.due = due;
    this.draw();
  }

  earning({ root, path }: RootFile, visible: readonly LineRange[]): readonly LineRange[] {
    const asked = this.asked?.root === root && this.asked.path === path ? this.asked : undefined;
    const legible = asked?.concealed ? subtract(visible, [asked.concealed]) : visible;
    if (!this.hasFocus || this.conversation.state.step === 'idle') return legible;
    return asked ? intersect(legible, [asked.range]) : [];
  }

  dispose(): void {
    this.resources.dispose();
  }

  private draw(): void {
    const { state } = this.conversation;
    setContext('step', state.step);
    setContext('isReviewing', 'turn' in state && state.turn.origin.kind === 'review');
    if (!this.view?.visible) return;
    try {
      const view = this.amended(
        viewOf(this.conversation, { offers: [...this.offers.values()], due: this.due }),
      );
      if (JSON.stringify(view) !== JSON.stringify(this.shown)) this.send({ type: 'show', view });
      this.shown = view;
    } catch (error) {
      logError(error);
      if (state.step !== 'idle') void this.conversation.enter({ step: 'idle' });
    }
  }

  private send(message: ToPanel): void {
    void this.view?.webview.postMessage(message);
  }

  private async receive(message: FromPanel): Promise<void> {
    const { conversation } = this;
    if (message.type !== 'ready' && message.type !== 'focused') this.typed.fire();
    if ('key' in message && message.key !== this.shown?.key) return;
    switch (message.type) {
      case 'ready':
        await conversation.studies.ready;
        this.shown = undefined;
        this.draw();
        if (this.wantsFocus) this.send({ type: 'focus' });
        this.wantsFocus = false;
        return;
      case 'focused':
        this.hasFocus = message.hasFocus;
        return;
      case 'typed': {
        conversation.drafts.set(message.key, message.draft);
        return;
      }
      case 'submit':
        return conversation.submit(message.text);
      case 'rate':
        return conversation.rate(message.score, message.draft);
      case 'act':
        return this.act(message);
      case 'open':
        return this.open(message.link);
      case 'leave':
        return backToEditor();
    }
  }

  private async act({ command, argument }: Pick<Action, 'command' | 'argument'>): Promise<void> {
    if (!this.isOnOffer(command)) return;
    // A reader who scrolls with the mouse has left the cursor behind, and means what they see.
    const editor = vscode.window.activeTextEditor;
    if (command === actions.ask().command && editor?.selection.isEmpty) {
      const at = positionAt(lineInView(editor));
      if (at.line !== editor.selection.active.line) editor.selection = new vscode.Selection(at, at);
    }
    await vscode.commands.executeCommand(command, ...(argument === undefined ? [] : [argument]));
  }

  private isOnOffer(command: string): boolean {
    if (!this.shown) return false;
    const { notices, body, tutor } = this.shown;
    const offered = [
      ...this.shown.actions,
      ...notices.map(({ action }) => action),
      ...('buttons' in body ? body.buttons : []),
      ...(tutor ? [...tutor.actions, tutor.reply?.send, tutor.notice?.action] : []),
    ];
    return offered.some((action) => action?.command === command);
  }

  /** Lines of the question's file are counted in the text that was asked about, and may have moved since. */
  private async open({ path, line }: CodeLink): Promise<void> {
    const turn = turnOf(this.conversation.state);
    const asked = anchorOf(this.conversation.state);
    if (!asked) {
      const uri = turn && path && this.conversation.studies.rootWithId(turn.root).uriOf(path);
      if (uri) await reveal(uri, undefined, { takeFocus: false });
      return;
    }
    const root = this.conversation.studies.rootWithId(asked.root);
    const range = line === undefined ? asked.anchor.range : { start: line, end: line };
    const place =
      path === undefined ? await root.study.locator.find([{ ...asked.anchor, range }]) : { path, range };
    const target = place && 'path' in place ? place : { path: asked.anchor.path, range };
    await reveal(root.uriOf(target.path), target.range, { takeFocus: false });
  }
}

async function backToEditor(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
}
