import type { Change } from '../experiments/change';
import { symbolAround } from '../outline/outline';
import { lengthOf, overlaps, type LineRange } from '../text/line-range';
import { changeFrom } from './changes/edits';
import { ifItBuilds } from './changes/still-builds';
import type { AnalyzedFile } from './code/analyzed-file';
import { commentsIn, statementUnder, type Comment } from './code/comments';
import { statementAt, statementsOf } from './code/control-flow';
import type { Span } from './code/syntax-facts';
import { commentsAt } from './evidence/in-file';
import type { QuestionKind } from './question';
import { keyOf } from './question-key';
import { TOPICS } from './topics/catalogue';
import { kindOf, type Finding, type Topic } from './topics/topic';

/** A finding, with what the ranking needs to know of it. */
export interface Candidate {
  readonly topic: Topic;
  readonly kind: QuestionKind;
  readonly finding: Finding;
  readonly key: string;
  /** The lines that the question is about. */
  readonly range: LineRange;
  /** The first line of the statement that is asked about. */
  readonly line: number;
  /** What of that statement: a comment on it, its condition, or something that it does. */
  readonly about: 'comment' | 'condition' | 'action';
  readonly comments: readonly Comment[];
}

/** Past either, the topics would keep the reader waiting, and only the plain question is asked. */
const LONGEST_SELECTION = { lines: 20_000, characters: 1_000_000 };
/** In lines: what a laptop's editor shows with some context. */
const LONGEST_RANGE = 25;

/** What the topics find on the selection's lines, in the order of the lines. */
export function candidatesIn(file: AnalyzedFile, selection: LineRange): Candidate[] {
  const { code } = file;
  const span = code.spanOf(selection);
  if (lengthOf(selection) > LONGEST_SELECTION.lines || span.to - span.from > LONGEST_SELECTION.characters)
    return [];
  const holder = symbolAround(file.outline, selection);
  const candidates = TOPICS.flatMap((topic) =>
    topic.find(file, span).flatMap((finding): Candidate[] => {
      const whole = code.rangeOf(finding.site);
      const focus = finding.focus && code.rangeOf(finding.focus);
      const { start, end } = focus && focus.start >= whole.start + LONGEST_RANGE - 1 ? focus : whole;
      const range = finding.isWhole ? whole : { start, end: Math.min(end, start + LONGEST_RANGE - 1) };
      // An `if` or a `try` around a function's definition is not that function's doing.
      if (!overlaps(range, selection) || (holder?.kind === 'function' && start < holder.range.start))
        return [];
      const key = keyOf(topic.keyPrefix, finding.identity);
      const comments = commentsAt(file, finding);
      return [
        { topic, kind: kindOf(topic), finding, key, range, comments, ...statementAsked(file, finding.site) },
      ];
    }),
  );
  return candidates.sort((a, b) => a.line - b.line);
}

/** The keys under which a journal may hold the question, once they have been through `currentKey`. */
export function keysOf({ key, topic, finding }: Candidate): string[] {
  return [key, ...(finding.storedIdentities?.() ?? []).map((identity) => keyOf(topic.keyPrefix, identity))];
}

/** The change that the question supposes, if it can be made and leaves code that builds. */
export function changeOf(file: AnalyzedFile, { finding }: Candidate): Change | undefined {
  if (!changes.has(finding)) {
    const edits = ifItBuilds(file, finding.change?.());
    changes.set(finding, edits && changeFrom(file.code, edits));
  }
  return changes.get(finding);
}

const changes = new WeakMap<Finding, Change | undefined>();

function statementAsked(file: AnalyzedFile, site: Span): Pick<Candidate, 'line' | 'about'> {
  const { code } = file;
  const start = { from: site.from, to: site.from + 1 };
  const [comment] = commentsIn(file, start);
  const branch = code.around(start, 'if');
  if (comment) {
    const opensBranch = branch && site.from < (statementsOf(code, branch.then)[0]?.from ?? 0);
    const statement = opensBranch ? branch : statementUnder(file, comment);
    return { line: code.lineOf((statement ?? site).from), about: 'comment' };
  }
  if (branch && site.from < branch.then.from) return { line: code.lineOf(branch.from), about: 'condition' };
  const statement = statementAt(code, start)?.statement;
  if (!statement || code.first(statement, 'block')) return { line: code.lineOf(site.from), about: 'action' };
  return {
    line: code.lineOf(statement.from),
    about: code.first(statement, 'filter') ? 'condition' : 'action',
  };
}
