import type { Fact } from '../questions/question';
import type { Language } from '../text/language';
import type { Day } from '../time/day';

/** A commit, with what it did to the lines whose history was asked for. Git gives those as bytes. */
export interface LineCommit<Lines = string> {
  readonly hash: string;
  readonly day: Day;
  /** What the file was called then, from the top of the repository. */
  readonly path: string;
  readonly subject: string;
  readonly body: string;
  /** A first commit, or the edge of a shallow clone, seems to add everything and explains nothing. */
  readonly hasParent: boolean;
  readonly removed: Lines;
  readonly added: Lines;
}

export interface CommitSize {
  readonly files: number;
  /** Lines added to the file in question. */
  readonly linesHere: number;
}

/** A commit beyond either limit was about something larger than these lines. */
const BULK: CommitSize = { files: 25, linesHere: 400 };
const MAX_BODY_LENGTH = 500;
const TRAILER = /^([\w-]+-(by|id|to)|cc):\s|^-{3,}$/i;

/**
 * The commits that wrote what the lines say today, likeliest first: whoever wrote more of them, and then
 * the later one. A commit that only formatted them wrote nothing.
 */
export function authorsOf(lines: readonly string[], newestFirst: readonly LineCommit[]): LineCommit[] {
  let unclaimed = lines.map(essence).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const authors: { commit: LineCommit; wrote: number }[] = [];
  for (const commit of newestFirst) {
    const before = essence(commit.removed);
    const after = essence(commit.added);
    const left = unclaimed.filter((line) => !after.includes(line) || before.includes(line));
    if (left.length < unclaimed.length && commit.hasParent)
      authors.push({ commit, wrote: unclaimed.length - left.length });
    unclaimed = left;
  }
  return authors.sort((a, b) => b.wrote - a.wrote).map(({ commit }) => commit);
}

export function isBulk(size: CommitSize): boolean {
  return size.files > BULK.files || size.linesHere > BULK.linesHere;
}

export function isFix({ subject }: LineCommit): boolean {
  return /\b(fix(e[sd])?|bug(fix)?|hotfix)\b|修复/i.test(subject);
}

export function commitFact({ hash, day, subject, body }: LineCommit, language: Language): Fact {
  const name = hash.slice(0, 9);
  const prose = body
    .split('\n')
    .filter((line) => !TRAILER.test(line.trim()))
    .join('\n')
    .trim();
  const shown = prose.length > MAX_BODY_LENGTH ? `${prose.slice(0, MAX_BODY_LENGTH).trimEnd()}…` : prose;
  return {
    label: language === 'zh' ? `写下这些代码的提交 ${name}（${day}）` : `Written in commit ${name}, ${day}`,
    text: shown ? `${subject}\n\n${shown}` : subject,
    form: 'prose',
  };
}

/** The text without what formatters add, drop and swap. */
function essence(text: string): string {
  return text.replace(/[\s,;()'"\\]+/g, '');
}
