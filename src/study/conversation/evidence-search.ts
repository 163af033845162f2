import type { Evidence, Fact } from '../../core/questions/question';
import type { Passage } from '../../core/text/source';
import type { EvidenceFinder } from '../questions/evidence-finder';
import type { ConversationHost } from './host';

/** How many facts are seen without unfolding. A commit that is found in time is the last of them. */
export const LEADING_FACTS = 4;

/** Looks through history and other files while the reader thinks. It never holds up the question. */
export class EvidenceSearch {
  readonly done: Promise<void>;
  isRunning = true;

  private readonly cancellation = new AbortController();
  private readonly leading: Fact[] = [];
  private readonly trailing: Fact[] = [];
  private isShown = false;

  constructor(host: ConversationHost, finder: EvidenceFinder, passage: Passage) {
    const { signal } = this.cancellation;
    const collect = async (search: Promise<Fact[]>, mayLead: boolean): Promise<void> => {
      const facts = await search;
      if (signal.aborted) return;
      (mayLead && !this.isShown ? this.leading : this.trailing).push(...facts);
      host.onChange();
    };
    const searches = [
      collect(finder.fromHistory(passage, host.language(), signal), true),
      collect(finder.fromProject(passage, host.language(), signal), false),
    ];
    this.done = Promise.all(searches.map((each) => each.catch(host.onError))).then(() => {
      this.isRunning = false;
      host.onChange();
    });
  }

  /** Adds what has been found. From now on facts are only added at the end, so that none moves under the reader's eyes. */
  show(inFile: Evidence): Evidence {
    this.isShown = true;
    return {
      ...inFile,
      facts: [...inFile.facts.toSpliced(LEADING_FACTS - 1, 0, ...this.leading), ...this.trailing],
    };
  }

  cancel(): void {
    this.cancellation.abort();
    this.isRunning = false;
  }
}
