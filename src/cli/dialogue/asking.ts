import type { Question } from '../../core/questions/question';
import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { formatRange, lengthOf } from '../../core/text/range';
import type { Passage } from '../../core/text/source';
import type { Prompt } from '../../study/cards/prompt';
import type { Study } from '../../study/study';
import { painted, prose } from '../terminal/screen';
import { askedByLines } from '../tutor/listing';
import { codeListing } from '../views/code';
import type { Said, Turn } from './turn';

/** "Instant" is for reviews: nobody has a first answer by heart. */
const FIRST_SCORES = [0, 1, 2] as const;

const TOO_LONG = `One answer explains at most ${MAX_EXPLAINED_LINES} lines, so this one will count none as explained.`;

type Step = 'done' | 'next' | 'parts' | 'quit';

/** Puts the questions one by one, until they run out or the reader leaves. */
export class AskingLoop {
  private answered = 0;
  private hasParts = false;
  /** The tutor's questions that have not been put yet. */
  private deeper: Prompt[] = [];

  constructor(
    private readonly study: Study,
    private readonly turn: Turn,
    private readonly passage: Passage,
  ) {}

  /** Returns how many answers were recorded. */
  async run(questions: readonly Question[]): Promise<number> {
    const { asking } = this.study;
    const { source } = this.passage;
    const explain = (passage: Passage): Promise<Question> => asking.explain(passage, this.turn.language);
    const parts = await asking.parts(this.passage);
    this.hasParts = parts.length > 1;
    const explainParts = (): Promise<Question[]> =>
      Promise.all(parts.map((range) => explain({ source, range })));
    let waiting = [...questions];
    if (waiting.length === 0) waiting = this.hasParts ? await explainParts() : [await explain(this.passage)];
    for (let question = waiting.shift(); question; question = waiting.shift()) {
      const step = await this.put(await asking.put(source, question), waiting.length);
      if (step === 'quit') break;
      if (step === 'next') waiting.push(question);
      if (step === 'parts') {
        waiting = await explainParts();
        this.hasParts = false;
      }
    }
    return this.answered;
  }

  private async put(prompt: Prompt, others: number): Promise<Step> {
    this.show(prompt);
    for (;;) {
      const reply = await this.turn.reply([
        ...(prompt.hint ? (['hint'] as const) : []),
        ...(others > 0 ? (['next'] as const) : []),
        ...(prompt.key ? (['own', 'dismiss'] as const) : []),
        ...(this.hasParts ? (['parts'] as const) : []),
        ...(this.turn.tutor ? (['tutor'] as const) : []),
      ]);
      if (reply.kind === 'answer') return this.rate(prompt, reply.text, others);
      switch (reply.word) {
        case 'hint':
          this.turn.say([painted('bold', 'Hint: '), ...prose(prompt.hint ?? '')]);
          break;
        case 'own': {
          const text = await this.turn.prompter.line('Your question: ');
          if (text?.trim()) return this.put(await this.study.asking.putOwn(this.passage, text), others);
          break;
        }
        case 'tutor': {
          if (this.deeper.length === 0) this.deeper = (await this.turn.tutor?.questions(this.passage)) ?? [];
          const deeper = this.deeper.shift();
          if (deeper) return this.put(deeper, others);
          break;
        }
        case 'dismiss':
          await this.study.asking.dismiss(prompt);
          this.turn.say('That question will not be offered again.');
          return 'done';
        default:
          return reply.word;
      }
    }
  }

  private async rate(prompt: Prompt, answer: string, others: number): Promise<Step> {
    let said: Said = { answer };
    for (;;) {
      const rated = await this.turn.checkAndRate(prompt, said, FIRST_SCORES);
      if (!rated) return 'quit';
      const choice = await this.turn.pause(others > 0 ? 'for the next question' : 'to finish');
      if (choice !== 'undo') {
        this.answered++;
        return choice === 'quit' ? 'quit' : 'done';
      }
      await this.turn.undo(rated);
      said = rated.response;
    }
  }

  private show({ anchor, symbol, question, model }: Prompt): void {
    const { source } = this.passage;
    const { range } = anchor ?? this.passage;
    this.turn.say(
      '',
      [painted('dim', [`${source.path}:${formatRange(range)}`, symbol].filter(Boolean).join(' · '))],
      ...codeListing(source.lines, range),
      '',
      prose(question, 'bold'),
      ...askedByLines(model),
      ...(lengthOf(range) > MAX_EXPLAINED_LINES ? [[painted('dim', TOO_LONG)]] : []),
    );
  }
}
