import pLimit from 'p-limit';
import { currentKey } from '../../core/questions/stored-keys';
import { OWN_KIND } from '../../core/review/card';
import { sameRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { openFollowUp, type Lesson } from '../../core/tutor/feedback-schema';
import type { Prompt } from '../cards/prompt';
import { studyOf, type ConversationHost } from './host';
import type { Draft, Position, QuestionPage, QuestionRef } from './state';

/** What the reader has typed and not rated. A draft goes only when it is rated, emptied or discarded. */
export class Drafts {
  /** Oldest first. Blank ones are here too, for a keystroke that comes after the reader has moved on. */
  private readonly drafts = new Map<string, Draft>();
  private readonly queued = new Set<string>();
  private readonly unsaved = new Set<string>();
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly host: ConversationHost) {}

  load(stored: readonly Draft[]): void {
    for (const draft of stored) this.drafts.set(draft.id, draft);
  }

  find(id: string): Draft | undefined {
    return this.drafts.get(id);
  }

  all(): Draft[] {
    return [...this.drafts.values()];
  }

  /** The page for a question. It takes up the draft that the reader left on that question, also under `formerKeys`. */
  pageFor(root: string, question: QuestionRef, formerKeys: readonly string[] = []): QuestionPage {
    const key = draftKey(root, question);
    const today = studyOf(this.host, root).journal.today();
    const own = this.all().filter((draft) => draft.key === key || formerKeys.includes(draft.key));
    // An answer that was only thought, on another day, is not this one. Nor is one from before the card's last rating.
    const stale = own.filter((draft) => !hasWriting(draft) && (draft.frozen?.day ?? today) !== today);
    for (const { id } of stale) this.drop(id);
    const left = own.findLast(
      (draft) =>
        !stale.includes(draft) &&
        (attemptsOf(draft.question) ?? attemptsOf(question)) === attemptsOf(question),
    );
    // A frozen answer stays with the words and the code that it was given to.
    const asked =
      left?.frozen && left.question?.type === 'new' && question.type === 'new'
        ? { ...left.question, prompt: { ...left.question.prompt, key: question.prompt.key } }
        : { ...question, call: question.call ?? left?.question?.call };
    return { step: 'question', id: left?.id ?? this.host.newId(), root, key, question: asked };
  }

  /** As `pageFor`. An upgrade, a rename, or a comment in a part may have changed the key since the draft was left. */
  async pageForGenerated(root: string, prompt: Prompt, passage: Passage): Promise<QuestionPage> {
    const { asking, aliases, locator } = studyOf(this.host, root);
    const stored = await asking.keysOf(passage, prompt.key ?? '');
    const keys = stored.map((key) => draftKey(root, { type: 'new', prompt: { ...prompt, key } }));
    for (const { question, ...draft } of this.all()) {
      const left = draft.root === root && question?.type === 'new' && !question.doubt && question.prompt;
      if (!left || !left.anchor || !aliases.namesOf(left.anchor.path).includes(passage.source.path)) continue;
      if (left.key !== prompt.key && !(isPart(left) && isPart(prompt))) continue;
      const place = await locator.placeOf(left.anchor);
      if (place.state !== 'missing' && sameRange(place.range, passage.range)) keys.push(draft.key);
    }
    return this.pageFor(root, { type: 'new', prompt }, keys);
  }

  /** Gives the page a blank draft, unless it has one. */
  open({ id, root, key, question }: QuestionPage, run: Position['run']): void {
    const left = this.drafts.get(id);
    // A parked draft has no question until its doubt is opened.
    if (left ? !left.question : isOwnQuestion(question)) this.save(id);
    this.drafts.set(id, {
      text: '',
      correction: '',
      check: '',
      ...left,
      id,
      root,
      key,
      question,
      run: run?.type === 'asking' ? run : undefined,
    });
  }

  update(id: string, change: Partial<Draft>): void {
    const draft = this.drafts.get(id);
    if (draft) this.put({ ...draft, ...change });
  }

  put(draft: Draft): void {
    this.drafts.delete(draft.id);
    this.drafts.set(draft.id, draft);
    this.save(draft.id);
  }

  drop(id: string): void {
    this.drafts.delete(id);
    this.save(id);
  }

  /** Settles after all writes so far, with whether the store holds every draft. */
  flush(): Promise<boolean> {
    return this.oneAtATime(() => this.unsaved.size === 0);
  }

  /** A write that is still waiting takes whatever has been typed by its turn. */
  private save(id: string): void {
    if (this.queued.has(id)) return;
    this.queued.add(id);
    this.oneAtATime(async () => {
      this.queued.delete(id);
      this.unsaved.add(id);
      const draft = this.drafts.get(id);
      const isWorthKeeping =
        draft && (draft.frozen !== undefined || hasWriting(draft) || isOwnQuestion(draft.question));
      await (isWorthKeeping ? this.host.drafts.keep(id, draft) : this.host.drafts.drop(id));
      this.unsaved.delete(id);
    }).catch(this.host.onError);
  }
}

export function draftKey(root: string, question: QuestionRef): string {
  if (question.type === 'card') return `${root} ${question.card}`;
  if (question.type === 'own') return `${root} question`;
  const { card, key, anchor } = question.prompt;
  return `${root} ${question.doubt ?? (key === undefined ? card : `${anchor?.path ?? ''} ${currentKey(key)}`)}`;
}

export function answerIn({ frozen, text }: Draft): string {
  return frozen?.answer ?? text;
}

/** What was in the box when the reader said that they did not know. It is no answer, and it is still their text. */
export function begunIn({ frozen, text }: Draft): string | undefined {
  return frozen?.answer === '' && text.trim() !== '' ? text : undefined;
}

export function hasWriting(draft: Draft): boolean {
  return [begunIn(draft) ?? answerIn(draft), draft.correction, draft.check].some(
    (text) => text.trim() !== '',
  );
}

/** The reader wrote it, and until it is rated only its draft has it. */
export function isOwnQuestion(question: QuestionRef | undefined): boolean {
  return question?.type === 'new' && question.prompt.kind === OWN_KIND && !question.doubt;
}

/** What was typed for an earlier follow-up is no answer to the one that is open. */
export function typedFollowUp(lesson: Lesson, { followUp }: Pick<Draft, 'followUp'>): string | undefined {
  return followUp?.question === openFollowUp(lesson) ? followUp?.answer : undefined;
}

function isPart({ key }: Prompt): boolean {
  return key?.startsWith('explain.part:') ?? false;
}

function attemptsOf(question: QuestionRef | undefined): number | undefined {
  return question?.type === 'card' ? question.attempts : undefined;
}

/** The draft's lesson. Once the file has changed, its quotations keep their words and lose their line numbers. */
export function lessonOn({ lesson = {}, lessonSnapshot }: Draft, passage: Passage | undefined): Lesson {
  if (!lesson.tutor || !lessonSnapshot || lessonSnapshot === passage?.source.hash) return lesson;
  const feedback = lesson.tutor.feedback.map((each) => ({
    ...each,
    remarks: each.remarks.map((remark) =>
      remark.citation && !remark.citation.path
        ? { ...remark, citation: { quote: remark.citation.quote } }
        : remark,
    ),
  }));
  return { ...lesson, tutor: { ...lesson.tutor, feedback } };
}
