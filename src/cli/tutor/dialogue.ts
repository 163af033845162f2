import { Refusal } from '../../core/refusal';
import type { Language } from '../../core/text/language';
import type { Passage } from '../../core/text/source';
import { isExposed } from '../../core/tutor/endpoint';
import { openFollowUp, withFollowUpAnswer, type Lesson } from '../../core/tutor/lesson';
import { LIMITS } from '../../core/tutor/limits';
import type { Prompt } from '../../study/cards/prompt';
import { Tutor, type Submitted } from '../../study/tutor/tutor';
import type { Call } from '../command';
import type { Prompter } from '../terminal/prompter';
import { painted, type Line } from '../terminal/screen';
import { analogyListing, feedbackListing } from './listing';
import { tutorSettings, type TutorSettings } from './settings';

/** The tutor on a terminal. Whatever fails is said in one line, and the conversation goes on. */
export class TutorDialogue {
  private readonly settings: TutorSettings;
  private readonly tutor: Tutor;
  private readonly seen: string[] = [];
  private hasConsent = false;

  constructor(
    { study, host }: Call,
    private readonly prompter: Prompter,
    language: Language,
  ) {
    this.settings = tutorSettings(host.env);
    const { endpoint, model, silenceSeconds } = this.settings;
    this.tutor = new Tutor(
      study,
      host.models,
      host.models.timed(host.models.at(endpoint, model), silenceSeconds),
      language,
    );
  }

  /** Empty if the request failed. */
  async questions(passage: Passage): Promise<Prompt[]> {
    const prompts = (await this.consult((signal) => this.tutor.questions(passage, this.seen, signal))) ?? [];
    this.seen.push(...prompts.map(({ question }) => question));
    return prompts;
  }

  /** Feedback, and then each follow-up that the reader cares to answer. Asked again, it goes on where it was. */
  async feedback(submitted: Submitted): Promise<Lesson> {
    let { lesson } = submitted;
    for (;;) {
      const isJudged = (lesson.tutor?.feedback.length ?? 0) > (lesson.followUpAnswers?.length ?? 0);
      if (isJudged) {
        if (openFollowUp(lesson) === undefined) {
          if (lesson === submitted.lesson) this.say('The tutor has no more to say on this answer.');
          return lesson;
        }
        this.say([painted('dim', 'Answer the follow-up, and end with an empty line. Enter alone skips it.')]);
        const answered = withFollowUpAnswer(lesson, await this.prompter.paragraph());
        if (answered === lesson) return lesson;
        lesson = answered;
      }
      const next = await this.consult((signal) =>
        this.tutor.feedback({ ...submitted, lesson }, undefined, signal),
      );
      if (!next) return lesson;
      lesson = next;
      this.say('', ...(lesson.tutor?.feedback.slice(-1).flatMap(feedbackListing) ?? []), '');
    }
  }

  async analogy(submitted: Submitted): Promise<Lesson> {
    const lesson = await this.consult((signal) => this.tutor.analogy(submitted, signal));
    if (lesson?.tutor?.analogy) this.say('', ...analogyListing(lesson.tutor.analogy), '');
    return lesson ?? submitted.lesson;
  }

  private async consult<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.hasConsent ||= await this.agrees();
    if (!this.hasConsent) {
      this.say('Nothing was sent.');
      return undefined;
    }
    this.say([painted('dim', `Waiting for ${this.settings.model}. Ctrl-C cancels.`)]);
    return this.prompter.cancellable(async (signal) => {
      try {
        return await work(signal);
      } catch (error) {
        if (signal.aborted) this.say('Cancelled.');
        else if (error instanceof Refusal) this.say([painted('red', error.message)]);
        else throw error;
        return undefined;
      }
    });
  }

  private async agrees(): Promise<boolean> {
    const { endpoint, model } = this.settings;
    this.say(
      `Each time that you ask the tutor, Peruse sends ${model} at ${endpoint.url}:`,
      `  the file's path, these lines and their function, up to ${LIMITS.codeLines} lines`,
      '  the evidence, which may quote other lines and a commit message',
      '  your questions, answers and ratings on this code',
      ...(isExposed(endpoint.url) ? ['This address is not encrypted.'] : []),
    );
    return /^y(es)?$/i.test((await this.prompter.line('Send? [y/N] '))?.normalize('NFKC').trim() ?? '');
  }

  private say(...lines: Line[]): void {
    this.prompter.screen.print(lines);
  }
}
