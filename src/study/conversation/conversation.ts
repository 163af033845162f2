import pLimit from 'p-limit';
import { Refusal } from '../../core/refusal';
import type { Waiting } from '../files/project-index';
import { currentPassage } from './asking-run';
import { CurrentPage } from './current-page';
import { Drafts } from './drafts';
import { ExperimentActions } from './experiment-actions';
import { studyOf, type ConversationHost } from './host';
import type { ConsentIntent, Intent, OwnChangeIntent, PageIntent } from './intent';
import { load } from './load-stored';
import { Navigation } from './navigation';
import { openQuestion, versionOf, type OpenQuestion } from './open-question';
import { TestRequests, type TestRequest } from './test-requests';
import { TraceActions } from './trace-actions';
import { TutorRequests } from './tutor-requests';
import { UndoableActions } from './undoable-actions';
import { offeredOn, unfinishedIn, type View } from './view';

/**
 * The one state machine for asking, reviewing and recalling. A front end sends it intents and draws its view.
 * Intents take effect one at a time. Typing is kept at once, and the tutor and the tests work beside them.
 */
export class Conversation {
  /** Settles when what was stored has been taken up. */
  readonly ready: Promise<void>;

  private readonly oneAtATime = pLimit(1);
  private readonly drafts: Drafts;
  private readonly navigation: Navigation;
  private readonly tutor: TutorRequests;
  private readonly tests: TestRequests;
  private readonly current: CurrentPage;
  private readonly experiments: ExperimentActions;
  private readonly traces: TraceActions;
  private readonly actions: UndoableActions;

  /** `journalsLoaded` holds back the start, since a stored question cannot be found without them. */
  constructor(
    private readonly host: ConversationHost,
    journalsLoaded?: Promise<void>,
  ) {
    this.drafts = new Drafts(host);
    this.navigation = new Navigation(host, this.drafts);
    this.tutor = new TutorRequests(host);
    this.tests = new TestRequests(host);
    this.current = new CurrentPage(host, this.drafts, this.navigation, () => this.cancelRequests());
    this.experiments = new ExperimentActions(host, this.drafts, this.current, this.oneAtATime);
    this.traces = new TraceActions(host, this.navigation, this.current, this.oneAtATime);
    this.actions = new UndoableActions(host, this.drafts, this.navigation, this.current);
    this.ready = this.oneAtATime(async () => {
      await journalsLoaded;
      const { state, drafts } = await load(host);
      this.drafts.load(drafts);
      await this.current.derive(state);
    }).catch(host.onError);
  }

  get isLoaded(): boolean {
    return this.current.isLoaded;
  }

  get view(): View {
    const { id, view, notice, state } = this.current;
    const studies = this.host.studies();
    const last = state.undoable.at(-1);
    const mayAskTutor = this.host.tutor?.isOn() === true && this.tutor.status.kind !== 'waiting';
    const isNoteWaiting = state.unwritten.some(({ root }) => studies.has(root));
    return {
      ...view,
      id,
      run: state.run?.type,
      hasNextCall: state.run?.type === 'asking' && !!state.run.calls?.length,
      offered: offeredOn(view, state.run, mayAskTutor, this.tests.status),
      notice,
      undo: last && last.day === studies.get(last.draft.root)?.journal.today() ? last : undefined,
      lastRating: state.undoable.findLast(({ effect }) => effect.type === 'rate'),
      unfinished: unfinishedIn(this.host, this.drafts.all()).filter((other) => other.id !== id),
      tutor: this.tutor.status,
      tests: this.tests.status,
      noteFailure: isNoteWaiting ? { cause: this.actions.noteFailure } : undefined,
    };
  }

  /** The answer that is being typed on the page with that id, on show or not. */
  typedOn(id: string): string {
    return this.drafts.find(id)?.text ?? '';
  }

  /** Settles when no more evidence is coming, for a front end that cannot add to what it has shown. */
  async searched(onProgress?: Waiting['onProgress']): Promise<void> {
    const search = this.current.open?.search;
    if (search) search.onProgress = onProgress;
    await search?.done;
  }

  /** Settles when the intent has had its effect. If it fails, all that was typed stays. */
  async send(intent: Intent): Promise<void> {
    const { current } = this;
    const isCurrent = 'on' in intent && intent.on === current.id;
    switch (intent.type) {
      case 'edit':
        this.drafts.update(intent.on, intent.typed);
        return;
      case 'stopSearch':
        if (isCurrent) current.open?.search?.cancel();
        break;
      case 'cancelTutor':
        if (isCurrent) this.tutor.cancel({ forget: true });
        break;
      case 'tutorQuestion':
        if (isCurrent) await this.askDeeper();
        break;
      case 'tutorFeedback':
      case 'tutorAnalogy':
        if (isCurrent) this.drafts.update(intent.on, await this.tutor.teach(this.view, intent.type));
        break;
      case 'tryIt':
      case 'tryAgain':
      case 'tryOwnChange':
      case 'traceIt':
        return this.proposeTests(() => this.testRequestFor(intent));
      case 'runTests':
        return this.tests.run(intent.on);
      case 'setTestCommand':
        return isCurrent ? this.tests.setCommand(intent.command) : undefined;
      case 'cancelTests':
        if (isCurrent) this.tests.cancel({ isTold: true });
        break;
      default: {
        // A result that came after the reader chose their rating would be recorded unseen.
        if (intent.type === 'rate' && isCurrent && this.view.step === 'check')
          this.tests.cancel({ isTold: true });
        if (intent.type === 'submit' || intent.type === 'dontKnow') this.freeze(intent);
        const seen = current.open?.question;
        return this.oneAtATime(() => this.perform(intent, seen));
      }
    }
    this.host.onChange();
  }

  /** Derives the view again. A front end calls it when a journal or a file has changed. */
  async refresh(): Promise<void> {
    await this.oneAtATime(() => this.current.derive());
    await this.tests.refresh();
  }

  /** Settles when the work in hand is done and stored, with whether every draft is safe. */
  async flush(): Promise<boolean> {
    await this.oneAtATime(() => this.current.saved);
    const [isSafe] = await Promise.all([this.drafts.flush(), this.tests.stopped]);
    return isSafe;
  }

  dispose(): void {
    this.cancelRequests();
    this.current.open?.search?.cancel();
  }

  private cancelRequests(): void {
    this.tutor.cancel();
    this.tests.cancel();
  }

  /** The request is made in its turn. Finding the tests can be slow, and holds up no later intent. */
  private async proposeTests(make: () => Promise<TestRequest | undefined>): Promise<void> {
    const { proposed } = await this.oneAtATime(async () => {
      await this.current.catchUp().catch(this.host.onError);
      const request = await make();
      return { proposed: request && this.tests.propose(request) };
    });
    await proposed;
  }

  private async testRequestFor(intent: PageIntent | OwnChangeIntent): Promise<TestRequest | undefined> {
    const { view, experiments } = this;
    if (intent.type === 'tryOwnChange') return experiments.tryOwnChange(intent);
    if (intent.on !== view.id || !view.offered.includes(intent.type)) return undefined;
    if (intent.type === 'traceIt') return this.traces.traceIt();
    return intent.type === 'tryIt' && view.step === 'check'
      ? experiments.tryIt(view)
      : experiments.tryAgain(view);
  }

  /** `seen` is the question as it was on show when the intent was sent. */
  private async perform(
    intent: Exclude<Intent, OwnChangeIntent | ConsentIntent>,
    seen: OpenQuestion | undefined,
  ): Promise<void> {
    const isLeaving = intent.type === 'close' || intent.type === 'finish';
    if (!isLeaving) await this.current.catchUp().catch(this.host.onError);
    const { view, current, navigation, actions } = this;
    if (intent.type === 'retryNotes') return actions.retryNotes();
    if (intent.type === 'review') return current.go({ ...(await navigation.start(intent)), undoable: [] });
    if (!('on' in intent)) return current.go(await navigation.start(intent));
    const draft = this.drafts.find(intent.on);
    switch (intent.type) {
      case 'undo':
        return view.undo?.id === intent.on ? actions.undo(view.undo) : undefined;
      case 'resume':
      case 'discard': {
        const isOnShow = intent.on === view.id && view.step === 'check' && view.relayedBy !== undefined;
        const { prompt } = isOnShow
          ? view.question
          : (view.unfinished.find(({ id }) => id === intent.on) ?? {});
        if (!prompt || !draft?.question) return;
        if (intent.type !== 'resume') return actions.discard(prompt, draft);
        const page = {
          step: 'question',
          id: draft.id,
          root: draft.root,
          key: draft.key,
          question: draft.question,
        } as const;
        if (await openQuestion(studyOf(this.host, page.root), page))
          return current.go({ run: intent.isAlone ? undefined : draft.run, page });
        throw new Refusal(
          'The card or the doubt that this answers was removed. Restore it, or discard the answer.',
        );
      }
      default:
        if (intent.on !== view.id || !view.offered.includes(intent.type)) return;
    }
    if (draft && view.step === 'check' && intent.type === 'rate') {
      if (!seen || versionOf(seen) !== versionOf(view.question)) return current.go({}, { type: 'changed' });
      return view.choices.some(({ score }) => score === intent.score)
        ? actions.rate(view, draft, intent.score)
        : undefined;
    }
    if (draft && view.step === 'answer' && (intent.type === 'dismiss' || intent.type === 'park'))
      return actions[intent.type](view.question, draft);
    if (intent.type === 'parkSuspicion' && (view.step === 'check' || view.step === 'experiment'))
      return this.experiments.parkSuspicion(view.step === 'check' ? view.question.root : view.root);
    if (view.step === 'experiment' && view.suspicion && intent.type !== 'close') {
      const stage = intent.type === 'confirmSuspicion' ? 'confirmed' : 'refuted';
      return this.experiments.settle(view.root, view.suspicion.id, stage);
    }
    await current.go(await navigation.after(intent, current.state, current.open?.question));
    if (intent.type === 'submit' && view.step === 'compose') this.drafts.drop(view.id);
  }

  /** Freezing waits for nothing, so no later keystroke can change the answer. */
  private freeze(intent: PageIntent): void {
    const draft = this.drafts.find(intent.on);
    if (!draft || draft.frozen) return;
    const text = intent.type === 'submit' ? intent.text : undefined;
    if (text !== undefined) this.drafts.update(draft.id, { text });
    if (draft.id !== this.current.id || draft.question?.type === 'own') return;
    const day = this.host.studies().get(draft.root)?.journal.today();
    this.drafts.update(draft.id, { frozen: { answer: text ?? '', day } });
    this.cancelRequests();
    this.current.notice = undefined;
  }

  /** The question is held back from a reader who has typed since they asked for it. */
  private async askDeeper(): Promise<void> {
    const { current, drafts, tutor } = this;
    const {
      id,
      state: { run },
    } = current;
    if (run?.type !== 'asking') return;
    const typed = drafts.find(id)?.text;
    const passage = await currentPassage(studyOf(this.host, run.root), run);
    if (current.id !== id || !(await tutor.fetchQuestion(run.root, passage))) return;
    await this.oneAtATime(async () => {
      if (current.id !== id) return;
      if (drafts.find(id)?.text !== typed) return tutor.show({ kind: 'held' });
      const prompt = tutor.takeQuestion();
      if (prompt) await current.go(this.navigation.unlisted(run, { type: 'new', prompt }));
    });
  }
}
