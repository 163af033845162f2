import type { Score } from '../../core/review/rating';
import { linesRunIn } from '../../core/traces/record';
import { withFollowUpAnswer } from '../../core/tutor/feedback-schema';
import type { Prompt } from '../cards/prompt';
import type { CurrentPage } from './current-page';
import { draftKey, typedFollowUp, type Drafts } from './drafts';
import { studyOf, type ConversationHost } from './host';
import type { Navigation } from './navigation';
import type { OpenQuestion } from './open-question';
import type { Draft, Position, Undoable } from './state';
import type { CheckView } from './view';

const UNDO_DEPTH = 40;

/** Rates, dismisses, parks and discards, and takes each of them back. */
export class UndoableActions {
  /** Why an entry could not be added to the notes. */
  noteFailure: unknown;

  constructor(
    private readonly host: ConversationHost,
    private readonly drafts: Drafts,
    private readonly navigation: Navigation,
    private readonly current: CurrentPage,
  ) {}

  async rate(
    { question, answer, typed, evidence, experiment, others, ...view }: CheckView,
    draft: Draft,
    score: Score,
  ): Promise<void> {
    const { root, prompt, passage } = question;
    const { ratings, snapshots } = studyOf(this.host, root);
    // An answer to a follow-up is kept even if it was never sent.
    const lesson = withFollowUpAnswer(view.lesson, typedFollowUp(view.lesson, typed));
    const response = { score, answer, correction: typed.correction, check: typed.check, lesson };
    const relayed = draft.relayed && { relay: draft.id, agent: draft.relayed.agent };
    if (passage) await snapshots.keep(passage.source);
    const { savedRating, noteFailure } = await ratings.rate(
      prompt,
      {
        ...response,
        experiments: experiment && [...others, experiment],
        begun: view.begun,
        call: draft.question?.call,
        linesRun: question.call && linesRunIn(question.call),
        isRunOld: (question.call ?? view.earlier.experiment)?.isOld,
        relayed,
      },
      evidence,
      this.host.language(),
    );
    if (noteFailure) this.host.onError((this.noteFailure = noteFailure.cause));
    const unwritten = [
      ...this.current.state.unwritten,
      ...(noteFailure ? [{ root, entry: savedRating.entry }] : []),
    ];
    await this.moveOn({ type: 'rate', score, savedRating }, prompt, draft, unwritten);
  }

  async dismiss({ root, prompt }: OpenQuestion, draft: Draft): Promise<void> {
    const events = await studyOf(this.host, root).asking.dismiss(prompt);
    await this.moveOn({ type: 'dismiss', events }, prompt, draft);
  }

  async park({ root, prompt, passage }: OpenQuestion, draft: Draft): Promise<void> {
    if (!passage) return;
    const doubt = await studyOf(this.host, root).doubts.park(passage, prompt.question, prompt);
    // What was typed waits for the doubt to be answered.
    this.drafts.update(draft.id, {
      key: draftKey(root, { type: 'new', prompt, doubt }),
      question: undefined,
    });
    await this.moveOn({ type: 'park', doubt }, prompt, draft);
  }

  async discard(prompt: Prompt, draft: Draft): Promise<void> {
    const events = draft.relayed && (await studyOf(this.host, draft.root).relayed.discard(draft.id));
    this.drafts.drop(draft.id);
    await this.moveOn({ type: 'discard', events }, prompt, draft);
  }

  async undo(action: Undoable): Promise<void> {
    const { effect, draft, before } = action;
    const { ratings, journal, doubts } = studyOf(this.host, draft.root);
    const { state } = this.current;
    const rating = effect.type === 'rate' ? effect.savedRating : undefined;
    const unwritten = state.unwritten.filter(({ entry }) => entry.text !== rating?.entry.text);
    const isNoteKept =
      !!rating && !(await ratings.undo(rating)) && unwritten.length === state.unwritten.length;
    if ('events' in effect && effect.events) await journal.record({ type: 'cancel', ids: effect.events });
    if (effect.type === 'park') await doubts.unpark(effect.doubt);
    this.drafts.put({ ...(this.drafts.find(draft.id) ?? draft), key: draft.key, question: draft.question });
    const back = { run: before.run, page: before.page, undoable: state.undoable.slice(0, -1), unwritten };
    await this.current.go(back, { type: 'undone', action, isNoteKept });
  }

  async retryNotes(): Promise<void> {
    const unwritten = [];
    for (const waiting of this.current.state.unwritten) {
      try {
        await studyOf(this.host, waiting.root).notes.write(waiting.entry);
      } catch (error) {
        this.noteFailure = error;
        unwritten.push(waiting);
      }
    }
    await this.current.go({ unwritten });
  }

  /** The effect is in the journal. Whatever fails from here on, its page is left, so that it is not done twice. */
  private async moveOn(
    effect: Undoable['effect'],
    prompt: Prompt,
    draft: Draft,
    unwritten = this.current.state.unwritten,
  ): Promise<void> {
    const { run, page, undoable } = this.current.state;
    const day = studyOf(this.host, draft.root).journal.today();
    const action = { id: this.host.newId(), day, effect, prompt, draft, before: { run, page } };
    const next =
      page.id !== draft.id
        ? action.before
        : await this.navigation.afterEffect(effect, run).catch((error: unknown): Position => {
            this.host.onError(error);
            return this.navigation.page(effect.type === 'rate' ? 'rated' : 'idle');
          });
    try {
      const change = { ...next, unwritten, undoable: [...undoable, action].slice(-UNDO_DEPTH) };
      await this.current.go(change, { type: 'done', action });
    } finally {
      if (effect.type === 'rate') this.drafts.drop(draft.id);
      this.host.onChange();
    }
  }
}
