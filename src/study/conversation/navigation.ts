import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { lengthOf } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { questionText } from '../cards/cards';
import { currentPassage, nextQuestion, startAsking } from './asking-run';
import type { Drafts } from './drafts';
import { studyOf, type ConversationHost } from './host';
import type { PageIntent, StartIntent } from './intent';
import type { OpenQuestion } from './open-question';
import { afterRating, atNextCard, startSitting, withOutcome } from './sitting';
import type { AskingRun, Position, QuestionRef, Sitting, Undoable } from './state';

/** Works out where an intent leads. It changes nothing in the conversation, and rates nothing. */
export class Navigation {
  constructor(
    private readonly host: ConversationHost,
    private readonly drafts: Drafts,
  ) {}

  async start(intent: StartIntent): Promise<Position> {
    if (intent.type === 'review')
      return this.onward(await startSitting(this.host, intent.cards, intent.isForced ?? false));
    const { root } = intent;
    const study = studyOf(this.host, root);
    const language = this.host.language();
    switch (intent.type) {
      case 'ask':
        return this.nextIn(await startAsking(study, root, intent.passage, intent), 'start');
      case 'askOwn':
        return this.compose(await startAsking(study, root, intent.passage));
      case 'recall': {
        const { source, line, mode } = intent;
        const question = await study.asking.recall(source, line, mode, language);
        const run = await startAsking(study, root, { source, range: question.range });
        return this.unlisted(run, { type: 'new', prompt: await study.asking.put(source, question) });
      }
      case 'answerDoubt': {
        const prompt = await study.doubts.prompt(intent.doubt, language);
        const isGone = (await study.locator.placeOf(prompt.anchor)).state === 'missing';
        return {
          run: isGone ? undefined : { type: 'asking', root, scope: prompt.anchor, passed: [], parts: 0 },
          page: this.drafts.pageFor(root, { type: 'new', prompt, doubt: intent.doubt }),
        };
      }
    }
  }

  /** For an intent that the page offers, and that records nothing. */
  async after(
    intent: PageIntent,
    { run, page }: Position,
    open: OpenQuestion | undefined,
  ): Promise<Position> {
    if (intent.type === 'close') return this.page('idle');
    if (run?.type === 'sitting' && intent.type === 'skip') return this.onward(withOutcome(run, 'skipped'));
    if (intent.type === 'finish') return this.page('ended', run);
    if (run?.type !== 'asking') return { run, page };
    switch (intent.type) {
      case 'submit': {
        if (page.step !== 'question' || page.question.type !== 'own') return { run, page };
        const prompt = { ...page.question.prompt, question: questionText(intent.text) };
        return this.unlisted(run, { type: 'new', prompt });
      }
      case 'another': {
        const key = run.offer && open?.prompt.key;
        return this.nextIn({ ...run, passed: key ? [...run.passed, key] : run.passed }, 'another');
      }
      case 'next':
        return this.nextIn(page.step === 'ended' ? { ...run, part: undefined } : run, 'onward');
      case 'byParts':
        return this.nextIn({ ...run, part: 0, calls: undefined }, 'onward');
      case 'writeOwn':
        return this.compose(run, open?.isGone ? undefined : open?.passage);
      default:
        return { run, page };
    }
  }

  /** A sitting goes straight on to its next card. Elsewhere a rating has a page of its own. */
  async afterEffect(effect: Undoable['effect'], run: Position['run']): Promise<Position> {
    if (effect.type === 'discard' && run?.type === 'sitting') return this.onward(run);
    if (effect.type === 'rate' && run?.type === 'sitting')
      return this.onward(await afterRating(this.host, run, effect.score));
    const asking = run?.type === 'asking' ? { ...run, limit: run.limit && run.limit - 1 } : undefined;
    if (effect.type === 'rate') return this.page('rated', asking);
    return effect.type === 'dismiss' && asking ? this.nextIn(asking, 'onward') : this.page('idle');
  }

  async onward(sitting: Sitting): Promise<Position> {
    const run = await atNextCard(this.host, sitting);
    const card = run.cards[run.at];
    if (!card) return this.page('ended', run);
    const isForced = run.isForced && !card.isRepeat;
    const question = { type: 'card', card: card.id, attempts: card.was.attempts, isForced } as const;
    return { run, page: this.drafts.pageFor(card.root, question) };
  }

  /** A question on the run's lines that is not one of those on offer. */
  unlisted(run: AskingRun, question: QuestionRef): Position {
    return { run: { ...run, offer: undefined }, page: this.drafts.pageFor(run.root, question) };
  }

  page(step: 'idle' | 'rated' | 'ended', run?: Position['run']): Position {
    return { run, page: { step, id: this.host.newId() } };
  }

  private async nextIn(from: AskingRun, why: Parameters<typeof nextQuestion>[3]): Promise<Position> {
    const [call, ...calls] = from.calls ?? [];
    if (call && from.limit !== 0) return this.unlisted({ ...from, calls }, call);
    const { run, next } = await nextQuestion(studyOf(this.host, from.root), from, this.host.language(), why);
    return next
      ? { run, page: await this.drafts.pageForGenerated(run.root, next.prompt, next.passage) }
      : this.page('ended', run);
  }

  /** On the run's lines or, if one answer cannot explain so many, on those of the question that was on show. */
  private async compose(run: AskingRun, shown?: Passage): Promise<Position> {
    const study = studyOf(this.host, run.root);
    const scope = await currentPassage(study, run);
    const prompt = await study.asking.blankPrompt(
      shown && lengthOf(scope.range) > MAX_EXPLAINED_LINES ? shown : scope,
    );
    return this.unlisted(run, { type: 'own', prompt });
  }
}
