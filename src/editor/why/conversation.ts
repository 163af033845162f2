import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Score } from '../../core/review/rating';
import { afterRating } from '../../core/review/sitting';
import { withFollowUpAnswer, type Lesson } from '../../core/tutor/lesson';
import type { Receipt } from '../../study/cards/ratings';
import type { WrittenEntry } from '../../study/notes/notes';
import type { StateStore } from '../../study/ports/stores';
import type { Draft } from '../../webview/why/messages';
import { nextInSitting } from '../reviews/next-card';
import { flash } from '../shell/commands';
import { logError, sentenceFor } from '../shell/errors';
import { reveal } from '../shell/reveal';
import { settings } from '../shell/settings';
import type { Studies } from '../workspace/studies';
import { Drafts } from './drafts';
import { Gathering } from './gathering';
import {
  draftKey,
  questionDraftKey,
  turnOf,
  typedFollowUp,
  type CheckState,
  type Turn,
  type WhyState,
} from './state';

const KEY = 'why.conversation';
const UNDO_DEPTH = 40;

/** A rating that can be undone, with the moment just before it. */
export interface Undoable {
  readonly before: CheckState;
  readonly draft: Draft;
  readonly score: Score;
  readonly receipt: Receipt;
}

interface Stored {
  readonly state: WhyState;
  readonly undoable: readonly Undoable[];
  /** Entries whose rating is saved, and which could not be added to the notes. */
  readonly unwritten: readonly {
    readonly root: string;
    readonly entry: WrittenEntry;
    readonly cause: string;
  }[];
}

/** Where the reader is between a question and its rating. It lives here because a hidden panel is destroyed. */
export class Conversation implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  readonly drafts: Drafts;
  gathering: Gathering | undefined;
  /** Why the last step failed. */
  problem: string | undefined;
  private stored: Stored;
  private isBusy = false;

  constructor(
    readonly studies: Studies,
    private readonly memento: StateStore,
  ) {
    this.drafts = new Drafts(memento);
    this.stored = memento.get<Stored>(KEY, { state: { step: 'idle' }, undoable: [], unwritten: [] });
    studies.ready.then(() => this.resume()).catch(logError);
  }

  get state(): WhyState {
    return this.stored.state;
  }

  get lastRating(): Undoable | undefined {
    return this.stored.undoable.at(-1);
  }

  /** Why a saved rating is not in the notes of an open root, if one is not. */
  get noteProblem(): string | undefined {
    return this.stored.unwritten.findLast(({ root }) => this.studies.findWithId(root))?.cause;
  }

  /** Moves to the state and, if it brings a new question, shows that question's lines. */
  async enter(state: WhyState): Promise<void> {
    const turn = turnOf(state);
    const isNewTurn = turn !== turnOf(this.state);
    this.problem = undefined;
    if (isNewTurn) {
      if (turn) await this.showLines(turn).catch(logError);
      this.gatherFor(turn);
    }
    if (state.step === 'check') {
      await this.gathering?.ready;
      this.gathering?.freeze();
    }
    this.store({ state });
  }

  /** Puts the reader's own question, or freezes their answer. An empty answer is silent, or "I don't know". */
  submit(text: string): Promise<void> {
    return this.step(async ({ state }) => {
      if (state.step === 'answer') await this.enter({ step: 'check', turn: state.turn, answer: text });
      if (state.step !== 'compose') return;
      const { root, round, anchor } = state;
      const { study } = this.studies.rootWithId(root);
      const prompt = await study.asking.putOwn(await study.snapshots.passage(anchor), text);
      this.drafts.set(questionDraftKey(root), undefined);
      await this.enter({ step: 'answer', turn: { root, prompt, origin: { ...round, index: -1 } } });
    });
  }

  rate(score: Score, draft: Draft): Promise<void> {
    return this.step(async ({ state, undoable }) => {
      if (state.step !== 'check') return;
      const { turn, answer, lesson: taught = {} } = state;
      const root = this.studies.rootWithId(turn.root);
      // An answer to a follow-up is kept even if it was never sent.
      const lesson = withFollowUpAnswer(taught, typedFollowUp(taught, draft));
      const response = { score, answer, correction: draft.correction, check: draft.check, lesson };
      const evidence = this.gathering?.evidence ?? { facts: [] };
      const { receipt, noteFailure } = await root.study.ratings.rate(
        turn.prompt,
        response,
        evidence,
        settings.language(),
      );

      if (noteFailure) logError(noteFailure.cause);

      // The rating is saved. Whatever fails from here on, the same answer must not be rated again.
      this.drafts.set(draftKey(turn), undefined);
      const rated: WhyState = { step: 'rated', turn, score, receipt };
      this.stored = {
        state: rated,
        undoable: [...undoable, { before: state, draft, score, receipt }].slice(-UNDO_DEPTH),
        unwritten: [
          ...this.stored.unwritten,
          ...(noteFailure
            ? [{ root: root.id, entry: receipt.entry, cause: sentenceFor(noteFailure.cause) }]
            : []),
        ],
      };
      const { origin } = turn;
      await this.enter(
        origin.kind === 'review'
          ? await nextInSitting(this.studies, afterRating(origin.sitting, score))
          : rated,
      );
    });
  }

  /** Goes back to the moment before the last rating, with the answer and the correction as they were. */
  undo(): Promise<void> {
    return this.step(async ({ undoable, unwritten }): Promise<void> => {
      const last = undoable.at(-1);
      if (!last) {
        flash(l10n.t('There is no rating to undo'));
        return;
      }
      const { before, draft, receipt } = last;
      const isTakenBack = await this.studies.rootWithId(before.turn.root).study.ratings.undo(receipt);
      const waiting = unwritten.filter(({ entry }) => entry.text !== receipt.entry.text);
      if (!isTakenBack && waiting.length === unwritten.length)
        flash(l10n.t('The entry stays in your note: it was edited, or the note cannot be changed'));
      this.drafts.set(draftKey(before.turn), draft);
      this.stored = { ...this.stored, undoable: undoable.slice(0, -1), unwritten: waiting };
      await this.enter(before);
    });
  }

  writeNotes(): Promise<void> {
    return this.step(async ({ unwritten }) => {
      const left = [];
      for (const waiting of unwritten) {
        try {
          await this.studies.rootWithId(waiting.root).study.notes.write(waiting.entry);
        } catch (error) {
          left.push({ ...waiting, cause: sentenceFor(error) });
        }
      }
      this.stored = { ...this.stored, unwritten: left };
    });
  }

  /** It is recorded with the rating. */
  keepLesson(lesson: Lesson): void {
    const { state } = this;
    if (state.step === 'check') this.store({ state: { ...state, lesson } });
  }

  stopSearching(): void {
    this.gathering?.cancel();
    this.changed.fire();
  }

  dispose(): void {
    this.gathering?.cancel();
    this.changed.dispose();
  }

  /** A key that is pressed again while its step runs does nothing. A failure is shown, and all that was typed stays. */
  private async step(work: (stored: Stored) => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.problem = undefined;
    try {
      await work(this.stored);
    } catch (error) {
      logError(error);
      this.problem = sentenceFor(error);
    } finally {
      this.isBusy = false;
      this.store({});
    }
  }

  private async resume(): Promise<void> {
    const { state } = this;
    const id = turnOf(state)?.root ?? ('root' in state ? state.root : undefined);
    if (id !== undefined && !this.studies.findWithId(id)) return this.enter({ step: 'idle' });
    if (!this.gathering && state.step !== 'rated') this.gatherFor(turnOf(state));
    await this.gathering?.ready;
    this.changed.fire();
  }

  private gatherFor(turn: Turn | undefined): void {
    this.gathering?.cancel();
    this.gathering =
      turn && new Gathering(this.studies.rootWithId(turn.root), turn, () => this.changed.fire());
  }

  private async showLines({ root: id, prompt }: Turn): Promise<void> {
    const root = this.studies.rootWithId(id);
    const place = prompt.anchor && (await root.study.locator.placeOf(prompt.anchor));
    if (place && place.state !== 'missing')
      await reveal(root.uriOf(place.path), place.range, { takeFocus: false });
  }

  private store(change: Partial<Stored>): void {
    this.stored = { ...this.stored, ...change };
    this.memento.update(KEY, this.stored).catch(logError);
    this.changed.fire();
  }
}
