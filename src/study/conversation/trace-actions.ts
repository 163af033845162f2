import { Refusal } from '../../core/refusal';
import type { Passage } from '../../core/text/source';
import { toKeep, type KeptCall } from '../../core/traces/record';
import type { TracedCall } from '../../core/traces/traced-call';
import { describeInput } from '../../core/traces/wording';
import { anchorOf } from '../cards/prompt';
import type { Trace } from '../traces/traces';
import { currentPassage } from './asking-run';
import type { CurrentPage } from './current-page';
import { studyOf, type ConversationHost, type ConversationStudy } from './host';
import type { Navigation } from './navigation';
import type { QuestionRef } from './state';
import type { PreparedTests, TestRequest } from './test-requests';

/** Says which function a page would trace, and turns the calls that are recorded into questions. */
export class TraceActions {
  /** `inTurn` runs work between two intents. */
  constructor(
    private readonly host: ConversationHost,
    private readonly navigation: Navigation,
    private readonly current: CurrentPage,
    private readonly inTurn: <T>(work: () => Promise<T>) => Promise<T>,
  ) {}

  traceIt(): TestRequest {
    return async () => {
      await this.inTurn(() => this.current.catchUp());
      const { study, passage } = await this.subject();
      const prepare = async (): Promise<PreparedTests> => {
        const trace = await study.traces.prepare(passage);
        return {
          suite: trace.suite,
          run: async (options) => {
            const result = await study.traces.run(
              trace,
              options,
              this.current.open?.question.call?.recorded.test,
            );
            if (result.calls.length === 0) return result;
            await study.snapshots.keep(trace.source);
            // Leaving the page or freezing its answer aborts the signal.
            await this.inTurn(async () => options.signal.aborted || this.ask(study, trace, result.calls));
            return undefined;
          },
        };
      };
      return { study, source: passage.source, prepare };
    };
  }

  /** The question's lines or, between two questions, the run's. */
  private async subject(): Promise<{ study: ConversationStudy; passage: Passage }> {
    const { open, state } = this.current;
    const { run } = state;
    if (open?.question.passage && !open.question.isGone)
      return { study: studyOf(this.host, open.question.root), passage: open.question.passage };
    if (open || run?.type !== 'asking')
      throw new Refusal('These lines are no longer in {0}.', open?.question.prompt.anchor?.path ?? '');
    const study = studyOf(this.host, run.root);
    return { study, passage: await currentPassage(study, run) };
  }

  private async ask(study: ConversationStudy, trace: Trace, calls: readonly TracedCall[]): Promise<void> {
    const { source, symbol } = trace;
    const { run, page } = this.current.state;
    const kept = calls.map((values) => toKeep(values, anchorOf({ source, range: symbol.range })));
    const paths = kept.map(({ recorded }) => recorded);
    const questions = await study.outlines.analyze(
      source,
      'callQuestions',
      symbol,
      paths,
      this.host.language(),
    );

    const asked = this.current.open?.question;
    if (page.step === 'question' && asked?.call) {
      // A question whose call is old, or is not on this machine, gets the new call that is most like it.
      const { recorded, values } = asked.call;
      const likeness = (call: KeptCall, at: number): number =>
        4 * Number(!!values && describeInput(values).join() === describeInput(call.values).join()) +
        2 * Number(questions[at]?.key === asked.prompt.key) +
        Number(call.recorded.test === recorded.test);
      const scores = kept.map(likeness);
      const call = kept[scores.indexOf(Math.max(...scores))];
      return this.current.go({ page: { ...page, question: { ...page.question, call } } });
    }
    if (run?.type !== 'asking') return;
    const all: Extract<QuestionRef, { prompt: unknown }>[] = [];
    for (const [at, question] of questions.entries())
      all.push({ type: 'new', prompt: await study.asking.put(source, question), call: kept[at] });
    const fresh = all.filter(({ prompt }) => !study.cards.find(prompt.card));
    const [first, ...rest] = fresh.length > 0 ? fresh : all;
    if (first) await this.current.go(this.navigation.unlisted({ ...run, calls: rest }, first));
  }
}
