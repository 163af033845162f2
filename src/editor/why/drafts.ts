import type { StateStore } from '../../study/ports/stores';
import type { Draft } from '../../webview/why/messages';
import { logError } from '../shell/errors';

const KEY = 'why.drafts';
const KEPT = 30;
const EMPTY: Draft = { text: '', correction: '', check: '' };

/** What the reader has typed and not yet rated, for the latest questions. */
export class Drafts {
  private readonly drafts: Map<string, Draft>;

  constructor(private readonly memento: StateStore) {
    this.drafts = new Map(memento.get<[string, Draft][]>(KEY, []));
  }

  get(key: string): Draft {
    return this.drafts.get(key) ?? EMPTY;
  }

  set(key: string, draft: Draft | undefined): void {
    this.drafts.delete(key);
    if (draft) this.drafts.set(key, draft);
    this.memento.update(KEY, [...this.drafts].slice(-KEPT)).catch(logError);
  }
}
