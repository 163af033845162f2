import { basename } from 'node:path/posix';
import { isInLibrary } from '../files/library-paths';
import type { ShownExperiment } from '../experiments/record';
import { experimentBlocks } from '../experiments/record-markdown';
import { extensionOf } from '../files/paths';
import type { Evidence, Fact } from '../questions/question';
import type { Attempt } from '../review/card';
import { SCORE_SYMBOLS } from '../review/rating';
import { withoutMarkup } from '../text/display-text';
import type { Language } from '../text/human-language';
import { excerpt } from '../text/lines';
import { hasLine, placeLabel, type LineRange } from '../text/line-range';
import type { Day } from '../time/day';
import type { RecordedCall } from '../traces/record';
import { callSummary } from '../traces/record-markdown';
import { TRACE_WORDING } from '../traces/wording';
import { askedByBlock, lessonBlocks, relayedByBlock } from '../tutor/feedback-markdown';
import { codeLink } from './code-link';
import { blocks, codeSpan, dotted, fence, quote, sentence, type Block } from './markdown-escaping';
import { NOTE_WORDING } from './wording';

const EXCERPT_LINES = 12;

/** The lines that an entry is about. */
export interface NotedCode {
  readonly path: string;
  readonly range: LineRange;
  readonly lines: readonly string[];
  readonly symbol?: string;
  readonly commit?: string;
}

export interface RatingEntry {
  readonly question: string;
  /** The language model that wrote the question. */
  readonly model?: string;
  readonly code?: NotedCode;
  readonly attempt: Attempt;
  readonly isGone?: boolean;
  /** At any time since the card was made. */
  readonly hasCodeChanged?: boolean;
  readonly begun?: string;
  readonly evidence: Evidence;
  readonly experiments?: readonly ShownExperiment[];
  readonly call?: RecordedCall;
  readonly linesRun?: readonly number[];
}

/** The note that an entry goes into. */
export interface Note {
  readonly path: string;
  /** Where a library path is installed, from the root. */
  installedAt(path: string): string;
}

/** How a new note opens. `isPrivate` says so, once, in the first one. */
export function noteTitle(
  day: Day,
  path: string | undefined,
  isPrivate: boolean,
  language: Language,
): string {
  const words = NOTE_WORDING[language];
  const title = `# ${day} · ${path === undefined ? words.noFile : codeSpan(path)}`;
  return ended([title, isPrivate && `_${words.privacy}_`]);
}

/**
 * The heading is short, so that a day can be skimmed. The reader's words, and nothing else, stand in block quotes.
 */
export function ratingEntry(note: Note, entry: RatingEntry, language: Language): string {
  const words = NOTE_WORDING[language];
  const { code, attempt, experiments = [], call } = entry;
  const linkTo = (path: string, line: number): string => link(note, path, { start: line, end: line });
  const own = (label: string, text: string | undefined): string | undefined =>
    text?.trim() ? `**${label}**\n\n${quote(text)}` : undefined;
  const outcome = attempt.mode === 'practice' ? words.practice : words.comesBack(attempt.after.due);
  return ended([
    `## ${SCORE_SYMBOLS[attempt.score]} ${code ? codeSpan(code.symbol ?? placeLabel(code.path, code.range)) : sentence(entry.question)}`,
    code && link(note, code.path, code.range),
    code && fence(excerpt(quotedLines(code, entry.linesRun), EXCERPT_LINES), extensionOf(code.path)),
    code && sentence(entry.question),
    code && entry.hasCodeChanged && `_${words.isOnNewCode}_`,
    askedByBlock(entry.model, language),
    own(words.answer, attempt.answer) ?? own(words.begun, entry.begun) ?? `_${words.noAnswer}_`,
    relayedByBlock(attempt.relayedBy, language),
    ...lessonBlocks(attempt, language),
    own(words.correction, attempt.correction),
    own(words.check, attempt.check) ?? ((experiments[0] ?? call) && `**${words.check}**`),
    call &&
      blocks(
        callSummary(call, language, entry.linesRun ?? call.lines),
        `_${TRACE_WORDING[language].notInNotes}_`,
      ),
    ...experiments.flatMap((each) =>
      experimentBlocks(each, language, {
        linkTo,
        isAmongOthers: experiments.length > 1,
        mostDiffLines: 2 * EXCERPT_LINES,
      }),
    ),
    dotted(
      `**${words.rating}** ${SCORE_SYMBOLS[attempt.score]} ${words.scores[attempt.score]}`,
      attempt.at.slice(11, 16),
      entry.isGone ? words.isGone : outcome,
      code?.commit && `${words.commit} ${code.commit.slice(0, 7)}`,
    ),
    foldedEvidence(note, entry, words.evidence),
  ]);
}

/** Whether the note's text holds the attempt's entry, by the line that says how and when it was rated. */
export function hasEntry(text: string, { score, at }: Pick<Attempt, 'score' | 'at'>): boolean {
  const names = Object.values(NOTE_WORDING).map(({ scores }) => scores[score]);
  return new RegExp(`\\*\\* \\S+ (${names.join('|')}) (.* )?· ${at.slice(11, 16)}`).test(text);
}

/** A heading and a link, for the reader to write under. */
export function linkEntry(note: Note, code: NotedCode, language: Language): string {
  const heading = `## ${NOTE_WORDING[language].ownNote}${code.symbol ? ` · ${codeSpan(code.symbol)}` : ''}`;
  return `${ended([heading, link(note, code.path, code.range)])}\n`;
}

/** Of a traced function, those from the first that ran, which is past its signature and docstring. */
function quotedLines({ lines, range }: NotedCode, [first]: readonly number[] = []): readonly string[] {
  return lines.length > EXCERPT_LINES && first && hasLine(range, first)
    ? lines.slice(first - range.start)
    : lines;
}

function foldedEvidence(note: Note, { evidence, code }: RatingEntry, title: string): string | undefined {
  const items = evidence.facts.map((fact) => factItem(note, fact, code?.path));
  const body = ended([...items, evidence.experiment && sentence(evidence.experiment)]);
  return body.trim() ? `<details>\n<summary>${title}</summary>\n\n${body}\n</details>` : undefined;
}

function factItem(note: Note, fact: Fact, ownPath: string | undefined): string {
  const path = fact.path ?? ownPath;
  const { label, line, form, text } = fact;
  const lines = [...text.split('\n'), ...(fact.moreLines ? ['…'] : [])];
  const quoted =
    form === 'code'
      ? fence(excerpt(lines, lines.length), extensionOf(path ?? ''))
      : sentence(withoutMarkup(text));
  const where = path && line ? link(note, path, { start: line, end: line }) : undefined;
  return blocks(`- ${dotted(sentence(label), where)}`, quoted.replace(/^(?=.)/gm, '  '));
}

/** A library's link keeps its whole path as the label, by which it is found again after an upgrade. */
function link(note: Note, path: string, range: LineRange): string {
  return isInLibrary(path)
    ? codeLink(note.path, note.installedAt(path), range, path)
    : codeLink(note.path, path, range, basename(path));
}

/** The blocks, with a line end after the last. */
function ended(parts: readonly Block[]): string {
  return `${blocks(...parts)}\n`;
}
