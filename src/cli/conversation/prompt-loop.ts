import { Refusal } from '../../core/refusal';
import { openFollowUp } from '../../core/tutor/feedback-schema';
import type { Conversation } from '../../study/conversation/conversation';
import { typedFollowUp } from '../../study/conversation/drafts';
import type { Intent, PageIntent } from '../../study/conversation/intent';
import type { Typed } from '../../study/conversation/state';
import type { CheckView, QuestionView, View } from '../../study/conversation/view';
import { wholeNumber } from '../shared-options';
import type { Prompter } from '../terminal/prompter';
import { colored, prose, type Line } from '../terminal/colored-output';
import { ProgressBar } from '../terminal/progress-bar';
import type { TerminalTutor } from '../tutor/terminal-tutor';
import { indented } from '../views/format-text';
import type { PagePrinter } from './page-printer';
import type { TestPrompts } from './test-prompts';
import { l10n, sentenceFor } from '../l10n';

/** The words that stand for an intent, where the view offers it. */
const WORDS = {
  next: 'another',
  own: 'writeOwn',
  dismiss: 'dismiss',
  parts: 'byParts',
  tutor: 'tutorQuestion',
  skip: 'skip',
  try: 'tryIt',
  again: 'tryAgain',
  trace: 'traceIt',
  suspect: 'parkSuspicion',
  command: 'setTestCommand',
} as const satisfies Record<string, PageIntent['type']>;

type Word = keyof typeof WORDS | 'hint' | 'undo' | 'quit';

/** Prompts for what each view needs, and sends what the reader types as intents. */
export class PromptLoop {
  constructor(
    private readonly conversation: Conversation,
    private readonly prompter: Prompter,
    private readonly printer: PagePrinter,
    private readonly tests: TestPrompts,
    private readonly tutor: TerminalTutor | undefined,
  ) {
    prompter.interruption.addEventListener('abort', () => {
      void conversation.send({ type: 'stopSearch', on: conversation.view.id });
    });
  }

  /** Returns false if the reader leaves. */
  async offerUnfinished(withRelayed: boolean): Promise<boolean> {
    for (const { id, prompt, answer, relayedBy, isUnanswered } of this.conversation.view.unfinished) {
      if (relayedBy && !withRelayed) continue;
      const title = relayedBy
        ? l10n.t('The agent {0} passed on this answer of yours:', relayedBy)
        : isUnanswered
          ? l10n.t('You left this question of yours unanswered:')
          : l10n.t('You left this answer unrated:');
      this.say(title, prose(prompt.question, 'bold'), indented(answer));
      const word = wordIn(
        (await this.prompter.line(l10n.t('Enter to go on with it, /discard or /quit: '))) ?? '/quit',
      );
      if (word && 'quit'.startsWith(word)) return false;
      if (word && 'discard'.startsWith(word)) await this.send({ type: 'discard', on: id });
      else await this.send({ type: 'resume', on: id, isAlone: true });
      if (!(await this.follow())) return false;
    }
    return true;
  }

  /** Goes on until the view has nothing more to ask. Returns false if the reader leaves before that. */
  async follow(): Promise<boolean> {
    for (let wasRated = false; ;) {
      // A terminal cannot add to what it has printed.
      if (this.conversation.view.step === 'check') {
        const bar = new ProgressBar(this.prompter.screen, l10n.t('Indexing'));
        await this.conversation.searched(bar.show);
        bar.end();
      }
      const { view } = this.conversation;
      this.printer.print(view);
      let word: Word | undefined;
      if (view.step === 'check') word = await this.rate(view);
      else if ('question' in view) word = await this.answer(view);
      else if (!view.run || (view.step === 'ended' && (wasRated || wordsOn(view).length === 1))) return true;
      else {
        word = await this.pause(view);
        if (!word && view.step === 'ended') return true;
        if (!word) await this.send({ type: 'next', on: view.id });
      }
      wasRated = view.step === 'rated';
      if (word === 'quit') break;
      if (word) await this.obey(word, view);
    }
    await this.leave();
    return false;
  }

  private async answer(view: View & QuestionView): Promise<Word | undefined> {
    const begun = view.typed.text;
    const whole = (text: string): string => [begun, text].filter(Boolean).join('\n');
    this.say('', [
      colored('dim', l10n.t('Answer, and end with an empty line. Or: {0}', menuOn(view).join('  '))),
    ]);
    if (begun) this.say(begun.replace(/^/gm, '> '));
    const text = await this.prompter.paragraph(
      (soFar) => this.edit(view, { text: whole(soFar) }),
      (first) => wordIn(first) !== undefined,
    );
    if (text === undefined) return 'quit';
    const typed = wordIn(text);
    if (typed === undefined) await this.send({ type: 'submit', on: view.id, text: whole(text) });
    const word = wordsOn(view).find((each) => typed && each.startsWith(typed));
    if (typed && !word) this.say(l10n.t('There is no /{0} here.', typed));
    return word;
  }

  private async rate(view: View & CheckView): Promise<Word | undefined> {
    const hasTutor = this.tutor && view.question.passage && !view.input;
    const keys = l10n.t(
      'c: correction, h: how you checked{0}',
      hasTutor ? l10n.t(', t: tutor, a: analogy') : '',
    );
    const line = await this.prompter.line(
      l10n.t('Rate 0-{0} ({1}): ', view.choices.length - 1, [keys, ...menuOn(view)].join(', ')),
    );
    if (line === undefined) return 'quit';
    const typed = wordIn(line) ?? line.normalize('NFKC').trim().toLowerCase();
    const score = view.choices.find((choice) => choice.score === wholeNumber(typed))?.score;
    if (typed === 'c')
      await this.write(l10n.t('What would you now say instead?'), (correction) =>
        this.edit(view, { correction }),
      );
    else if (typed === 'h')
      await this.write(l10n.t('How did you check it?'), (check) => this.edit(view, { check }));
    else if (hasTutor && typed === 'a') await this.consult('tutorAnalogy');
    else if (hasTutor && typed === 't') await this.feedback();
    else if (score === undefined) return wordsOn(view).find((word) => typed && word.startsWith(typed));
    else if (!(await this.send({ type: 'rate', on: view.id, score })))
      this.say(l10n.t('Your answer is kept. Rate it again to retry.'));
    return undefined;
  }

  /** Undefined for an empty line. */
  private async pause(view: View): Promise<Word | undefined> {
    const menu = menuOn(view).join('  ');
    const prompt =
      view.step === 'ended'
        ? l10n.t('Enter to finish, or {0}: ', menu)
        : l10n.t('Enter to go on, or {0}: ', menu);
    for (;;) {
      const line = await this.prompter.line(prompt);
      if (line === undefined) return 'quit';
      const typed = wordIn(line) ?? line.trim().toLowerCase();
      const word = wordsOn(view).find((each) => each.startsWith(typed));
      if (word) return typed ? word : undefined;
    }
  }

  private async obey(word: Exclude<Word, 'quit'>, view: View): Promise<void> {
    if (word === 'hint') this.say([colored('bold', l10n.t('Hint: ')), ...prose(hintOn(view) ?? '')]);
    else if (word === 'undo') await this.send({ type: 'undo', on: view.undo?.id ?? '' });
    else if (word === 'tutor') await this.consult('tutorQuestion');
    else if (word === 'try' || word === 'again' || word === 'trace' || word === 'command') {
      await (word === 'command' ? this.tests.askCommand() : this.send({ type: WORDS[word], on: view.id }));
      await this.tests.follow();
    } else if (word !== 'own') await this.send({ type: WORDS[word], on: view.id });
    else {
      const text = await this.prompter.line(l10n.t('Your question: '));
      if (text?.trim() && (await this.send({ type: 'writeOwn', on: view.id })))
        await this.send({ type: 'submit', on: this.conversation.view.id, text });
    }
  }

  /** Feedback, and then each follow-up that the reader cares to answer. Asked again, it goes on where it was. */
  private async feedback(): Promise<void> {
    for (let isFirst = true; ; isFirst = false) {
      const { view } = this.conversation;
      if (view.step !== 'check') return;
      const question = openFollowUp(view.lesson);
      if (!question && view.lesson.tutor?.feedback.length) {
        if (isFirst) this.say(l10n.t('The tutor has no more to say on this answer.'));
        return;
      }
      if (question && !typedFollowUp(view.lesson, view.typed)?.trim()) {
        const save = (answer: string): void => this.edit(view, { followUp: { question, answer } });
        if (!(await this.write(l10n.t('Answer the follow-up, or skip it.'), save))) return;
      }
      if (!(await this.consult('tutorFeedback'))) return;
    }
  }

  /** Returns whether the tutor replied. */
  private async consult(type: 'tutorQuestion' | 'tutorFeedback' | 'tutorAnalogy'): Promise<boolean> {
    const { conversation } = this;
    const on = conversation.view.id;
    await this.tutor?.askConsent();
    const isCancelled = await this.prompter.cancellable(async (signal) => {
      signal.addEventListener('abort', () => void conversation.send({ type: 'cancelTutor', on }));
      await this.send({ type, on });
      return signal.aborted;
    });
    const { view } = conversation;
    if (isCancelled) this.say(l10n.t('Cancelled.'));
    else if (view.tutor.kind === 'declined') this.say(l10n.t('Nothing was sent.'));
    else if (view.tutor.kind === 'failed') this.say([colored('red', sentenceFor(view.tutor.error))]);
    this.printer.print(view);
    return !isCancelled && view.tutor.kind === 'idle';
  }

  private async leave(): Promise<void> {
    const { id, step, offered } = this.conversation.view;
    if (step === 'ended') return;
    await this.send({ type: offered.includes('finish') ? 'finish' : 'close', on: id });
    const isKept = this.conversation.view.unfinished.some((each) => each.id === id);
    if (isKept && (await this.conversation.flush()))
      this.say(l10n.t('This answer was not rated. The next ask or review brings it back.'));
    else if (isKept || step === 'check') this.say(l10n.t('This answer was not rated, and is not recorded.'));
  }

  private async write(request: string, save: (text: string) => void): Promise<string | undefined> {
    this.say([colored('dim', l10n.t('{0} End with an empty line.', request))]);
    const text = await this.prompter.paragraph(save);
    if (text !== undefined) save(text);
    return text;
  }

  private edit({ id }: View, typed: Partial<Typed>): void {
    void this.conversation.send({ type: 'edit', on: id, typed });
  }

  /** Returns false after a refusal, which is printed. */
  private async send(intent: Intent): Promise<boolean> {
    try {
      await this.conversation.send(intent);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say([colored('red', sentenceFor(error))]);
      return false;
    }
  }

  private say(...lines: Line[]): void {
    this.prompter.screen.print(lines);
  }
}

function wordsOn(view: View): Word[] {
  const offered = (Object.keys(WORDS) as (keyof typeof WORDS)[]).filter((word) =>
    view.offered.includes(WORDS[word]),
  );
  // An undo does not lead back to before this run, where nothing would lead on again.
  return [
    ...(hintOn(view) ? ['hint' as const] : []),
    ...offered,
    ...(view.undo?.before.run ? ['undo' as const] : []),
    'quit',
  ];
}

function menuOn(view: View): string[] {
  return wordsOn(view).map((word) => `/${word}`);
}

function hintOn(view: View): string | undefined {
  return view.step === 'answer' ? view.question.prompt.hint : undefined;
}

/** A line that is only a slash and a word is meant for Peruse. A Chinese keyboard types the slash as 、. */
function wordIn(line: string): string | undefined {
  return /^[/、]([a-z]+)$/.exec(line.normalize('NFKC').trim().toLowerCase())?.[1];
}
