import { roleOf, type FileRole } from '../project/file-role';
import { givesReason } from '../questions/code/sentences';
import { sharedStems, wordsOf } from '../questions/code/words';
import type { Fact } from '../questions/question';
import { PROSE } from '../questions/topics/lexicon';
import type { Language } from '../text/human-language';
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
  /** The lines that it added to the file, where git would count a notebook's outputs too. */
  readonly linesHere?: number;
}

export interface CommitSize {
  readonly files: number;
  /** Lines added to the file in question. */
  readonly linesHere: number;
}

/** The commit that wrote some lines, as evidence for them. */
export interface Authorship {
  readonly fact: Fact;
  /** It is a fix, or its message gives a reason. */
  readonly saysWhy: boolean;
  /** It wrote most of the lines. */
  readonly isMainAuthor: boolean;
  /** The lines that it added to tests and to docs, which lead to those that are about the same change. */
  readonly added: { readonly test: readonly string[]; readonly docs: readonly string[] };
}

/** A commit beyond either limit was about something larger than these lines. */
const BULK: CommitSize = { files: 25, linesHere: 400 };
const LEADS = { shortestLine: 20, mostLines: 100 };
const MAX_BODY_LENGTH = 500;
/** A body with this many bullets lists the commits that were squashed into this one. */
const SQUASH_BULLETS = 4;
const MOST_BULLETS_SHOWN = 2;
const BULLET = /^[*-] /m;
const TRAILER = /^([\w-]+-(by|id|to)|cc):\s|^-{3,}$/i;

/**
 * The commits that wrote what the lines say today, likeliest first: whoever wrote more of them, and then
 * the later one. A commit that only formatted them wrote nothing, and one whose message says nothing is left out.
 */
export function authorsOf(lines: readonly string[], newestFirst: readonly LineCommit[]): LineCommit[] {
  let unclaimed = lines.map(essence).filter(hasWords);
  const authors: { commit: LineCommit; wrote: number }[] = [];
  for (const commit of newestFirst) {
    const before = essence(commit.removed);
    const after = essence(commit.added);
    const left = unclaimed.filter((line) => !after.includes(line) || before.includes(line));
    if (left.length < unclaimed.length && commit.hasParent && !saysNothing(commit))
      authors.push({ commit, wrote: unclaimed.length - left.length });
    unclaimed = left;
  }
  return authors.sort((a, b) => b.wrote - a.wrote).map(({ commit }) => commit);
}

/** Those of the lines that the later text has and the earlier lacks, however either is formatted. */
export function writtenIn(lines: readonly string[], earlier: string, later: string): string[] {
  const [before, after] = [essence(earlier), essence(later)];
  return lines.filter((line) => after.includes(essence(line)) && !before.includes(essence(line)));
}

export function hasWords(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line);
}

export function isBulk(size: CommitSize): boolean {
  return size.files > BULK.files || size.linesHere > BULK.linesHere;
}

export function isFix({ subject }: LineCommit): boolean {
  return PROSE.fix.isIn(subject);
}

/** `added` has the lines that the commit added, by file. A commit that added many says little of any one. */
export function authorshipOf(
  lines: readonly string[],
  commit: LineCommit,
  added: ReadonlyMap<string, readonly string[]>,
  language: Language,
): Authorship {
  const addedTo = (role: FileRole): string[] => {
    const lines = [...added].flatMap(([path, each]) =>
      roleOf(path, '') === role ? each.map((line) => line.trim()) : [],
    );
    const telling = [...new Set(lines)].filter((line) => line.length >= LEADS.shortestLine);
    return telling.length <= LEADS.mostLines ? telling : [];
  };
  const code = lines.map(essence).filter(Boolean);
  const [before, after] = [essence(commit.removed), essence(commit.added)];
  const unwritten = code.filter((line) => !after.includes(line) || before.includes(line));
  const isMainAuthor = 2 * unwritten.length <= code.length;
  const isSoleAuthor = !unwritten.some(hasWords);
  const fact = commitFact(commit, language, isSoleAuthor);
  return {
    fact,
    isMainAuthor,
    saysWhy: isFix(commit) || givesReason(fact.text),
    added: { test: addedTo('test'), docs: addedTo('docs') },
  };
}

export function commitFact(commit: LineCommit, language: Language, isSoleAuthor = true): Fact {
  const { hash, day, subject } = commit;
  const name = hash.slice(0, 9);
  const prose = bodyOf(commit);
  const shown = prose.length > MAX_BODY_LENGTH ? `${prose.slice(0, MAX_BODY_LENGTH).trimEnd()}…` : prose;
  return {
    label:
      language === 'zh'
        ? `${isSoleAuthor ? '这些' : '部分'}代码出自提交 ${name}（${day}）`
        : `${isSoleAuthor ? 'Written' : 'Partly written'} in commit ${name}, ${day}`,
    text: shown ? `${subject}\n\n${shown}` : subject,
    form: 'prose',
    source: 'commit',
  };
}

/** Without trailers. Of a squashed commit's bullets, only those that are most about the lines remain. */
function bodyOf({ body, added }: LineCommit): string {
  const prose = body
    .split('\n')
    .filter((line) => !TRAILER.test(line.trim()))
    .join('\n');
  const [introduction = '', ...bullets] = prose.split(BULLET);
  if (bullets.length < SQUASH_BULLETS) return prose.trim();
  const related = [...new Set(bullets.map((bullet) => bullet.trim()))]
    .map((bullet) => ({ bullet, shared: sharedStems(bullet, added) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_BULLETS_SHOWN);
  return [introduction.trim(), ...related.map(({ bullet }) => `* ${bullet}`)].join('\n').trim();
}

/** "Cosmetic changes", or "Update tree.go": the message names nothing in the lines, and gives no reason. */
function saysNothing(commit: LineCommit): boolean {
  const { subject, path, added } = commit;
  const body = bodyOf(commit);
  const pathWords = wordsOf(path);
  const isVague =
    body === '' &&
    wordsOf(subject).every((word) => Number(word) > 0 || pathWords.includes(word) || PROSE.vague.is(word));
  const message = `${subject}\n${body}`;
  const isIdle =
    PROSE.upkeepCommit.starts(subject) ||
    (PROSE.idleCommit.isIn(subject) && sharedStems(message, added) === 0);
  return isVague || (isIdle && !givesReason(message));
}

/** The text without what formatters add, drop and swap. */
function essence(text: string): string {
  return text.replace(/[\s,;()'"\\]+/g, '');
}
