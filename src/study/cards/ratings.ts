import { decisiveAmong, type ShownExperiment } from '../../core/experiments/record';
import type { EventDraft } from '../../core/journal/events';
import type { Evidence } from '../../core/questions/question';
import { mayRate } from '../../core/reading/rated-lines';
import { ifRefused, Refusal } from '../../core/refusal';
import { isAboutOldCall, type AttemptMode, type Card } from '../../core/review/card';
import { deckFold } from '../../core/review/cards-from-events';
import { modeOf } from '../../core/review/due';
import type { Score } from '../../core/review/rating';
import { newSchedule, nextSchedule } from '../../core/review/sm2';
import type { Language } from '../../core/text/human-language';
import { lengthOf } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { KeptCall } from '../../core/traces/record';
import type { Lesson } from '../../core/tutor/feedback-schema';
import type { Snapshots } from '../files/snapshots';
import type { Journal } from '../journal';
import type { Notes, WrittenEntry } from '../notes/notes';
import type { History } from '../ports/history';
import type { ResultStore } from '../ports/stores';
import type { ReadingRecorder } from '../reading/reading-recorder';
import { valuesKeyOf } from '../traces/call-records';
import type { Cards } from './cards';
import type { CardPlaces } from './locate-cards';
import type { Prompt } from './prompt';

export interface RatedAnswer {
  readonly score: Score;
  /** Empty for a silent answer. */
  readonly answer: string;
  /** What the reader had typed before "I don't know". Only the note keeps it. */
  readonly begun?: string;
  readonly relayed?: EventDraft<'attempt'>['relayed'];
  readonly correction?: string;
  readonly check?: string;
  readonly lesson?: Lesson;
  /** In the order in which they ran. */
  readonly experiments?: readonly ShownExperiment[];
  /** The call that was traced for this answer. */
  readonly call?: KeptCall;
  /** The lines that it ran, where they are as the answer is rated. */
  readonly linesRun?: readonly number[];
  readonly isRunOld?: boolean;
}

/** What a rating did, and all that is needed to undo it. It is plain data. */
export interface SavedRating {
  readonly card: string;
  readonly mode: AttemptMode;
  /** The card's code is gone, so its date will not bring it back. */
  readonly isGone?: boolean;
  readonly events: readonly string[];
  /** The entry that belongs in the notes. */
  readonly entry: WrittenEntry;
}

export interface RatingResult {
  readonly savedRating: SavedRating;
  readonly card: Card;
  /** Present if the rating is safe in the journal but its entry is not in the notes. `Notes.write` retries. */
  readonly noteFailure?: { readonly cause: unknown };
}

/** Turns an answer into an attempt, a schedule and a note. */
export class Ratings {
  constructor(
    private readonly journal: Journal,
    private readonly known: {
      cards: Cards;
      places: CardPlaces;
      notes: Notes;
      reading: ReadingRecorder;
      snapshots: Snapshots;
    },
    private readonly results: ResultStore,
    private readonly history: History,
  ) {}

  async rate(
    prompt: Prompt,
    response: RatedAnswer,
    evidence: Evidence,
    language: Language,
  ): Promise<RatingResult> {
    const { card: id, question, kind, model, key, anchor, symbol, attached, isChanged = false } = prompt;
    const commit = anchor && (await this.history.head(anchor.path));
    await this.journal.refresh();
    if (this.known.cards.find(id)?.status === 'removed')
      throw new Refusal('The card {0} was removed. Restore it to review it.', id);
    const mode = this.modeFor(prompt, response.score);
    const note = this.known.notes.noteFor(anchor?.path);
    const ref = this.known.cards.find(id)?.ref;
    const making: EventDraft[] = [];
    const asked = { question, kind, model, key, anchor: prompt.firstAnchor ?? anchor, symbol, commit };
    if (!ref) making.push({ type: 'card', card: id, ...asked });
    if (prompt.doubt) making.push({ type: 'close', doubt: prompt.doubt, card: id });
    const written = {
      answer: response.answer.trimEnd(),
      correction: response.correction?.trim() || undefined,
      check: response.check?.trim() || undefined,
    };
    const { begun, experiments = [], call, linesRun } = response;
    const experiment = decisiveAmong(experiments, ({ recorded }) => recorded.origin);
    const others = experiments.flatMap((each) => (each === experiment ? [] : each.recorded));
    const isNewAnswer = written.answer !== '' || (!ref && response.score > 0);
    const isOfOldCall = isAboutOldCall(this.known.cards.find(id), { ...response, call: call?.recorded });
    const events = await this.known.reading.markAlongWith(
      isNewAnswer && !isOfOldCall ? await this.explainedBy(prompt) : undefined,
      ...making,
      {
        type: 'attempt',
        ...(ref ? { ...ref, attached, changed: isChanged } : { card: id }),
        score: response.score,
        mode,
        ...written,
        relayed: response.relayed,
        experiment: experiment?.recorded,
        otherExperiments: others.length > 0 ? others : undefined,
        call: call?.recorded,
        oldRun: response.isRunOld || undefined,
        ...response.lesson,
        anchor,
        note,
        commit,
      },
    );
    const card = this.known.cards.get(id);
    const attempt = card.attempts.find((each) => each.id === events.at(-1));
    if (!attempt?.id) throw new Error(`The attempt on ${id} was recorded but cannot be found.`);
    // The rating stands without the full result, and a review then shows what the event holds.
    if (experiment?.result) await this.results.save(attempt.id, experiment.result).catch(ifRefused);
    if (call) await this.results.save(valuesKeyOf(attempt.id), call.values).catch(ifRefused);
    const isGone = (await this.known.places.of(card)).place?.state === 'missing';
    const hasCodeChanged = !!prompt.firstAnchor || card.attempts.some(({ isOnNewCode }) => isOnNewCode);
    const answered = {
      attempt,
      isGone,
      hasCodeChanged,
      begun,
      evidence,
      experiments,
      call: call?.recorded,
      linesRun,
    };
    const entry = await this.known.notes.entryFor(note, { ...prompt, commit }, answered, language);
    const rated = { card, savedRating: { card: id, mode, isGone, events, entry } };
    return this.known.notes.write(entry).then(
      () => rated,
      (cause: unknown) => ({ ...rated, noteFailure: { cause } }),
    );
  }

  /** The days until the next review that the score would give, or undefined if it would be practice. */
  intervalFor(prompt: Prompt, score: Score): number | undefined {
    if (this.modeFor(prompt, score) === 'practice') return undefined;
    const today = this.journal.today();
    return nextSchedule(this.known.cards.find(prompt.card)?.schedule ?? newSchedule(today), score, today)
      .interval;
  }

  /** Restores the schedule. Returns false if the note's entry stays, as when the reader has edited it. */
  async undo(savedRating: SavedRating): Promise<boolean> {
    const own = this.journal.log.state(deckFold).eventsOf(savedRating.card);
    // A card that has been reviewed or changed since, perhaps in a terminal, outlives its first rating.
    const isInUse = own.some(({ id }) => !savedRating.events.includes(id));
    const kept = own.filter(({ type }) => isInUse && type === 'card').map(({ id }) => id);
    await this.journal.record({ type: 'cancel', ids: savedRating.events.filter((id) => !kept.includes(id)) });
    const attempt = savedRating.events.at(-1) ?? '';
    for (const key of [attempt, valuesKeyOf(attempt)]) await this.results.remove(key).catch(ifRefused);
    return this.known.notes.takeBack(savedRating.entry);
  }

  private modeFor(prompt: Prompt, score: Score): AttemptMode {
    const card = this.known.cards.find(prompt.card);
    return card ? modeOf(card, score, this.journal.today(), prompt) : 'counted';
  }

  /** The lines that an answer shows to have been read. One answer says too little of a long passage. */
  private async explainedBy({ anchor, card }: Prompt): Promise<Passage | undefined> {
    if (!anchor || !mayRate(this.known.cards.find(card)?.anchors ?? [], anchor.range)) return undefined;
    const passage = await this.known.snapshots.find(anchor);
    return passage && lengthOf(passage.range) > 0 ? passage : undefined;
  }
}
