import type { Evidence, Fact } from '../../core/questions/question';
import { changesBetween, type DiffLine } from '../../core/text/changes';
import { linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import { isRecall } from '../../study/cards/prompt';
import { logError } from '../shell/errors';
import { settings } from '../shell/settings';
import type { Root } from '../workspace/root';
import type { Turn } from './state';

/** A commit that is found in time takes the last of the places that are shown unfolded. */
export const UNFOLDED_FACTS = 4;

/** Collects one turn's evidence while the reader thinks. None of it holds up the question. */
export class Gathering {
  /** Settles when the file's own evidence is in. */
  readonly ready: Promise<void>;
  evidence: Evidence = { facts: [] };
  diff: readonly DiffLine[] = [];
  /** Whether slow evidence may still arrive. */
  isSearching = false;

  private readonly cancellation = new AbortController();
  private isShown = false;

  constructor(
    private readonly root: Root,
    private readonly turn: Turn,
    private readonly onChange: () => void,
  ) {
    this.ready = this.gather().catch(logError);
  }

  /** From now on facts are only added at the end, so that nothing moves under the reader's eyes. */
  freeze(): void {
    this.isShown = true;
  }

  cancel(): void {
    this.cancellation.abort();
    this.isSearching = false;
  }

  private async gather(): Promise<void> {
    const { evidence } = this.root.study;
    const passage = await evidence.passageOf(this.turn.prompt);
    if (!passage) return;
    this.diff = await this.diffTo(passage);
    this.evidence = await evidence.inFile(this.turn.prompt, settings.language());
    if (!isRecall(this.turn.prompt) && !this.cancellation.signal.aborted) void this.search(passage);
    this.onChange();
  }

  private async search(passage: Passage): Promise<void> {
    const { signal } = this.cancellation;
    const language = settings.language();
    this.isSearching = true;
    const searches = [
      this.root.study.evidence
        .fromHistory(passage, language, signal)
        .then((facts) => this.add(facts, UNFOLDED_FACTS - 1)),
      this.root.study.evidence
        .fromProject(passage, language, signal)
        .then((facts) => this.add(facts, Infinity)),
    ];
    await Promise.all(searches.map((search) => search.catch(logError)));
    this.isSearching = false;
    this.onChange();
  }

  private add(facts: readonly Fact[], at: number): void {
    if (facts.length === 0 || this.cancellation.signal.aborted) return;
    const all = this.evidence.facts.toSpliced(this.isShown ? Infinity : at, 0, ...facts);
    this.evidence = { ...this.evidence, facts: all };
    this.onChange();
  }

  private async diffTo({ source, range }: Passage): Promise<DiffLine[]> {
    const from = this.turn.origin.kind === 'review' ? this.turn.origin.changedFrom : undefined;
    const before = from && (await this.root.study.snapshots.source(from.path, from.snapshot));
    if (!before) return [];
    return changesBetween(linesIn(before.lines, from.range), linesIn(source.lines, range));
  }
}
