import { symbolAround } from '../../core/outline/outline';
import type { Fact } from '../../core/questions/question';
import { Refusal } from '../../core/refusal';
import { latestRating, referenceOf, type Card } from '../../core/review/card';
import { ratingOf } from '../../core/review/rating';
import type * as z from 'zod';
import type { Language } from '../../core/text/human-language';
import { overlaps } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { checkedFeedback, checkedQuestions, type TutorQuestion } from '../../core/tutor/verify-replies';
import { TUTOR_KIND, withFollowUpAnswer, type Lesson } from '../../core/tutor/feedback-schema';
import { LIMITS } from '../../core/tutor/request-limits';
import { masked } from '../../core/tutor/mask-secrets';
import { materialFor, type Material } from '../../core/tutor/code-sent-to-model';
import { unknownNames } from '../../core/tutor/unknown-identifiers';
import {
  analogyPrompt,
  feedbackPrompt,
  questionsPrompt,
  type Earlier,
  type Message,
} from '../../core/tutor/build-messages';
import { ANALOGY_REPLY, FEEDBACK_REPLY, QUESTIONS_REPLY } from '../../core/tutor/reply-schemas';
import type { Cards } from '../cards/cards';
import type { Prompt } from '../cards/prompt';
import type { PathAliases } from '../files/path-aliases';
import type { Outlines } from '../files/outlines';
import type { Sources } from '../files/sources';
import type { Model, Models } from '../ports/model';
import type { Asking } from '../questions/asking';
import { request } from './request-valid-reply';

interface Known {
  readonly asking: Asking;
  readonly cards: Cards;
  readonly outlines: Outlines;
  readonly aliases: PathAliases;
  readonly sources: Sources;
}

/** What a model is shown of the project, and what was masked in it. */
interface MaskedMaterial {
  readonly material: Material;
  readonly secrets: readonly string[];
}

/** An answer that is in, and not rated yet. */
export interface SubmittedAnswer {
  readonly prompt: Prompt;
  readonly passage: Passage | undefined;
  readonly answer: string;
  /** The evidence that the reader has been shown. */
  readonly facts: readonly Fact[];
  readonly lesson: Lesson;
}

/** Puts a model to work on the reader's code, and checks what it says. It records nothing: a rating does. */
export class Tutor {
  constructor(
    private readonly known: Known,
    private readonly models: Pick<Models, 'secretsIn'>,
    private readonly model: Model,
    private readonly language: Language,
  ) {}

  /** At least one, best first, each ready to be put. `seen` are questions that the reader has passed over. */
  async questions(passage: Passage, seen: readonly string[], signal: AbortSignal): Promise<Prompt[]> {
    const { model, language } = this;
    const offline = await this.known.asking.questions(passage, language);
    const facts = offline.flatMap(({ evidence }) => evidence.facts);
    const { material, secrets } = await this.materialOn(passage, facts);
    const answered = await this.answeredIn({ ...passage, range: material.range });
    const passed = seen.filter((text) => !answered.some(({ question }) => question === text));
    const earlier = [...passed.map((question) => ({ question })), ...answered];

    const messages = questionsPrompt(material, earlier, language);
    const reply = await this.ask(messages, secrets, QUESTIONS_REPLY, signal);
    const checked = checkedQuestions(reply, material, model.name);
    if (checked.length === 0)
      throw new Refusal(
        '{0} asked only about code that is not there, so its questions were dropped.',
        model.name,
      );
    const fresh = checked.filter(({ text }) => !earlier.some(({ question }) => question === text));
    if (fresh.length === 0) throw new Refusal('{0} has no new question on these lines.', model.name);
    return Promise.all(fresh.slice(0, LIMITS.questions).map((question) => this.put(passage, question)));
  }

  /** The lesson with feedback on the answer or, once it has that, on the answer to its open follow-up. */
  async feedback(
    submitted: SubmittedAnswer,
    followUpAnswer: string | undefined,
    signal: AbortSignal,
  ): Promise<Lesson> {
    const { model, language } = this;
    const lesson = withFollowUpAnswer(submitted.lesson, followUpAnswer);
    const given = lesson.tutor?.feedback ?? [];
    const dialogue = [
      { question: submitted.prompt.question, answer: submitted.answer },
      ...(lesson.followUpAnswers ?? []).map((answer, at) => ({
        question: given[at]?.followUp ?? '',
        answer,
      })),
    ];
    if (submitted.answer.trim() === '' || dialogue.length <= given.length)
      throw new Refusal('There is no written answer for the tutor to judge.');

    const { material, secrets } = await this.materialBehind(submitted);
    const messages = feedbackPrompt(material, dialogue, language);
    const reply = await this.ask(messages, secrets, FEEDBACK_REPLY, signal);
    const feedback = [...given, checkedFeedback(reply, material, dialogue, model.name)];
    return { ...lesson, tutor: { ...lesson.tutor, feedback } };
  }

  async analogy(submitted: SubmittedAnswer, signal: AbortSignal): Promise<Lesson> {
    const { model, language } = this;
    const { prompt, answer, lesson } = submitted;
    const { material, secrets } = await this.materialBehind(submitted);
    const messages = analogyPrompt(material, { question: prompt.question, answer }, language);
    const { analogy: text } = await this.ask(messages, secrets, ANALOGY_REPLY, signal);
    const [unknown] = unknownNames(text, material, [prompt.question, answer]);
    if (unknown)
      throw new Refusal(
        'The analogy by {0} was dropped: it names {1}, which is not in this code.',
        model.name,
        unknown,
      );
    return { ...lesson, tutor: { feedback: [], ...lesson.tutor, analogy: { model: model.name, text } } };
  }

  private async put({ source }: Passage, { text, range, key, model }: TutorQuestion): Promise<Prompt> {
    return { ...(await this.known.asking.putOwn({ source, range }, text)), kind: TUTOR_KIND, key, model };
  }

  private async materialBehind({ passage, facts }: SubmittedAnswer): Promise<MaskedMaterial> {
    if (!passage) throw new Refusal('This card has no code that the tutor could be checked against.');
    return this.materialOn(passage, facts);
  }

  private async materialOn({ source, range }: Passage, facts: readonly Fact[]): Promise<MaskedMaterial> {
    // Whole files are searched, since a key may begin above the lines that are sent.
    const paths = new Set(facts.flatMap(({ path }) => path ?? []));
    const quoted = await Promise.all(Array.from(paths, (path) => this.known.sources.find(path)));
    const texts = [source, ...quoted, ...facts].flatMap((each) => each?.text ?? []);
    const secrets = await this.models.secretsIn(texts.join('\n'));
    const material = materialFor(
      { path: source.path, lines: masked(source.text, secrets).split('\n') },
      range,
      await this.known.outlines.of(source),
      facts.map((fact) => ({ ...fact, text: masked(fact.text, secrets) })),
    );
    return { material, secrets };
  }

  /** A question or an answer may repeat a secret of the code, or hold another. */
  private async ask<T>(
    messages: readonly Message[],
    secrets: readonly string[],
    schema: z.ZodType<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const more = await this.models.secretsIn(messages.map(({ content }) => content).join('\n'));
    const sent = messages.map(({ role, content }) => ({
      role,
      content: masked(content, [...secrets, ...more]),
    }));
    return request(this.model, sent, schema, this.language, signal);
  }

  /** The cards on these lines, or on another version of their function. */
  private async answeredIn({ source, range }: Passage): Promise<Earlier[]> {
    const { cards, aliases, outlines } = this.known;
    const names = aliases.namesOf(source.path);
    const symbol = symbolAround(await outlines.of(source), range)?.qualifiedName;
    const isHere = (card: Card): boolean =>
      card.anchors.some(
        (anchor) =>
          names.includes(anchor.path) &&
          (anchor.snapshot === source.hash
            ? overlaps(anchor.range, range)
            : symbol !== undefined && card.symbol === symbol),
      );
    const here = cards.all().filter((card) => card.status !== 'removed' && isHere(card));
    return here.map((card) => {
      const rated = latestRating(card);
      return {
        question: card.question,
        answer: referenceOf(card)?.text,
        rating: rated && ratingOf(rated.score),
      };
    });
  }
}
