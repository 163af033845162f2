import { namesIn } from '../../core/doubts/doubt';
import {
  authorshipOf,
  authorsOf,
  hasWords,
  isBulk,
  isFix,
  writtenIn,
  type Authorship,
  type LineCommit,
} from '../../core/history/commit-evidence';
import type { Evidence } from '../../core/questions/question';
import type { Language } from '../../core/text/human-language';
import { linesIn } from '../../core/text/lines';
import type { Passage, Source } from '../../core/text/source';
import type { LineProjector } from '../files/line-projector';
import type { ProjectIndex, Waiting } from '../files/project-index';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';

const MAX_COMMITS_WEIGHED = 5;

/** The facts to check an answer against. They are quoted afresh each time, and never stored. */
export class EvidenceFinder {
  constructor(
    private readonly files: { sources: Sources; projector: LineProjector },
    private readonly history: History,
    private readonly index: ProjectIndex,
  ) {}

  /** What can be said at once: the file's own facts, or the answer that a question knows. `key` is that of a generated one. */
  async atHand(passage: Passage | undefined, key: string | undefined, language: Language): Promise<Evidence> {
    if (!passage) return { facts: [] };
    return this.index.analyze(passage.source, 'evidence', passage.range, key, language);
  }

  /** The best facts of the whole project and its history. It waits for the index, and git can take seconds. */
  async search(
    passage: Passage,
    { key, question = '' }: { key?: string; question?: string },
    language: Language,
    { signal, onProgress }: Waiting = {},
  ): Promise<Evidence> {
    const [commit] = await Promise.all([
      this.authorshipOf(passage, language, signal),
      this.index.updateFor(passage.source, { signal, onProgress }),
    ]);
    signal?.throwIfAborted();
    const names = key === undefined ? namesIn(question) : [];
    return this.index.analyze(passage.source, 'evidence', passage.range, key, language, { commit, names });
  }

  /** The commit that wrote the lines, passing over bulk and formatting ones. */
  async authorshipOf(
    { source, range }: Passage,
    language: Language,
    signal?: AbortSignal,
  ): Promise<Authorship | undefined> {
    const head = await this.history.head(source.path);
    const atHead = head && (await this.files.sources.atCommit(source.path, head));
    if (!atHead) return undefined;
    const location =
      atHead.hash === source.hash
        ? { range }
        : await this.files.projector.locateBetween(source, range, atHead);
    if (!('range' in location)) return undefined;

    const commits = atHead.cells
      ? await this.commitsOnCells(head, { source: atHead, range: location.range }, signal)
      : await this.commitsOnLines(head, { source: atHead, range: location.range }, signal);
    const lines = linesIn(source.lines, range);
    const small: LineCommit[] = [];
    for (const commit of authorsOf(lines, commits).slice(0, MAX_COMMITS_WEIGHED)) {
      const size = await this.history.sizeOf(commit, source.path, signal);
      if (size && !isBulk({ ...size, linesHere: commit.linesHere ?? size.linesHere })) small.push(commit);
    }
    const chosen = small.find(isFix) ?? small[0];
    return (
      chosen &&
      authorshipOf(lines, chosen, await this.history.linesAddedBy(chosen, source.path, signal), language)
    );
  }

  private async commitsOnLines(
    head: string,
    { source: { path }, range }: Passage,
    signal?: AbortSignal,
  ): Promise<LineCommit[]> {
    const commits: LineCommit[] = [];
    for (const commit of await this.history.commitsOn(head, path, range, signal)) {
      const removed = await this.files.sources.textOf(path, commit.removed);
      const added = await this.files.sources.textOf(path, commit.added);
      commits.push({ ...commit, removed: removed ?? '', added: added ?? '' });
    }
    return commits;
  }

  /** Git would follow the lines of a notebook's JSON, so its versions are compared here, until none has the lines. */
  private async commitsOnCells(
    head: string,
    { source, range }: Passage,
    signal?: AbortSignal,
  ): Promise<LineCommit[]> {
    const { sources } = this.files;
    const commits: LineCommit[] = [];
    let lines = linesIn(source.lines, range);
    let last: { bytes: Uint8Array; source: Source | undefined } | undefined;
    for await (const commit of this.history.versionsUpTo(head, source.path, signal)) {
      const after =
        last?.bytes === commit.added ? last.source : await sources.ofBytes(source.path, commit.added);
      const before = await sources.ofBytes(source.path, commit.removed);
      last = { bytes: commit.removed, source: before };
      if (!before || !after) continue;
      const [written, older] = [writtenIn(lines, before.text, after.text), new Set(before.lines)];
      const linesHere = after.lines.filter((line) => !older.has(line)).length;
      commits.push({ ...commit, removed: '', added: written.join('\n'), linesHere });
      lines = lines.filter((line) => !written.includes(line));
      if (!lines.some(hasWords)) break;
    }
    return commits;
  }
}
