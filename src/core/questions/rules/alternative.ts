import { lengthOf } from '../../text/range';
import { calleeOf, callOfStatement, isPath, statementText } from '../code/expressions';
import { documentedBy, statementUnder } from '../code/prose';
import { REASON } from '../code/sentences';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule } from '../finding';
import { phrase } from '../wording/catalogue';
import { claimOf, findingFor, isAction, quotationOf, remarksIn, type Remark } from './claim';
import { TIMING } from './ordering';
import { conditionText } from './phrases';
import { UNFINISHED } from './suspect';

const CHOICE = /\b(?:instead\s+of|rather\s+than)\b|而不是|而非/i;
/** "Rotates it so that A is on top" only describes. A purpose speaks of what can or must not happen. */
const PURPOSE =
  /\bso\s+that\b[^]*\b(?:can|cannot|not|never|still|will|would|may|\w+n't)\b|\b(?:on\s+purpose|to\s+(?:avoid|prevent))\b|以免|以便|避免|防止/i;
/** A sentence that starts so leans on the one before it, and cannot stand alone on a card. */
const CONTINUES =
  /^(?:so|otherwise|this|that|these|it|they|because|since|in case|and|but|also|however|well|second|then|means)\b/i;
/** "The file is missing, so give up" only tells what the next line does. */
const NARRATES = /, so(?: \S+){1,3}$/;
/** Cut off from its reason, such a claim says nothing, or something else. */
const NEEDS_ITS_REASON = /^avoid|\b(?:this|these|only|just)\b/i;
const DECISION = new RegExp(`${CHOICE.source}|${REASON.source}`, 'i');

/** Prose in which the author chooses one way over another, or defends one. */
export const alternatives: Rule = (file, span) =>
  remarksIn(file, span, DECISION).flatMap((remark) => decisionIn(file, remark) ?? []);

function decisionIn(file: AnalyzedFile, remark: Remark): Finding | undefined {
  const { sentence, passage } = remark;
  const claim = claimOf(sentence);
  if (UNFINISHED.test(sentence.text) || (claim !== undefined && TIMING.test(claim))) return undefined;
  const isDoc = passage.form === 'docstring' || documentedBy(file, passage) !== undefined;
  if (claim !== undefined && isAction(claim)) {
    if (CHOICE.test(claim) && !isDoc) return findingFor(file, remark, 'alternative.choice', claim, 66);
    if (!isDoc && claim.length <= 100 && !NEEDS_ITS_REASON.test(claim)) {
      return findingFor(file, remark, 'alternative.reason', claim, 58);
    }
  }
  if (claim !== undefined && CHOICE.test(claim) && /\bwe\b/i.test(claim)) {
    return findingFor(file, remark, 'alternative.choice', claim, 60);
  }
  // Documentation mostly explains how to call a function. Only a stated purpose is about its design.
  if (!(isDoc ? PURPOSE : REASON).test(sentence.text)) return undefined;
  const quotation = quotationOf(sentence);
  if (quotation !== undefined && !CONTINUES.test(quotation) && !NARRATES.test(quotation)) {
    return findingFor(file, remark, 'alternative.argument', quotation, isDoc ? 46 : 54);
  }
  return isDoc || NARRATES.test(quotation ?? '') ? undefined : defendedStatement(file, remark);
}

/** Where the comment is all reason, as in "In case the pipe is closed", the question names the code. */
function defendedStatement(file: AnalyzedFile, remark: Remark): Finding | undefined {
  const { code } = file;
  const statement = statementUnder(file, remark.passage);
  if (!statement || !REASON.test(remark.sentence.text)) return undefined;
  const branch = code.opening(statement, 'if');
  const call = callOfStatement(code, statement);
  const text = branch ? conditionText(code, branch) : statementText(code, statement);
  // A long comment is about more than the statement that happens to follow it.
  if (!branch && lengthOf(code.rangeOf(remark.passage)) > 1) return undefined;
  const step = text.length > 60 && call ? calleeOf(code, call) : text;
  if ((!branch && !call && !code.opening(statement, 'assign')) || isPath(text)) return undefined;
  return {
    ...findingFor(file, remark, 'alternative.defended', step, 50),
    slots: { step: branch ? phrase('theCheck', { condition: step }) : step },
    weight: 42,
  };
}
