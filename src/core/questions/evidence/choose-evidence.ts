import { uniqueBy } from '../../group-by';
import { symbolAround, type OutlineSymbol } from '../../outline/outline';
import type { Language } from '../../text/human-language';
import { hasLine, type LineRange } from '../../text/line-range';
import type { AnalyzedFile } from '../code/analyzed-file';
import { calleesIn } from '../code/call-graph';
import { commentsIn, commentsOn, docOf, type Comment } from '../code/comments';
import { testedIn } from '../code/conditions';
import { countWords, LONGEST_QUOTATION } from '../code/sentences';
import { symbolOf } from '../code/symbol-lookup';
import type { Span } from '../code/syntax-facts';
import { writesOf } from '../code/variables';
import { sharedStems, stemsOf } from '../code/words';
import type { Evidence, Fact, QuestionKind } from '../question';
import { KINDS } from '../topics/kinds';
import type { Finding } from '../topics/topic';
import { displayName } from '../wording/function-names';
import { labelFor } from './labels';
import {
  quoteCallers,
  quoteComment,
  quoteDefinition,
  quoteEach,
  quoteMessage,
  quoteSentence,
  type Quotation,
} from './quotations';

const MOST_FACTS = 4;
/** A shorter sentence of documentation is a heading or a type. */
const FEWEST_WORDS = 4;

/** The comments at a finding's site. */
export function commentsAt(file: AnalyzedFile, { site, body }: Finding): Comment[] {
  const { code } = file;
  const head = body ? { from: site.from, to: Math.max(site.from + 1, body.from) } : site;
  const symbol = symbolOf(file, site);
  const doc = symbol && docOf(file, symbol);
  const start = code.lineOf(head.from);
  const to = Math.min(head.to, code.spanOf({ start, end: start + 5 }).to);
  return commentsOn(file, { from: head.from, to }, body).filter((comment) => comment !== doc);
}

/** What the topic quotes, after any comment at the site, and filled up with what else bears on it. */
export function evidenceOf(
  file: AnalyzedFile,
  kind: QuestionKind,
  finding: Finding,
  range: LineRange,
  language: Language,
): Evidence {
  const own = finding.evidence?.() ?? [];
  const comments = commentsAt(file, finding)
    .flatMap((comment) => quoteComment('comment', comment))
    .slice(0, 2);
  const symbol = symbolOf(file, finding.site);
  // What a suspect quotes is the whole case for it.
  const direct = kind === 'suspect' ? [...own, ...comments] : [...comments, ...own];
  const quotations = [
    ...direct.slice(0, MOST_FACTS - 1),
    ...relatedDoc(file, finding),
    ...direct.slice(MOST_FACTS - 1),
    ...(direct.length < 2 ? [...quoteCallers(file, symbol).slice(0, 2), ...summaryOf(file, range)] : []),
  ];
  return assemble(file, quotations, kind, range, language);
}

/** Evidence for any question about the range. */
export function generalEvidence(file: AnalyzedFile, range: LineRange, language: Language): Evidence {
  const { code } = file;
  const span = code.spanOf(range);
  const symbol = symbolAround(file.outline, range);
  const doc = symbol && docOf(file, symbol);
  const comments = uniqueBy([...commentsOn(file, span), ...commentsIn(file, span)], (comment) => comment)
    .filter((comment) => comment !== doc)
    .flatMap((comment) => quoteComment(comment.form === 'docstring' ? 'doc' : 'comment', comment));
  // A function's summary and its callers say nothing of one part in its middle.
  const isAboutFunction = symbol !== undefined && range.start <= symbol.signatureEnd;
  const callers = isAboutFunction ? quoteCallers(file, symbol) : [];
  const quotations = [
    ...comments.filter(({ givesReason }) => givesReason).slice(0, 2),
    ...(isAboutFunction ? summaryOf(file, range) : []),
    ...(isAboutFunction ? quoteComment('doc', doc) : []),
    ...callers.slice(0, 1),
    ...code
      .within(span, 'raise')
      .slice(0, 1)
      .flatMap((raise) => quoteMessage(file, raise)),
    ...comments.slice(0, 1),
    ...calleesIn(file, span)
      .slice(0, MOST_FACTS)
      .flatMap((callee) => quoteDefinition(file, callee)),
    ...callers,
    ...comments,
    ...(isAboutFunction ? [] : writesBefore(file, span)),
  ];
  return assemble(file, quotations, 'explain', range, language);
}

/** The label names the function that holds the quotation, unless that is `here`. */
export function factOf(
  file: AnalyzedFile,
  quotation: Quotation,
  here: OutlineSymbol | undefined,
  language: Language,
): Fact {
  const holder = quotation.within && symbolOf(file, quotation.within);
  const label = labelFor(
    quotation.label,
    holder && holder !== here ? displayName(file, holder) : undefined,
    language,
  );
  return { label, text: quotation.text, form: quotation.form, line: quotation.line };
}

function assemble(
  file: AnalyzedFile,
  quotations: readonly Quotation[],
  kind: QuestionKind,
  range: LineRange,
  language: Language,
): Evidence {
  const quotable = quotations.filter(
    ({ form, label, line, text, within }) =>
      text !== '' &&
      !(form === 'code' && within && file.code.isNearGap(within)) &&
      text.length <= LONGEST_QUOTATION &&
      (form === 'prose' || label === 'message' || !hasLine(range, line)),
  );
  const shown = uniqueBy(
    uniqueBy(quotable, ({ line, form }) => `${line} ${form}`),
    ({ text, line, form }) => (form === 'prose' ? text : line),
  ).slice(0, MOST_FACTS);
  const here = symbolAround(file.outline, range);
  const facts = shown.map((quotation) => factOf(file, quotation, here, language));
  const hasReason = shown.some(({ givesReason }) => givesReason);
  return hasReason && kind !== 'suspect'
    ? { facts }
    : { facts, experiment: KINDS[kind].howToCheck[language] };
}

/** Where the values that the span's checks test were last set. */
function writesBefore(file: AnalyzedFile, span: Span): Quotation[] {
  const { code } = file;
  const writes = code
    .within(span, 'if')
    .slice(0, MOST_FACTS)
    .flatMap(
      (branch) =>
        writesOf(file, testedIn(code, branch.condition), branch).findLast(({ to }) => to <= span.from) ?? [],
    );
  return quoteEach(file, 'set', writes, MOST_FACTS);
}

function summaryOf(file: AnalyzedFile, range: LineRange): Quotation[] {
  const symbol = symbolAround(file.outline, range);
  const sentence = symbol && docOf(file, symbol)?.sentences[0];
  return sentence ? [quoteSentence('doc', sentence)] : [];
}

/** The paragraph of the function's documentation that shares the most words with what is asked about. */
function relatedDoc(file: AnalyzedFile, { site, identity }: Finding): Quotation[] {
  const symbol = symbolOf(file, site);
  const sentences = symbol && docOf(file, symbol)?.sentences;
  if (!sentences) return [];
  const named = identity.filter((part) => part !== symbol.qualifiedName).join(' ');
  const [best] = sentences
    .filter(({ text }) => countWords(text) >= FEWEST_WORDS)
    .map((sentence) => {
      const shared = sharedStems(sentence.text, named);
      return { sentence, score: shared > 0 && sentence.givesReason ? shared + 1 : shared };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score >= Math.max(1, Math.min(2, stemsOf(named).size))
    ? [quoteSentence('doc', best.sentence)]
    : [];
}
