import type { OutlineSymbol } from '../../../outline/outline';
import { oneLine } from '../../../text/display-text';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { calleeOf, callOfStatement, isLogging } from '../../code/calls';
import { commentsIn, documentedBy, ownLines, statementUnder, type Comment } from '../../code/comments';
import { withoutSemicolon } from '../../code/control-flow';
import { briefly } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import { countWords, type Sentence } from '../../code/sentences';
import { headingOf } from '../../code/symbol-lookup';
import type { Span } from '../../code/syntax-facts';
import { wordsOf } from '../../code/words';
import { quoteSentence } from '../../evidence/quotations';
import { functionName } from '../../wording/function-names';
import { PROSE } from '../lexicon';
import { extend, type Find, type Finding } from '../topic';

/** A sentence of a comment or of documentation. */
export interface Remark {
  readonly sentence: Sentence;
  readonly comment: Comment;
  /** The function or type whose documentation it is. */
  readonly documented?: OutlineSymbol;
}

const CLAIM_LENGTH = { fewestWords: 4, mostCharacters: 170 };

/** Looks at each sentence that passes, in the span and right above it. The finding's identity is the sentence. */
export function eachSentence(
  passes: (text: string) => boolean,
  refine: (file: AnalyzedFile, remark: Remark) => Partial<Finding> | undefined,
): Find {
  return (file, span) => {
    const { code } = file;
    const { from } = code.spanOf({ start: code.lineOf(span.from) - 1, end: 1 });
    return commentsIn(file, { from, to: span.to }).flatMap((comment) =>
      comment.sentences.flatMap((sentence) => {
        const remark = passes(sentence.text) && {
          sentence,
          comment,
          documented: documentedBy(file, comment),
        };
        const own = remark && refine(file, remark);
        return own ? extend(findingOn(file, remark), own) : [];
      }),
    );
  };
}

/** The sentence up to where its reason starts, if that can be quoted on its own. */
export function claimOf(sentence: Sentence): string | undefined {
  const whole = withoutMarkup(sentence);
  return quotable(whole.slice(0, PROSE.opensWithReason.starts(whole) ? 0 : PROSE.reason.offsetIn(whole)));
}

/** The whole sentence, if it can be quoted on a card and does more than tell what the next line does. */
export function standaloneText({ sentence, comment }: Remark): string | undefined {
  const { text } = sentence;
  // Lines in lower case with no full stop may be several remarks.
  const isLoose = /^[a-z]+ /.test(text) && !text.endsWith('.') && text.split('\n').length > 2;
  const whole = isLoose ? undefined : quotable(withoutMarkup(sentence));
  if (whole === undefined || narrates(whole)) return undefined;
  // At the start of a comment, "this" is the code, which the card shows.
  const pointsAtCode =
    comment.form !== 'docstring' && comment.sentences[0] === sentence && PROSE.pointsAtCode.starts(whole);
  return (PROSE.continues.starts(whole) || /^["/]/.test(whole)) && !pointsAtCode ? undefined : whole;
}

/** "The file is missing, so give up" only tells what the next line does. */
export function narrates(text: string): boolean {
  const consequence = text.slice(PROSE.consequence.offsetIn(text) ?? text.length);
  return (
    PROSE.narrates.isIn(text) ||
    (consequence !== '' && wordsOf(consequence).length <= CLAIM_LENGTH.fewestWords)
  );
}

/** Whether the claim says what the code does, as "Keep the socket open" does, and not what is the case. */
export function isAction(claim: string): boolean {
  return PROSE.action.is(claim.split(' ').find((word) => !PROSE.beforeAction.is(word)) ?? '');
}

/** "Before" and "after" as an order of actions, and not as a place in a text or a list. */
export function statesOrder(text: string): boolean {
  if (PROSE.order.isIn(text)) return true;
  return text.split(/\s+/).some((word, at, words) => {
    const [next = ''] = PROSE.beforeOrAfter.is(word) ? wordsOf(words[at + 1] ?? '') : [];
    return next.endsWith('ing') && !PROSE.notAnAction.starts(`${next} ${words[at + 2] ?? ''}`);
  });
}

/** Whether the sentence belongs to another topic, or is for a tool or about looks. */
export function isOffTopic({ sentence }: Remark): boolean {
  return (
    UNFINISHED.test(sentence.text) ||
    PROSE.cosmetic.isIn(sentence.text) ||
    statesOrder(claimOf(sentence) ?? '')
  );
}

export const UNFINISHED = /\b(?:TODO|FIXME)\b/;

/** The check, call or assignment that a comment is about. */
export function stepUnder(
  file: AnalyzedFile,
  comment: Comment,
): { text: string; isCheck: boolean } | undefined {
  const { code } = file;
  const statement = statementUnder(file, comment);
  if (!statement || !scopeOf(code, statement)) return undefined;
  const branch = code.opening(statement, 'if');
  const call = callOfStatement(code, statement);
  const isSimple =
    !code.within(statement, 'block').some(({ from }) => from > statement.from) &&
    (call ? !isLogging(code, call) : code.first(statement, 'assign'));
  const simple = isSimple
    ? (briefly(code, withoutSemicolon(code, statement)) ?? (call && calleeOf(code, call)))
    : undefined;
  const text = branch ? briefly(code, branch.condition) : simple;
  return text === undefined ? undefined : { text, isCheck: branch !== undefined };
}

function findingOn(file: AnalyzedFile, remark: Remark): Finding {
  const { sentence, comment, documented } = remark;
  const whole = withoutMarkup(sentence);

  return {
    site: siteOf(file, remark),
    identity: [whole],
    // A stored key names what its question quoted: the sentence up to some word, or the step under it.
    storedIdentities: () => [
      [stepUnder(file, comment)?.text ?? whole],
      ...Array.from(whole.slice(0, 2 * CLAIM_LENGTH.mostCharacters).matchAll(/[^\w]|$/g), ({ index }) => [
        whole.slice(0, index),
      ]),
    ],
    slots: { fn: documented && functionName(file, documented) },
    evidence: () => [quoteSentence(documented ? 'doc' : 'comment', sentence)],
  };
}

/** The sentence with the code that it is about. For documentation above a function, its heading. */
function siteOf(file: AnalyzedFile, { sentence, comment, documented }: Remark): Span {
  const { code } = file;
  if (documented && comment.form === 'comment') return headingOf(code, documented);
  const own = code.spanOf({
    start: sentence.line,
    end: sentence.line + sentence.text.split('\n').length - 1,
  });
  const bounds = ownLines(file, comment);
  const from = Math.max(bounds.from, own.from + (code.lines[sentence.line - 1]?.search(/\S/) ?? 0));
  const statement = statementUnder(file, comment);
  const end = Math.min(bounds.to, own.to - 1);
  return { from, to: statement && statement.from >= from ? Math.max(end, statement.to) : end };
}

/** Without bullets and labels such as "Note:", and with each form of inline code in single backticks. */
function withoutMarkup({ text }: Sentence): string {
  const plain = oneLine(text)
    .replace(/^(?:[-*+•] |\d+[.)] |\.\. \w+:: |<p>)+/, '')
    .replace(/(?::\w+:)?``?([^`]+)``?/g, '`$1`')
    .replace(/\{@(?:code|link) #?([^}]+)\}/g, '`$1`');
  const words = plain.split(' ');
  const labelled = [2, 1].find((count) => PROSE.label.is(words.slice(0, count).join(' ')));
  return words.slice(labelled).join(' ');
}

function quotable(text: string): string | undefined {
  const words = text.split(' ');
  while (
    words.length > 0 &&
    (/^[,;:.!(—–-]*$/.test(words.at(-1) ?? '') || PROSE.conjunction.is(words.at(-1) ?? ''))
  )
    words.pop();
  const claim = words.join(' ').replace(/[,;:.!(—–-]+$/, '');
  // Lines with no full stops were read as one sentence.
  const runsOn = [...claim.matchAll(/(?<=[a-z] )[A-Z][a-z]+(?= [a-z])/g)].some(([word]) =>
    PROSE.opensSentence.is(word),
  );
  const isWhole =
    claim.split('(').length === claim.split(')').length && !PROSE.unfinishedEnding.ends(claim) && !runsOn;
  const fits = countWords(claim) >= CLAIM_LENGTH.fewestWords && claim.length <= CLAIM_LENGTH.mostCharacters;
  return isWhole && fits && !/\?|^[@:(]|https?:|<\/?\w+>/.test(claim) ? claim : undefined;
}
