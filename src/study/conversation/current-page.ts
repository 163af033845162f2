import { isInLibrary } from '../../core/files/library-paths';
import type { Evidence } from '../../core/questions/question';
import { isRecall } from '../cards/prompt';
import { hasWriting, type Drafts } from './drafts';
import { EvidenceSearch } from './evidence-search';
import {
  experimentsOn,
  experimentView,
  type ExperimentView,
  type QuestionExperiments,
} from './experiments-on-page';
import { followRelayed } from './follow-relayed';
import type { ConversationHost } from './host';
import type { Navigation } from './navigation';
import { openQuestion, versionOf, type OpenQuestion } from './open-question';
import { isWaiting } from './sitting';
import type { State } from './state';
import { endingOf, questionView, type Notice, type PageView, type RatedCardToday } from './view';

const LOADING: State = { page: { step: 'idle', id: 'loading' }, undoable: [], unwritten: [] };

/** The state, with the question that is derived from it. The two only ever change together. */
export class CurrentPage {
  state = LOADING;
  /** `answered` is there once the answer is frozen. */
  open:
    | {
        question: OpenQuestion;
        answered?: { atHand: Evidence } & QuestionExperiments;
        search?: EvidenceSearch;
      }
    | undefined;
  notice: Notice | undefined;
  /** Settles when the state has been stored. */
  saved: Promise<void> | undefined;
  private experiment: ExperimentView | undefined;
  private rated: RatedCardToday | undefined;

  constructor(
    private readonly host: ConversationHost,
    private readonly drafts: Drafts,
    private readonly navigation: Navigation,
    private readonly onLeave: () => void,
  ) {}

  get id(): string {
    return this.state.page.id;
  }

  get isLoaded(): boolean {
    return this.state !== LOADING;
  }

  get view(): PageView {
    const { page, run, undoable } = this.state;
    const rating = undoable.findLast(({ effect }) => effect.type === 'rate');
    if (page.step === 'rated' && rating) return { step: 'rated', rating, today: this.rated };
    if (page.step === 'ended') return { step: 'ended', ending: endingOf(run) };
    if (this.experiment) return this.experiment;
    const draft = this.drafts.find(page.id);
    if (!this.open || !draft) return { step: 'idle' };
    const { question, answered, search } = this.open;
    const toTry = search?.hasChange ? 'question' : answered?.toTry;
    const found = answered && {
      ...answered,
      evidence: search?.show(answered.atHand) ?? answered.atHand,
      isSearching: !!search?.isRunning,
      toTry: isInLibrary(question.passage?.source.path ?? '') ? undefined : toTry,
    };
    return questionView(this.host, this.state, question, draft, found);
  }

  /** Changes the state, as an intent does. The last notice goes. */
  async go(change: Partial<State>, notice?: Notice): Promise<void> {
    const { id } = this;
    await this.derive({ ...this.state, ...change }, { notice });
    if (this.id !== id && (await this.recheckFile())) await this.derive();
  }

  /** Takes in what other writers did, which a terminal is never told of, and an editor a moment late. */
  async catchUp(): Promise<void> {
    for (const { journal } of this.host.studies().values()) await journal.refresh();
    await this.recheckFile();
    await this.derive();
  }

  /** Moves on from a question that is no longer to be asked. Without `news`, the last notice stays. */
  async derive(state = this.state, news?: { notice: Notice | undefined }): Promise<void> {
    const { page, run } = state;
    const isNewPage = page.id !== this.id;
    await followRelayed(this.host, this.drafts);
    const [open, experiment, rated] = await Promise.all([
      this.openOn(state),
      this.experimentOn(state),
      this.ratedOn(state),
    ]).catch(async (error: unknown) => {
      // A question that cannot be shown is left, unless it is on show already. Its draft stays.
      if (isNewPage) await this.derive({ ...state, ...this.navigation.page('idle') }, news);
      throw error;
    });
    if ((page.step === 'question' && !open) || (page.step === 'experiment' && !experiment)) {
      const prompt = isNewPage ? undefined : this.open?.question.prompt;
      const next = run?.type === 'sitting' ? await this.navigation.onward(run) : this.navigation.page('idle');
      return this.derive({ ...state, ...next }, prompt ? { notice: { type: 'withdrawn', prompt } } : news);
    }
    if (isNewPage) this.onLeave();
    if (open?.search !== this.open?.search) this.open?.search?.cancel();
    if (state !== this.state && this.isLoaded)
      this.saved = this.host.state?.save(state).catch(this.host.onError);
    if (page.step === 'question') this.drafts.open(page, run);
    [this.state, this.open, this.experiment, this.notice] = [state, open, experiment, (news ?? this).notice];
    this.rated = rated;
    this.host.onChange();
  }

  private async openOn({ page, run }: State): Promise<CurrentPage['open']> {
    const { host } = this;
    const study = page.step === 'question' && host.studies().get(page.root);
    const draft = this.drafts.find(page.id);
    const card = run?.type === 'sitting' && run.cards[run.at];
    // A rating in another window takes no question from a reader who is answering it.
    if (!study || (card && !isWaiting(host, card, { evenIfRated: draft && hasWriting(draft) })))
      return undefined;
    if (!draft && study.relayed.endingOf(page.id)) return undefined;
    const question = await openQuestion(study, page);
    if (!question) return undefined;

    const { prompt, passage, isGone } = question;
    const answered = draft?.frozen && {
      atHand: await study.evidence.atHand(passage, prompt.key, host.language()),
      ...(await experimentsOn(study, question, draft)),
    };
    const kept = page.id === this.id ? this.open : undefined;
    // What a search has found holds for one text only.
    if (
      kept &&
      kept.question.passage?.source.hash === passage?.source.hash &&
      versionOf(kept.question) === versionOf(question)
    )
      return { ...kept, question, answered };
    // What a traced call did settles its question, and other tests would only distract.
    if (!passage || isGone || question.call || isRecall(prompt) || page.question.type === 'own')
      return { question, answered };
    return { question, answered, search: new EvidenceSearch(host, study, passage, prompt, !!answered) };
  }

  private async experimentOn({ page }: State): Promise<ExperimentView | undefined> {
    const study = page.step === 'experiment' && this.host.studies().get(page.root);
    return study ? experimentView(study, page) : undefined;
  }

  private async ratedOn({ page, undoable }: State): Promise<RatedCardToday | undefined> {
    const { prompt, draft } = undoable.findLast(({ effect }) => effect.type === 'rate') ?? {};
    const study = page.step === 'rated' && draft && this.host.studies().get(draft.root);
    if (!study || !prompt || !study.cards.find(prompt.card)) return undefined;
    const review = await study.reviews.current(prompt.card, false);
    return { anchor: review.prompt.anchor, due: study.reviews.dueDay(review) };
  }

  private async recheckFile(): Promise<boolean> {
    const asking = this.state.run?.type === 'asking' ? this.state.run : undefined;
    const question = this.open?.question;
    const study = this.host.studies().get(question?.root ?? asking?.root ?? this.experiment?.root ?? '');
    const path = question?.passage?.source.path ?? asking?.scope.path ?? this.experiment?.anchor.path;
    return study && path ? study.sources.recheck(path) : false;
  }
}
