import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import type { Lesson } from '../../core/tutor/lesson';
import { SetUpFault } from '../../core/tutor/set-up-fault';
import type { Prompt } from '../../study/cards/prompt';
import { Tutor, type Submitted } from '../../study/tutor/tutor';
import { rangeOf, roundOf } from '../asking/rounds';
import { logError, sentenceFor } from '../shell/errors';
import { onSettingChange, settings } from '../shell/settings';
import type { Conversation } from '../why/conversation';
import { draftKey, turnOf, typedFollowUp, type WhyState } from '../why/state';
import type { Access } from './access';

export type Status =
  | { readonly kind: 'idle' }
  /** There is no model yet while the reader is asked for consent. */
  | { readonly kind: 'waiting'; readonly model?: string }
  | { readonly kind: 'declined' }
  | { readonly kind: 'failed'; readonly problem: string; readonly isSetUpAtFault: boolean };

/** The one request that may be under way. It belongs to the panel's page, and ends when the reader leaves that. */
export class Consultation implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  status: Status = { kind: 'idle' };

  private request: AbortController | undefined;
  /** The questions that came with the last one, on the lines that `scope` names, and those already put. */
  private stock = { scope: '', waiting: [] as Prompt[], seen: [] as string[] };
  private readonly resources: vscode.Disposable;

  constructor(
    private readonly conversation: Conversation,
    private readonly access: Access,
  ) {
    let page = conversation.state;
    this.resources = vscode.Disposable.from(
      this.changed,
      onSettingChange('tutor', () => {
        this.stock.waiting = [];
        this.cancel();
      }),
      conversation.onDidChange(() => {
        if (!isSamePage(page, conversation.state)) this.cancel();
        page = conversation.state;
      }),
    );
  }

  /** Puts a model's question on the lines of the current round. */
  async question(): Promise<void> {
    const { conversation } = this;
    const held = roundOf(conversation.state);
    if (!held) return;
    const { root, round } = held;
    const anchor = { ...round.scope, range: rangeOf(round) };
    const scope = JSON.stringify([root, anchor, settings.language()]);
    if (this.stock.scope !== scope) this.stock = { scope, waiting: [], seen: [] };
    const { stock } = this;
    await this.consult(root, async (tutor, signal) => {
      if (stock.waiting.length === 0) {
        const passage = await conversation.studies.rootWithId(root).study.snapshots.passage(anchor);
        stock.waiting = await tutor.questions(passage, stock.seen, signal);
      }
      const prompt = signal.aborted ? undefined : stock.waiting.shift();
      if (!prompt) return;
      stock.seen.push(prompt.question);
      await conversation.enter({ step: 'answer', turn: { root, prompt, origin: { ...round, index: -1 } } });
    });
  }

  /** On the answer, or on what the reader has typed for the open follow-up. */
  feedback(): Promise<void> {
    return this.teach((tutor, submitted, followUp, signal) => tutor.feedback(submitted, followUp, signal));
  }

  analogy(): Promise<void> {
    return this.teach((tutor, submitted, _, signal) => tutor.analogy(submitted, signal));
  }

  cancel(): void {
    this.request?.abort();
    this.request = undefined;
    this.show({ kind: 'idle' });
  }

  dispose(): void {
    this.request?.abort();
    this.resources.dispose();
  }

  private async teach(
    work: (
      tutor: Tutor,
      submitted: Submitted,
      followUp: string | undefined,
      signal: AbortSignal,
    ) => Promise<Lesson>,
  ): Promise<void> {
    const { conversation } = this;
    const { state } = conversation;
    if (state.step !== 'check') throw new Refusal('Answer first. The tutor comments only after your answer.');
    const { turn, answer, lesson = {} } = state;
    const submitted = {
      prompt: turn.prompt,
      answer,
      lesson,
      facts: conversation.gathering?.evidence.facts ?? [],
    };
    const followUp = typedFollowUp(lesson, conversation.drafts.get(draftKey(turn)));
    await this.consult(turn.root, async (tutor, signal) => {
      const taught = await work(tutor, submitted, followUp, signal);
      if (!signal.aborted) conversation.keepLesson(taught);
    });
  }

  private async consult(
    root: string,
    work: (tutor: Tutor, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    if (this.request) return;
    const request = (this.request = new AbortController());
    let outcome: Status = { kind: 'idle' };
    try {
      this.show({ kind: 'waiting' });
      const model = await this.access.consentedModel();
      request.signal.throwIfAborted();
      if (model) {
        this.show({ kind: 'waiting', model: model.name });
        const { study } = this.conversation.studies.rootWithId(root);
        await work(new Tutor(study, this.access.models, model, settings.language()), request.signal);
      } else outcome = { kind: 'declined' };
    } catch (error) {
      if (!request.signal.aborted) logError(error);
      outcome = { kind: 'failed', problem: sentenceFor(error), isSetUpAtFault: error instanceof SetUpFault };
    }
    if (request.signal.aborted) return;
    this.request = undefined;
    this.show(outcome);
  }

  private show(status: Status): void {
    this.status = status;
    this.changed.fire();
  }
}

function isSamePage(a: WhyState, b: WhyState): boolean {
  return a === b || (a.step === 'check' && b.step === 'check' && turnOf(a) === turnOf(b));
}
