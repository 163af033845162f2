import { briefly, calleeOf, callOfStatement, isLogging } from '../code/expressions';
import { exitOf } from '../code/control-flow';
import { documentedBy, statementUnder } from '../code/comments';
import { scopeOf } from '../code/function-scopes';
import { REASON } from '../code/sentences';
import { symbolOf } from '../code/symbol-lookup';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { phrase, type Slot } from '../wording/catalogue';
import { claimOf, findingFor, isAction, quotationOf, remarksIn, type Remark } from './claim';
import { TIMING } from './ordering';
import { UNFINISHED } from './suspect';

const CHOICE = /\b(?:instead\s+of|rather\s+than)\b|而不是|而非/i;
/** "Rotates it so that A is on top" only describes. A purpose speaks of what can or must not happen. */
const PURPOSE =
  /\bso\s+that\b[^]*\b(?:can|cannot|not|never|still|will|would|may|\w+n't)\b|\b(?:on\s+purpose|to\s+(?:avoid|prevent))\b|以免|以便|避免|防止/i;
/** A sentence that starts so leans on the one before it, and cannot stand alone on a card. */
const CONTINUES =
  /^(?:so|otherwise|this|that|these|it|they|because|since|in case|and|but|also|however|either|thus|hence|therefore|well|second|then|means|namely|for example|e\.g)\b|^["/]/i;
/** "The file is missing, so give up" only tells what the next line does. */
const NARRATES =
  /(?:, so| so we)(?: \S+){1,3}$|^(?:For now|Previously|In order to)\b|\b(?:either|too)$|\bfor (?:completeness|legacy reasons)\b/i;
/** Cut off from its reason, such a claim says nothing, or something else. */
const NEEDS_ITS_REASON = /^avoid|\b(?:this|these|only|just)\b/i;
/** A reason about speed or memory. Without the code nothing would break. */
const ECONOMY =
  /\b(?:allocat\w+|perform(?:ance|ant)|faster|speed\w*|slow\w*|cheap\w*|expensive|costly|overhead|efficien\w+|optimi[sz]\w+|garbage|memory copy|unnecessary|needless\w*)\b/i;
/** A remark for a tool, or for whoever reads the source, or one that has no case in mind. */
const COSMETIC =
  /\b(?:lint\w*|warnings?|mypy|pylint|type.?checker|readab\w+|analysis tools|compiler|confusing|see comment|just in case|redundant|to be safe)\b/i;
/** It says why nothing can go wrong, so there is no harm to describe, only what it rests on. */
const ASSURANCE =
  /\b(?:impossible|(?:can|will|should) never|(?:cannot|can't|never) (?:happen|fail|occur)s?|(?:is|are|it's) (?:always )?(?:safe|ok|okay|fine)|(?:is|are) guaranteed|(?:do(?:es)? not|don't|doesn't|no) need)\b/i;
/** A comment that states a danger or a rule, with no reason. */
const CAUTION =
  /\b(?:must|cannot|can't|(?<!\w )(?:do not|don't)(?! (?:need|have|care|know|bother))|(?:do not|don't) want|never|(?:might|may|could) (?!be (?:null|None|nil|empty|undefined|an?)\b|only|want|as well|either|look)\w+|(?:is|are|^) ?(?:needed|required|necessary) (?:for|to|by|when)|would (?:be(?! to )|cause|fail|break|raise|not|otherwise)|can (?:happen|occur)|(?<!n't |not |no )(?:have|has|needs?) to(?! (?:check|handle|be checked))|race|deadlock|safe to|assum(?:es|ing)|careful|deliberately|intentionally|even (?:if|though|when))\b/i;
/** Documentation that warns its callers. */
const CONTRACT =
  /\b(?:must (?:not(?! be (?:negative|positive|null|None|empty))|never|only|be (?:called|held|closed))|should (?:not|never|only) be (?:called|used)|not (?:thread.safe|safe|guaranteed|reentrant)|no guarantee|(?:caller|user)(?: is|'s) responsib\w+|undefined behaviou?r|does not (?:check|verify|validate|close|copy|guarantee)|beware)\b/i;
/** A comment that leaves its reason to a bug report or a standard. */
const REFERENCE = /\b(?:(?:issues?|bug|bpo|gh)[-/ ]#?\d{2,}|(?:issues?|bug) #\d+|RFC ?\d{3,})/i;
const DECISION = new RegExp(
  [CHOICE, REASON, CAUTION, CONTRACT, REFERENCE].map(({ source }) => source).join('|'),
  'i',
);

/** Prose in which the author chooses one way over another, or defends one. */
export const alternatives: Rule = (file, span) =>
  remarksIn(file, span, DECISION).flatMap((remark) => decisionIn(file, remark) ?? []);

function decisionIn(file: AnalyzedFile, remark: Remark): Finding | undefined {
  const { sentence, passage } = remark;
  const claim = claimOf(sentence);
  if (UNFINISHED.test(sentence.text) || (claim !== undefined && TIMING.test(claim))) return undefined;
  const isDoc = passage.form === 'docstring' || documentedBy(file, passage) !== undefined;
  const quotation = quotationOf(sentence);
  const standsAlone = quotation !== undefined && !leans(remark, quotation) && !NARRATES.test(quotation);
  if (COSMETIC.test(sentence.text)) return undefined;
  if (!CHOICE.test(sentence.text) && !REASON.test(sentence.text)) {
    if (NARRATES.test(quotation ?? '')) return undefined;
    const warning = quotation === undefined ? undefined : warningIn(file, remark, quotation, isDoc);
    return warning ?? (isDoc ? undefined : referenceIn(file, remark));
  }
  if (standsAlone && !isDoc && ECONOMY.test(quotation)) {
    return findingFor(file, remark, 'alternative.economy', quotation, 35);
  }
  if (standsAlone && !isDoc && ASSURANCE.test(quotation) && REASON.test(quotation)) {
    return findingFor(file, remark, 'alternative.assurance', quotation, 35);
  }
  if (claim !== undefined && isAction(claim)) {
    if (CHOICE.test(claim) && !isDoc) return findingFor(file, remark, 'alternative.choice', claim, 66);
    if (
      !isDoc &&
      claim.split(' ').length > 4 &&
      claim.length <= 100 &&
      !/, and /.test(claim) &&
      !NEEDS_ITS_REASON.test(claim)
    ) {
      return findingFor(file, remark, 'alternative.reason', claim, 58);
    }
  }
  if (claim !== undefined && CHOICE.test(claim) && /\bwe\b/i.test(claim)) {
    return findingFor(file, remark, 'alternative.choice', claim, 35);
  }
  // Documentation mostly explains how to call a function. Only a stated purpose is about its design.
  if (!(isDoc ? PURPOSE : REASON).test(sentence.text)) return undefined;
  // The question would hold its own answer, so it only stands in for a better one.
  if (standsAlone) return findingFor(file, remark, 'alternative.argument', quotation, 35);
  return isDoc || NARRATES.test(quotation ?? '') ? undefined : defendedStatement(file, remark);
}

/** At the start of a comment, "this" is the code, which the card shows. */
function leans({ sentence, passage }: Remark, quotation: string): boolean {
  const isAboutCode =
    passage.form !== 'docstring' &&
    passage.sentences[0] === sentence &&
    /^(this|since|because) /i.test(quotation);
  return CONTINUES.test(quotation) && !isAboutCode;
}

function referenceIn(file: AnalyzedFile, remark: Remark): Finding | undefined {
  // A reference in a longer comment is about more than the statement that happens to follow it.
  const isBrief = remark.passage.sentences.length <= 2;
  const step = isBrief && REFERENCE.test(remark.sentence.text) ? stepUnder(file, remark) : undefined;
  return (
    step && {
      ...findingFor(file, remark, 'alternative.reference', step.text, 34),
      slots: { step: step.words },
    }
  );
}

function warningIn(
  file: AnalyzedFile,
  remark: Remark,
  quotation: string,
  isDoc: boolean,
): Finding | undefined {
  if (isDoc) {
    const isOfFunction = documentedBy(file, remark.passage)?.kind === 'function';
    const isWarning =
      isOfFunction && CONTRACT.test(remark.sentence.text) && !/\b(raise[sd]|throw[sn])\b/.test(quotation);
    return isWarning ? findingFor(file, remark, 'alternative.contract', quotation, 35) : undefined;
  }
  const isWarning =
    CAUTION.test(quotation) &&
    quotation.split(' ').length > 5 &&
    !/^(todo|check|if|when|might be|this is useful)\b|==| be like /i.test(quotation) &&
    !restatesRefusal(file, remark) &&
    !leans(remark, quotation) &&
    symbolOf(file, remark.passage)?.kind === 'function';
  return isWarning ? findingFor(file, remark, 'alternative.caution', quotation, 35) : undefined;
}

/** "The name must not be empty", above the check that fails if it is. */
function restatesRefusal(file: AnalyzedFile, { passage }: Remark): boolean {
  const { code } = file;
  const statement = statementUnder(file, passage);
  const branch = statement && code.opening(statement, 'if');
  return statement !== undefined && exitOf(code, branch?.then ?? statement)?.way === 'raise';
}

/** Where the comment is all reason, as in "In case the pipe is closed", the question names the code. */
function defendedStatement(file: AnalyzedFile, remark: Remark): Finding | undefined {
  const step = REASON.test(remark.sentence.text) ? stepUnder(file, remark) : undefined;
  return (
    step && {
      ...findingFor(file, remark, 'alternative.defended', step.text, 22),
      slots: { step: step.words },
    }
  );
}

/** The check, call or assignment that a comment is about. */
function stepUnder(file: AnalyzedFile, { passage }: Remark): { text: string; words: Slot } | undefined {
  const { code } = file;
  const statement = statementUnder(file, passage);
  const branch = statement && code.opening(statement, 'if');
  if (!statement || !scopeOf(code, statement)) return undefined;
  if (branch) {
    const condition = briefly(code, branch.condition);
    return condition === undefined
      ? undefined
      : { text: condition, words: phrase('theCheck', { condition }) };
  }
  const call = callOfStatement(code, statement);
  if (
    code.within(statement, 'block').some(({ from }) => from > statement.from) ||
    (!call && code.within(statement, 'assign').length === 0)
  ) {
    return undefined;
  }
  if (call && isLogging(code, call)) return undefined;
  const text = briefly(code, statement)?.replace(/;$/, '') ?? (call && calleeOf(code, call));
  return text === undefined ? undefined : { text, words: text };
}
