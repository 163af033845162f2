import {
  finished,
  withRun,
  type AnchoredChange,
  type ChangeOrigin,
  type FinishedExperiment,
} from '../../core/experiments/record';
import { RECORD_WORDING } from '../../core/experiments/record-wording';
import type { Anchor } from '../../core/journal/fields';
import { functionAt } from '../../core/outline/outline';
import { ifRefused, Refusal } from '../../core/refusal';
import { overlaps } from '../../core/text/line-range';
import { trimBlank } from '../../core/text/lines';
import { isRewrite } from '../cards/prompt';
import type { SourceChange } from '../experiments/own-changes';
import type { CurrentPage } from './current-page';
import type { Drafts } from './drafts';
import { studyOf, type ConversationHost, type ConversationStudy } from './host';
import type { OwnChangeIntent } from './intent';
import type { Tried } from './state';
import type { PreparedTests, TestRequest } from './test-requests';
import type { CheckView, PageView } from './view';

/** Says which change each of a page's experiments would run, keeps what they find, and turns that into suspicions. */
export class ExperimentActions {
  /** `inTurn` runs work between two intents. */
  constructor(
    private readonly host: ConversationHost,
    private readonly drafts: Drafts,
    private readonly current: CurrentPage,
    private readonly inTurn: <T>(work: () => Promise<T>) => Promise<T>,
  ) {}

  /** The change that the question supposes, or the reader's rewrite. */
  tryIt({ question: { root, prompt }, answer }: CheckView): TestRequest {
    return this.request(root, isRewrite(prompt) ? 'rewrite' : 'question', async (study) => {
      await this.inTurn(() => this.current.catchUp());
      const { passage, isGone } = this.current.open?.question ?? {};
      if (!passage || isGone)
        throw new Refusal('These lines are no longer in {0}.', prompt.anchor?.path ?? '');
      if (isRewrite(prompt)) return study.ownChanges.ofRewrite(passage, answer);
      const change = await study.asking.changeOf(passage, prompt.key ?? '');
      if (!change)
        throw new Refusal('This code has changed, and the question’s change no longer applies to it.');
      return { source: passage.source, change };
    });
  }

  /** The change of the experiment on show, in today's text. */
  tryAgain(view: PageView): TestRequest | undefined {
    const { page } = this.current.state;
    if (page.step === 'experiment') return this.requestFor(page.root, 'own', page.change);
    if (view.step !== 'check') return undefined;
    const recorded = (view.experiment ?? view.earlier.experiment)?.recorded;
    return recorded && this.requestFor(view.question.root, recorded.origin, recorded);
  }

  /** The change goes with the page that the reader was looking at if that is about those lines, or else on a new one. */
  async tryOwnChange({ root, change, suspicion, from, isAgents }: OwnChangeIntent): Promise<TestRequest> {
    const { id, view } = this.current;
    const isOnShow = from === id && (await this.isAbout(view, root, change.anchor));
    if (isAgents && !isOnShow) throw new Refusal('The change must touch the lines of the question.');
    let origin: ChangeOrigin = 'own';
    if (!isOnShow || view.step !== 'check' || suspicion !== undefined) {
      const shown = isOnShow && view.step === 'experiment' ? view.suspicion?.id : undefined;
      const page = { id: this.host.newId(), root, change, suspicion: suspicion ?? shown };
      await this.current.go({ run: undefined, page: { step: 'experiment', ...page } });
    } else if (view.toTry === 'rewrite') origin = 'mended';
    return this.requestFor(root, isAgents ? 'agent' : origin, change);
  }

  async parkSuspicion(root: string): Promise<void> {
    const { id, state } = this.current;
    const { experiment } = (state.page.step === 'experiment' ? state.page : this.drafts.find(id)) ?? {};
    if (!experiment) return;
    const { doubts, snapshots, outlines } = studyOf(this.host, root);
    const { anchor, outcome } = experiment.recorded;
    const { source, range } = await snapshots.passage(anchor);
    // Code that is added stands on the line after it, which can be the blank one below a function.
    const above = trimBlank(source.lines, { start: 1, end: range.end })?.end ?? 1;
    const lines = trimBlank(source.lines, range) ?? { start: above, end: above };
    const where = functionAt(await outlines.of(source), lines.start)?.qualifiedName ?? source.path;
    const text = outcome === 'unnoticed' ? RECORD_WORDING[this.host.language()].suspicion(where) : '';
    const suspicion = await doubts.park({ source, range: lines }, text, { suspicion: {} });
    await this.update({ suspicion });
    await doubts.addExperiment(suspicion, experiment);
    await this.current.derive();
  }

  async settle(root: string, suspicion: string, stage: 'confirmed' | 'refuted'): Promise<void> {
    await studyOf(this.host, root).doubts.update(suspicion, { stage });
    await this.current.derive();
  }

  private async isAbout(view: PageView, root: string, anchor: Anchor): Promise<boolean> {
    const about = view.step === 'check' ? { ...view.question, anchor: view.question.prompt.anchor } : view;
    if (!('anchor' in about) || !about.anchor || about.root !== root) return false;
    const { locator } = studyOf(this.host, root);
    const [one, other] = [await locator.placeOf(about.anchor), await locator.placeOf(anchor)];
    return (
      one.state !== 'missing' &&
      other.state !== 'missing' &&
      one.path === other.path &&
      overlaps(one.range, other.range)
    );
  }

  private requestFor(root: string, origin: ChangeOrigin, change: AnchoredChange): TestRequest {
    return this.request(root, origin, ({ ownChanges }) => ownChanges.inTodaysText(change));
  }

  private request(
    root: string,
    origin: ChangeOrigin,
    find: (study: ConversationStudy) => Promise<SourceChange>,
  ): TestRequest {
    return async () => {
      const study = studyOf(this.host, root);
      const { source, change } = await find(study);
      const prepare = async (): Promise<PreparedTests> => {
        const experiment = await study.experiments.prepare(source, change);
        return {
          suite: experiment.suite,
          run: async (options) => {
            const result = await study.experiments.run(experiment, options);
            const found = finished(origin, source, change, result);
            if (!found) return result;
            const tests = result.failures.flatMap(({ anchor }) =>
              anchor ? study.sources.get(anchor.path).catch(ifRefused) : [],
            );
            for (const text of [source, ...(await Promise.all(tests))])
              if (text) await study.snapshots.keep(text);
            // Leaving the page aborts the signal, so what is kept here is on the page that asked for it.
            await this.inTurn(async () => options.signal.aborted || this.keep(study, found));
            return undefined;
          },
        };
      };
      return { study, source, change: { ...change, origin }, prepare };
    };
  }

  private async keep({ doubts }: ConversationStudy, experiment: FinishedExperiment): Promise<void> {
    const { page } = this.current.state;
    // On a question, a suspicion is about the one experiment that it was parked on.
    const suspicion = page.step === 'experiment' ? page.suspicion : undefined;
    const before = page.step === 'experiment' ? {} : (this.drafts.find(page.id) ?? {});
    await this.update({ ...withRun(before, experiment), suspicion });
    if (suspicion !== undefined && doubts.find(suspicion)?.isGone === false)
      await doubts.addExperiment(suspicion, experiment);
    await this.current.catchUp();
  }

  private async update(change: Tried): Promise<void> {
    const { page } = this.current.state;
    if (page.step === 'experiment') await this.current.go({ page: { ...page, ...change } });
    else this.drafts.update(page.id, change);
  }
}
