import { symbolAround, type OutlineSymbol } from '../../outline/outline';
import type { Language } from '../../text/language';
import { hasLine, type LineRange } from '../../text/range';
import { calleesIn } from '../code/call-graph';
import { wordsOf } from '../code/expressions';
import { uniqueBy } from '../../groups';
import { commentsOn, docOf, passagesIn, type Passage } from '../code/comments';
import { displayName } from '../code/function-scopes';
import { symbolOf } from '../code/symbol-lookup';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding } from '../finding';
import type { Evidence, Fact, QuestionKind } from '../question';
import { kindOf } from '../wording/catalogue';
import { experimentFor, labelFor } from '../wording/render';
import {
  callerClues,
  definitionClue,
  LONGEST_FACT,
  messageClue,
  passageClue,
  sentenceClue,
  type Clue,
} from './quotations';

const MOST_FACTS = 4;

/** The comments at a finding's site. */
export function commentsAt(file: AnalyzedFile, { site, body }: Finding): Passage[] {
  const { code } = file;
  const head = body ? { from: site.from, to: Math.max(site.from + 1, body.from) } : site;
  const symbol = symbolOf(file, site);
  const doc = symbol && docOf(file, symbol);
  const start = code.lineOf(head.from);
  const to = Math.min(head.to, code.spanOf({ start, end: start + 5 }).to);
  return commentsOn(file, { from: head.from, to }, body).filter((passage) => passage !== doc);
}

export function commentClues(passages: readonly Passage[]): Clue[] {
  return passages.flatMap((passage) => passageClue('comment', passage)).slice(0, 2);
}

/** What the rule found, after any comment at the site, and filled up with what else bears on it. */
export function evidenceOf(
  file: AnalyzedFile,
  finding: Finding,
  comments: readonly Clue[],
  range: LineRange,
  language: Language,
): Evidence {
  const own = finding.clues?.() ?? [];
  const kind = kindOf(finding.topic);
  const symbol = symbolOf(file, finding.site);
  // What a suspect's rule found is the whole case for it.
  const direct = kind === 'suspect' ? [...own, ...comments] : [...comments, ...own];
  const clues = [
    ...direct.slice(0, MOST_FACTS - 1),
    ...relatedDoc(file, finding),
    ...direct.slice(MOST_FACTS - 1),
    ...(direct.length < 2 ? [...callerClues(file, symbol).slice(0, 2), ...summaryOf(file, range)] : []),
  ];
  return assemble(file, clues, kind, range, language);
}

/** Evidence for any question about the range. */
export function generalEvidence(file: AnalyzedFile, range: LineRange, language: Language): Evidence {
  const { code } = file;
  const span = code.spanOf(range);
  const symbol = symbolAround(file.outline, range);
  const doc = symbol && docOf(file, symbol);
  const comments = uniqueBy([...commentsOn(file, span), ...passagesIn(file, span)], (passage) => passage)
    .filter((passage) => passage !== doc)
    .flatMap((passage) => passageClue(passage.form === 'docstring' ? 'doc' : 'comment', passage));
  const callers = callerClues(file, symbol);
  const clues = [
    ...comments.filter(({ givesReason }) => givesReason).slice(0, 2),
    ...passageClue('doc', doc),
    ...callers.slice(0, 1),
    ...code
      .within(span, 'raise')
      .slice(0, 1)
      .flatMap((raise) => messageClue(file, raise)),
    ...comments.slice(0, 1),
    ...calleesIn(file, span)
      .slice(0, MOST_FACTS)
      .flatMap((callee) => definitionClue(file, callee)),
    ...callers,
    ...comments,
  ];
  return assemble(file, clues, 'explain', range, language);
}

/** The label names the function that holds the clue, unless that is `here`. */
export function factOf(
  file: AnalyzedFile,
  clue: Clue,
  here: OutlineSymbol | undefined,
  language: Language,
): Fact {
  const holder = clue.within && symbolOf(file, clue.within);
  const label = labelFor(
    clue.label,
    holder && holder !== here ? displayName(file, holder) : undefined,
    language,
  );
  return { label, text: clue.text, form: clue.form, line: clue.line };
}

function assemble(
  file: AnalyzedFile,
  clues: readonly Clue[],
  kind: QuestionKind,
  range: LineRange,
  language: Language,
): Evidence {
  const quotable = clues.filter(
    ({ form, label, line, text, within }) =>
      text !== '' &&
      !(form === 'code' && within && file.code.isNearGap(within)) &&
      text.length <= LONGEST_FACT &&
      (form === 'prose' || label === 'message' || !hasLine(range, line)),
  );
  const shown = uniqueBy(
    uniqueBy(quotable, ({ line, form }) => `${line} ${form}`),
    ({ text, line, form }) => (form === 'prose' ? text : line),
  ).slice(0, MOST_FACTS);
  const here = symbolAround(file.outline, range);
  const facts = shown.map((clue) => factOf(file, clue, here, language));
  const hasReason = shown.some(({ givesReason }) => givesReason);
  return hasReason && kind !== 'suspect' ? { facts } : { facts, experiment: experimentFor(kind, language) };
}

function summaryOf(file: AnalyzedFile, range: LineRange): Clue[] {
  const symbol = symbolAround(file.outline, range);
  const sentence = symbol && docOf(file, symbol)?.sentences[0];
  return sentence ? [sentenceClue('doc', sentence)] : [];
}

/** The sentence of the function's documentation that shares the most words with what is asked about. */
function relatedDoc(file: AnalyzedFile, { site, identity }: Finding): Clue[] {
  const symbol = symbolOf(file, site);
  const sentences =
    symbol &&
    docOf(file, symbol)?.sentences.filter(
      ({ text }) => / [a-z]+ [a-z]+ /.test(text) || /\p{sc=Han}/u.test(text),
    );
  if (!symbol || !sentences?.length) return [];
  const named = identity.filter((part) => part !== symbol.qualifiedName);
  const stems = new Set(
    named
      .flatMap(wordsOf)
      .filter((word) => word.length > 4)
      .map((word) => word.slice(0, 6)),
  );
  const scored = sentences.map((sentence) => {
    const text = sentence.text.toLowerCase();
    const shared = [...stems].filter((stem) => text.includes(stem)).length;
    return { sentence, score: shared > 0 && sentence.givesReason ? shared + 1 : shared };
  });
  const best = scored.reduce<(typeof scored)[number] | undefined>(
    (a, b) => (b.score > (a?.score ?? 0) ? b : a),
    undefined,
  );
  return best && best.score >= Math.min(2, stems.size) ? [sentenceClue('doc', best.sentence)] : [];
}
