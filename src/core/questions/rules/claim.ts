import { documentedBy, ownLines, passagesIn, statementUnder, type Passage } from '../code/comments';
import { countWords, flatten, REASON, type Sentence } from '../code/sentences';
import { headingOf } from '../code/symbol-lookup';
import { sentenceClue } from '../evidence/quotations';
import type { Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding } from '../finding';
import { subjectFor } from '../wording/function-names';
import type { Topic } from '../wording/catalogue';

/** A sentence of a comment or of documentation. */
export interface Remark {
  readonly sentence: Sentence;
  readonly passage: Passage;
}

const VERBS =
  "add avoid call cancel capture catch check clear close compare compress compute copy create defer delete don't drop " +
  'exclude flush hold ignore inject keep leave load lock make mark move open pass prefer put raise read release ' +
  'remove reset restore return roll run save send set skip sort start stop store strip take treat try update ' +
  'use validate wait wrap write';
const ACTION = new RegExp(
  `^(?:we )?(?:(?:do not|must|need to|have to|always|never|only|just|first|also) )*(?:${VERBS.replaceAll(' ', '|')}) `,
  'i',
);
/** Lines of a comment that have no full stops, read as one sentence. */
const RUNS_ON = /[a-z] (?:Allows|Does|This|The|If|We|It) [a-z]/;
const CLAIM_LENGTH = { fewestWords: 4, mostCharacters: 170 };

/** The sentences in the span that match, and those above the function that it starts. */
export function remarksIn(file: AnalyzedFile, span: Span, pattern: RegExp): Remark[] {
  const { code } = file;
  const from = code.spanOf({ start: code.lineOf(span.from) - 1, end: 1 }).from;
  return passagesIn(file, { from, to: span.to })
    .filter((passage) => pattern.test(passage.gist))
    .flatMap((passage) =>
      passage.sentences.filter(({ text }) => pattern.test(text)).map((sentence) => ({ sentence, passage })),
    );
}

/** The sentence up to where its reason starts, if that can be quoted on its own. */
export function claimOf(sentence: Sentence): string | undefined {
  const whole = tidy(sentence);
  const reason = whole.search(REASON);
  return quotable(reason < 0 ? whole : whole.slice(0, reason));
}

/** Whether the claim says what the code does, as "Keep the socket open" does, and not what is the case. */
export function isAction(claim: string): boolean {
  return ACTION.test(claim);
}

/** The whole sentence, if it can be quoted on its own. */
export function quotationOf(sentence: Sentence): string | undefined {
  // Lines in lower case with no full stop may be several remarks.
  const isLoose =
    /^[a-z]+ /.test(sentence.text) && !sentence.text.endsWith('.') && sentence.text.split('\n').length > 2;
  return isLoose ? undefined : quotable(tidy(sentence));
}

function tidy({ text }: Sentence): string {
  return flatten(text)
    .replace(
      /^(?:[-*+•] |\d+[.)] |\.\. \w+:: |<p>|(?:\*\*)?(?:note|nb|n\.b\.|important|warning|safety|xxx)(?:\*\*)?(?: that|:)? )+/i,
      '',
    )
    .replace(/(?::\w+:)?``?([^`]+)``?/g, '`$1`')
    .replace(/\{@(?:code|link) #?([^}]+)\}/g, '`$1`');
}

function quotable(text: string): string | undefined {
  const claim = text.replace(/(?:[\s,;:.!(—–-]|\b(?:and|but|just|only|mainly)\b)+$/, '');
  const words = countWords(claim);
  const isWhole =
    claim.split('(').length === claim.split(')').length &&
    !/\?|^[@:(]|\b(is|are|was|be|the|an?|this|that|because|since|e\.g|i\.e)$/i.test(claim);
  const fits = words >= CLAIM_LENGTH.fewestWords && claim.length <= CLAIM_LENGTH.mostCharacters;
  return isWhole && fits && !RUNS_ON.test(claim) && !/https?:|<\/?\w+>/.test(claim) ? claim : undefined;
}

/** A finding that quotes the remark's claim, and keeps the whole sentence for the evidence. */
export function findingFor(
  file: AnalyzedFile,
  remark: Remark,
  topic: Topic,
  claim: string,
  weight: number,
): Finding {
  const { sentence, passage } = remark;
  const documented = documentedBy(file, passage);
  return {
    topic,
    site: siteOf(file, remark),
    slots: { claim: { prose: claim }, ...(documented && { fn: subjectFor(file, documented) }) },
    weight,
    identity: [claim],
    clues: () => {
      const next = passage.sentences[passage.sentences.indexOf(sentence) + 1];
      return [sentence, ...(next ? [next] : [])].map((own) =>
        sentenceClue(documented ? 'doc' : 'comment', own),
      );
    },
  };
}

/** The sentence with the code that it is about. For documentation above a function, its heading. */
function siteOf(file: AnalyzedFile, { sentence, passage }: Remark): Span {
  const { code } = file;
  const documented = passage.form === 'comment' ? documentedBy(file, passage) : undefined;
  if (documented) return headingOf(code, documented);
  const own = code.spanOf({
    start: sentence.line,
    end: sentence.line + sentence.text.split('\n').length - 1,
  });
  const bounds = ownLines(file, passage);
  const from = Math.max(bounds.from, own.from + (code.lines[sentence.line - 1]?.search(/\S/) ?? 0));
  const statement = statementUnder(file, passage);
  const end = Math.min(bounds.to, own.to - 1);
  return { from, to: statement && statement.from >= from ? Math.max(end, statement.to) : end };
}
