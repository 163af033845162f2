import { isInLibrary } from '../../core/files/library-paths';
import { diffOf, type Change } from '../../core/experiments/change';
import type { ChangeOrigin } from '../../core/experiments/record';
import type { ExperimentProgress, ExperimentResult } from '../../core/experiments/result';
import type { DiffLine } from '../../core/text/display-diff';
import type { Source } from '../../core/text/source';
import type { TraceResult } from '../../core/traces/traced-call';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../experiments/experiments';
import type { RunOptions } from '../experiments/test-runs';
import type { TestSuite } from '../ports/test-suites';
import type { ConversationHost, ConversationStudy } from './host';

/** Works out what the tests would run on, in today's text. It is asked again after the yes, and when the file changes. */
export type TestRequest = () => Promise<TestSubject>;

export interface TestSubject {
  readonly study: ConversationStudy;
  readonly source: Source;
  /** Absent if the tests are to run on the code as it is. */
  readonly change?: Change & { readonly origin: ChangeOrigin };
  /** Finds the tests, and runs none of them. */
  prepare(): Promise<PreparedTests>;
}

export interface PreparedTests {
  readonly suite: Pick<TestSuite, 'commands'>;
  /** Keeps what it finds, unless the signal is aborted. A result that is `invalid`, or has no call, is returned instead. */
  run(options: RunOptions): Promise<ExperimentResult | TraceResult | undefined>;
}

/** What the reader says yes to. */
export interface Consent {
  /** What `runTests` names. It is good for one run. */
  readonly id: string;
  readonly path: string;
  readonly snapshot: string;
  readonly change?: TestSubject['change'];
  readonly diff: readonly DiffLine[];
  readonly commands: TestSuite['commands'];
  /** It replaces one that was on show, because the file or the command has changed. */
  readonly isRenewed: boolean;
}

export type TestsStatus = (
  | { readonly kind: 'idle' | 'preparing' | 'cancelled' }
  | { readonly kind: 'consent'; readonly consent: Consent }
  | { readonly kind: 'running'; readonly progress: ExperimentProgress }
  /** The tests ran and settled nothing. This is no finding, and it is never stored. */
  | { readonly kind: 'invalid'; readonly result: ExperimentResult; readonly origin?: ChangeOrigin }
  | { readonly kind: 'noCall'; readonly result: TraceResult }
  | { readonly kind: 'failed'; readonly error: unknown }
) & {
  /** The reader's own command, or empty if they have none. It is absent where another command would not help. */
  readonly ownCommand?: string;
};

interface Shown {
  readonly request: TestRequest;
  readonly subject?: TestSubject;
  /** Differs whenever the text, the change or a command does. */
  readonly version?: string;
}

/**
 * The one request to run the project's tests that may be under way, of whatever kind: its consent, its progress and
 * its cancelling. Only `run` starts anything. A failure becomes its status.
 */
export class TestRequests {
  status: TestsStatus = { kind: 'idle' };
  /** Settles when the runs that were cancelled have left no process and no copy behind. */
  stopped: Promise<unknown> = Promise.resolve();

  private shown: Shown | undefined;
  private work: { cancellation: AbortController; done: Promise<void> } | undefined;

  constructor(private readonly host: ConversationHost) {}

  /** Settles when the consent, or why there can be none, is on show. */
  propose(request: TestRequest): Promise<void> {
    return this.begin(request, { kind: 'preparing' });
  }

  /** The reader's yes. If what would run is no longer what was shown, that is shown instead. Settles at the run's end. */
  async run(consent: string): Promise<void> {
    const { status, shown } = this;
    if (!shown || status.kind !== 'consent' || status.consent.id !== consent) return;
    await this.begin(
      shown.request,
      { kind: 'running', progress: { stage: 'copying', done: 0 } },
      shown.version,
    );
  }

  /** Renews the consent on show if its file has changed. */
  async refresh(): Promise<void> {
    const { status, shown } = this;
    if (status.kind !== 'consent' || !shown?.subject) return;
    const { study, source } = shown.subject;
    const today = await study.sources.find(source.path);
    if (today?.hash !== source.hash && this.status === status) await this.begin(shown.request, status);
  }

  /** Stores the reader's own command, or forgets it if it is empty, and asks for consent again. */
  async setCommand(command: string): Promise<void> {
    const { status, shown } = this;
    if (status.ownCommand === undefined || !shown?.subject) return;
    const { study, source } = shown.subject;
    await study.experiments.suites.setOwnCommand(source.readAs, command);
    if (this.status === status) await this.propose(shown.request);
  }

  /** With `isTold`, the status says that a run was stopped. */
  cancel({ isTold = false } = {}): void {
    this.work?.cancellation.abort();
    if (this.work) this.stopped = Promise.all([this.stopped, this.work.done]);
    [this.work, this.shown] = [undefined, undefined];
    this.status = { kind: isTold && this.status.kind === 'running' ? 'cancelled' : 'idle' };
  }

  private begin(request: TestRequest, meanwhile: TestsStatus, agreedVersion?: string): Promise<void> {
    const { shown } = this;
    this.cancel();
    // A consent that is being renewed stays on show, and a yes to it is checked like any other.
    if (meanwhile.kind === 'consent') this.shown = shown;
    this.show(meanwhile);
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const done = this.perform(request, meanwhile.kind !== 'preparing', agreedVersion, signal).then(
      ([status, next]) => {
        if (signal.aborted) return;
        [this.work, this.shown] = [undefined, next];
        this.show(status);
      },
    );
    this.work = { cancellation, done };
    return done;
  }

  private async perform(
    request: TestRequest,
    isRenewed: boolean,
    agreedVersion: string | undefined,
    signal: AbortSignal,
  ): Promise<[TestsStatus, Shown]> {
    let subject: TestSubject | undefined;
    let ownCommand: string | undefined;
    try {
      subject = await request();
      const { study, source, change } = subject;
      // No command would make a library's code run.
      if (!isInLibrary(source.path))
        ownCommand = (await study.experiments.suites.ownCommand(source.readAs)) ?? '';
      const prepared = await subject.prepare();
      const { commands } = prepared.suite;
      const version = JSON.stringify([source.path, source.hash, change, commands]);
      const shown = { request, subject, version };
      if (version !== agreedVersion) {
        const diff = change ? diffOf(source.lines, change) : [];
        const consent = {
          id: this.host.newId(),
          path: source.path,
          snapshot: source.hash,
          change,
          diff,
          commands,
          isRenewed,
        };
        return [{ kind: 'consent', consent, ownCommand }, shown];
      }
      signal.throwIfAborted();
      const result = await prepared.run({
        signal,
        timeLimitSeconds: this.host.timeLimitSeconds?.() ?? DEFAULT_TIME_LIMIT_SECONDS,
        onProgress: (progress) => signal.aborted || this.show({ kind: 'running', progress }),
      });
      if (result && 'calls' in result) return [{ kind: 'noCall', result, ownCommand }, shown];
      return [
        result ? { kind: 'invalid', result, origin: change?.origin, ownCommand } : { kind: 'idle' },
        shown,
      ];
    } catch (error) {
      if (!signal.aborted) this.host.onError(error);
      return [
        { kind: 'failed', error, ownCommand },
        { request, subject },
      ];
    }
  }

  private show(status: TestsStatus): void {
    this.status = status;
    this.host.onChange();
  }
}
