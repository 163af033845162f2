import { uniqueBy } from '../../group-by';
import { symbolAround } from '../../outline/outline';
import type { LineRange } from '../../text/line-range';
import type { AnalyzedFile } from '../code/analyzed-file';
import { calleesIn, callersOf } from '../code/call-graph';
import { commentsIn, commentsOn, docOf, type Comment } from '../code/comments';
import { testedIn } from '../code/conditions';
import { writesReaching } from '../code/reaching-writes';
import { countWords } from '../code/sentences';
import { symbolOf } from '../code/symbol-lookup';
import type { Span } from '../code/syntax-facts';
import { sharedStems, stemsOf } from '../code/words';
import type { Finding } from '../topics/topic';
import {
  quoteCallers,
  quoteComment,
  quoteDefinition,
  quoteEach,
  quoteMessage,
  quoteSentence,
  type Quotation,
} from './quotations';

/** No more of one sort could be shown. */
const MOST = 4;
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

/** What the topic quotes, after any comment at the site, and filled up with what else in the file bears on it. */
export function quoteForFinding(file: AnalyzedFile, finding: Finding, range: LineRange): Quotation[] {
  const comments = commentsAt(file, finding).flatMap((comment) => quoteComment('comment', comment));
  const direct = [...comments.slice(0, 2), ...(finding.evidence?.() ?? [])];
  const callers = quoteCallers(file, symbolOf(file, finding.site)).slice(0, 2);
  return [
    ...direct.slice(0, MOST - 1),
    ...relatedDoc(file, finding),
    ...direct.slice(MOST - 1),
    ...(direct.length < 2 ? [...callers, ...summaryOf(file, range)] : []),
  ];
}

/** What the file says that bears on any question about the range. */
export function quoteForLines(file: AnalyzedFile, range: LineRange): Quotation[] {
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
  return [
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
      .filter((callee) => callersOf(file, callee).length <= MOST)
      .slice(0, MOST)
      .flatMap((callee) => quoteDefinition(file, callee)),
    ...callers,
    ...comments,
    ...(isAboutFunction ? [] : writesBefore(file, span)),
  ];
}

/** Where the values that the span's checks test were last set. */
function writesBefore(file: AnalyzedFile, span: Span): Quotation[] {
  const { code } = file;
  const writes = code
    .within(span, 'if')
    .slice(0, MOST)
    .flatMap(
      (branch) =>
        writesReaching(file, testedIn(code, branch.condition), branch).find(({ to }) => to <= span.from) ??
        [],
    );
  return quoteEach(file, 'set', writes, MOST);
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
