import { randomUUID } from 'node:crypto';
import type { Evidence } from '../../core/questions/question';
import { ifRefused, messageOf, Refusal } from '../../core/refusal';
import { isLeech, type Reference } from '../../core/review/card';
import type { Score } from '../../core/review/rating';
import type { Language } from '../../core/text/language';
import type { Prompt } from '../../study/cards/prompt';
import type { Rated, Response } from '../../study/cards/ratings';
import type { UnratedStore } from '../../study/ports/stores';
import type { Study } from '../../study/study';
import { withHistory } from '../evidence';
import { wholeNumber } from '../options';
import type { Prompter } from '../terminal/prompter';
import { painted, prose, type Line } from '../terminal/screen';
import type { TutorDialogue } from '../tutor/dialogue';
import { LEECH_ADVICE, scheduleNews } from '../views/cards';
import { evidenceListing } from '../views/code';
import { count, indented, scoreName } from '../views/words';

export type Reply<Word extends string> =
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'word'; readonly word: Word | 'quit' };

/** All that goes with a rating but its score. */
export type Said = Omit<Response, 'score'>;

/** An answer that the reader gave, and left without rating. */
interface Unrated {
  readonly prompt: Prompt;
  readonly said: Said;
  readonly scores: readonly Score[];
  readonly reference?: Reference;
}

/** What asking and reviewing share: the answer, then the evidence, then the rating. */
export class Turn {
  constructor(
    private readonly study: Study,
    private readonly unrated: UnratedStore,
    readonly prompter: Prompter,
    readonly language: Language,
    readonly tutor?: TutorDialogue,
  ) {}

  say(...lines: Line[]): void {
    this.prompter.screen.print(lines);
  }

  /** An answer, or one of the words after a slash. Leaving is `quit`. */
  async reply<Word extends string>(words: readonly Word[]): Promise<Reply<Word>> {
    const offered = [...words, 'quit' as const];
    const menu = offered.map((word) => `/${word}`).join('  ');
    this.say('', [painted('dim', `Answer, and end with an empty line. Or: ${menu}`)]);
    for (;;) {
      const text = await this.prompter.paragraph((first) => wordIn(first) !== undefined);
      if (text === undefined) return { kind: 'word', word: 'quit' };
      const typed = wordIn(text);
      if (typed === undefined) return { kind: 'answer', text };
      const word = offered.find((each) => each.startsWith(typed));
      if (word) return { kind: 'word', word };
      this.say(`There is no /${typed} here. Choose from: ${menu}`);
    }
  }

  /** What to do after a rating. An empty line goes on. */
  async pause(onward: string): Promise<'onward' | 'undo' | 'quit'> {
    for (;;) {
      const line = await this.prompter.line(`Enter ${onward}, /undo or /quit: `);
      if (line === undefined) return 'quit';
      if (line.trim() === '') return 'onward';
      const typed = wordIn(line) ?? line.trim().toLowerCase();
      const word = (['undo', 'quit'] as const).find((each) => each.startsWith(typed));
      if (word) return word;
    }
  }

  /** Offers the answers that earlier runs left unrated. Returns the prompts of those that are rated now. */
  async resume(): Promise<Prompt[]> {
    const rated: Prompt[] = [];
    for (const [id, left] of await this.unrated.all()) {
      const { prompt, said, scores, reference } = left as Unrated;
      this.say('You left this answer unrated:', prose(prompt.question, 'bold'), indented(said.answer));
      const typed = await this.prompter.line('Enter to rate it now, or /discard: ');
      if (typed === undefined) break;
      if (wordIn(typed)?.startsWith('d')) await this.keep(id, undefined);
      else if (await this.checkAndRate(prompt, said, scores, reference, id)) rated.push(prompt);
      else this.prompter.leave();
      if (this.prompter.hasLeft) break;
    }
    return rated;
  }

  /** Undefined if the reader leaves without rating. What they wrote is then kept for `resume`, under `id`. */
  async checkAndRate(
    prompt: Prompt,
    said: Said,
    scores: readonly Score[],
    reference?: Reference,
    id = `${Date.now()}-${randomUUID()}`,
  ): Promise<(Rated & { response: Response }) | undefined> {
    const { answer } = said;
    let { correction, check, lesson = {} } = said;
    const keep = (): Promise<boolean> =>
      this.keep(
        id,
        answer || correction || check
          ? { prompt, said: { answer, correction, check, lesson }, scores, reference }
          : undefined,
      );
    await keep();
    const evidence = await this.showEvidence(prompt, reference);
    const tutor = prompt.anchor && this.tutor;
    const keys = `c: correction, h: how you checked${tutor ? ', t: tutor, a: analogy' : ''}`;
    this.say('', ...scores.map((score) => this.choice(prompt, score)));
    for (;;) {
      const line = await this.prompter.line(`Rate 0-${scores.length - 1} (${keys}): `);
      const typed =
        line === undefined ? 'quit' : (wordIn(line) ?? line.normalize('NFKC').trim().toLowerCase());
      if (typed === 'quit' || typed === 'q') {
        const isKept = await keep();
        this.say(
          `This answer was not rated${isKept ? '. The next ask or review brings it back' : ', and is not recorded'}.`,
        );
        return undefined;
      }
      if (typed === 'c') correction = await this.addition('What would you now say instead?');
      if (typed === 'h') check = await this.addition('How did you check it?');
      if (tutor && (typed === 't' || typed === 'a')) {
        const submitted = { prompt, answer, facts: evidence.facts, lesson };
        lesson = await (typed === 't' ? tutor.feedback(submitted) : tutor.analogy(submitted));
      }
      const score = scores.find((each) => each === wholeNumber(typed));
      if (score === undefined) continue;
      const response = { score, answer, correction, check, lesson };
      const rated = await this.save(prompt, response, evidence);
      if (!rated) continue;
      await this.keep(id, undefined);
      return { ...rated, response };
    }
  }

  async undo({ receipt, noteFailure }: Rated): Promise<void> {
    const isTakenBack = await this.study.ratings.undo(receipt);
    const left = `Its entry stays in ${receipt.entry.note}, which was edited or cannot be written.`;
    this.say(isTakenBack || noteFailure ? 'Undone.' : `Undone. ${left}`);
  }

  /** Returns whether there is an answer, and it is safe. */
  private async keep(id: string, unrated: Unrated | undefined): Promise<boolean> {
    const change = unrated ? this.unrated.keep(id, unrated) : this.unrated.drop(id);
    return (await change.then(() => unrated !== undefined, ifRefused)) ?? false;
  }

  private async showEvidence(prompt: Prompt, reference: Reference | undefined): Promise<Evidence> {
    if (reference)
      this.say([painted('bold', `Your earlier ${reference.kind}`)], indented(reference.text), '');
    const passage = await this.study.evidence.passageOf(prompt);
    const inFile = await this.study.evidence.inFile(prompt, this.language);
    if (!passage) return inFile;
    const evidence = await withHistory(
      this.study,
      inFile,
      passage,
      this.language,
      this.prompter.interruption,
    );
    const listing = evidenceListing(evidence, passage.source.path);
    this.say([painted('bold', 'Evidence')], ...(listing.length > 0 ? listing : ['  None was found.']));
    return evidence;
  }

  private choice(prompt: Prompt, score: Score): Line {
    const days = this.study.ratings.intervalFor(prompt, score);
    const outcome = days === undefined ? 'practice' : `back in ${count(days, 'day')}`;
    return ['  ', painted('bold', String(score)), `  ${scoreName(score)}`, painted('dim', ` · ${outcome}`)];
  }

  private addition(question: string): Promise<string | undefined> {
    this.say([painted('dim', `${question} End with an empty line.`)]);
    return this.prompter.paragraph();
  }

  /** Undefined if it could not be written. The answer is still held, for another try. */
  private async save(prompt: Prompt, response: Response, evidence: Evidence): Promise<Rated | undefined> {
    try {
      const rated = await this.study.ratings.rate(prompt, response, evidence, this.language);
      const { noteFailure, receipt, card } = rated;
      const note = noteFailure
        ? `Its note is not written. ${messageOf(noteFailure.cause)}`
        : receipt.entry.note;
      this.say([`${scheduleNews(rated)} `, painted(noteFailure ? 'yellow' : 'dim', note)]);
      if (isLeech(card)) this.say([painted('yellow', LEECH_ADVICE)]);
      return rated;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say([painted('red', error.message)], 'Your answer is kept. Rate it again to retry.');
      return undefined;
    }
  }
}

/** A line that is only a slash and a word is meant for Peruse. A Chinese keyboard types the slash as 、. */
function wordIn(line: string): string | undefined {
  return /^[/、]([a-z]+)$/.exec(line.normalize('NFKC').trim().toLowerCase())?.[1];
}
