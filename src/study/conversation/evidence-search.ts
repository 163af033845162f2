import { uniqueBy } from '../../core/group-by';
import type { Evidence, Fact } from '../../core/questions/question';
import type { Passage } from '../../core/text/source';
import type { Prompt } from '../cards/prompt';
import type { Waiting } from '../files/project-index';
import type { ConversationHost, ConversationStudy } from './host';

/** How many facts are seen without unfolding. */
export const LEADING_FACTS = 4;

/** Looks through the project and its history while the reader thinks. It never holds up the question. */
export class EvidenceSearch {
  readonly done: Promise<void>;
  isRunning = true;
  /** Is told how far indexing is, once someone waits for the search. */
  onProgress: Waiting['onProgress'];
  /** Whether the question supposes a change, which for some questions only the project's index can tell. */
  hasChange = false;

  private readonly cancellation = new AbortController();
  private found: Evidence | undefined;
  private fromServer: readonly Fact[] = [];
  private wasShownEarly = false;

  constructor(
    host: ConversationHost,
    study: ConversationStudy,
    passage: Passage,
    asked: Pick<Prompt, 'key' | 'question'>,
    /** After an edit, an undo or a restart, the reader has seen the full evidence already, and is to get that back. */
    private readonly isRenewed = false,
  ) {
    const { key } = asked;
    const { signal } = this.cancellation;
    const search = async (): Promise<void> => {
      const found = await study.evidence.search(passage, asked, host.language(), {
        signal,
        onProgress: (done, total) => this.onProgress?.(done, total),
      });
      const change = key === undefined ? undefined : await study.asking.changeOf(passage, key);
      signal.throwIfAborted();
      [this.found, this.hasChange] = [found, change !== undefined];
      host.onChange();
      const facts =
        found.experiment === undefined
          ? []
          : await study.serverEvidence.find(passage, host.language(), signal);
      signal.throwIfAborted();
      this.fromServer = facts;
    };
    this.done = search()
      .catch((error: unknown) => signal.aborted || host.onError(error))
      .then(() => {
        this.isRunning = false;
        host.onChange();
      });
  }

  /** What has been found, or else what is at hand. Later facts are added at the end, so that none moves under the reader's eyes. */
  show(atHand: Evidence): Evidence {
    this.wasShownEarly ||= !this.found && !this.isRenewed;
    const { facts, experiment } = this.found ?? atHand;
    const shown = this.wasShownEarly ? atHand.facts : [];
    const later = [...facts, ...this.fromServer].filter(
      (fact) => !shown.some((each) => shareLines(each, fact)),
    );
    const all = [...shown, ...later];
    return {
      facts: uniqueBy(all, ({ path, line, text }) => `${path ?? ''} ${line ?? 0} ${text}`),
      experiment,
    };
  }

  cancel(): void {
    this.cancellation.abort();
    this.isRunning = false;
  }
}

/** The file alone and the whole project can quote one place from different lines. */
function shareLines(a: Fact, b: Fact): boolean {
  if (a.path !== b.path || a.line === undefined || b.line === undefined) return false;
  return a.line < b.line + b.text.split('\n').length && b.line < a.line + a.text.split('\n').length;
}
