import { targetOf } from '../code/call-graph';
import { calleeOf, callOfStatement, isLogging, isPath, subjectOf } from '../code/expressions';
import { chainOf, statementsOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { calleeClue, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { conditionText, whenPhrase } from './phrases';

/** An `if` and its `else` that reach the same call. */
export const arms: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => {
    const chain = branch.tag ? undefined : chainOf(file.code, branch);
    if (chain?.arms.length !== 1 || !chain.otherwise) return [];
    const otherwise = chain.otherwise.body;
    return oneArgumentApart(file, branch, otherwise) ?? shortcut(file, branch, otherwise) ?? [];
  });

function oneArgumentApart(file: AnalyzedFile, branch: Construct<'if'>, otherwise: Span): Finding | undefined {
  const { code } = file;
  const [first, second] = [branch.then, otherwise].map((body) => {
    const [only, ...rest] = statementsOf(code, body);
    return only && rest.length === 0 ? callOfStatement(code, only) : undefined;
  });
  if (!first || !second || calleeOf(code, first) !== calleeOf(code, second) || isLogging(code, first)) {
    return undefined;
  }
  const others = second.arguments.map((other) => code.inline(other));
  const [argument, ...more] = first.arguments
    .map((own) => code.inline(own))
    .filter((own) => !others.includes(own));
  if (argument === undefined || more.length > 0 || first.arguments.length < 2) return undefined;
  // Passing a value only when there is one, or the same value in another form, is no difference.
  const value = argument.replace(/^\w+=/, '');
  if (!isPath(value) || mentions(code, branch.condition, value) || mentions(code, second, value)) {
    return undefined;
  }
  const slots = { callee: calleeOf(code, first), argument, condition: conditionText(code, branch) };
  return {
    topic: 'contrast.arms',
    site: branch,
    body: branch.then,
    slots,
    weight: 35,
    identity: Object.values(slots),
    clues: () => nameClues(file, value, branch),
  };
}

/** One arm does nothing but call a function of this file, and the other wraps that call in a function of its own. */
function shortcut(file: AnalyzedFile, branch: Construct<'if'>, otherwise: Span): Finding | undefined {
  const { code } = file;
  const [direct, ...more] = code.within(branch.then, 'call');
  const target = direct && more.length === 0 ? targetOf(file, direct) : undefined;
  const wrappers = target ? [...code.within(otherwise, 'function'), ...code.within(otherwise, 'lambda')] : [];
  const isWrapped = wrappers.some(({ body }) =>
    code.within(body, 'call').some((call) => targetOf(file, call) === target),
  );
  if (!direct || !isWrapped) return undefined;
  return {
    topic: 'contrast.shortcut',
    site: branch,
    body: branch.then,
    slots: { callee: calleeOf(code, direct), when: whenPhrase(code, branch) },
    weight: 49,
    identity: [code.source(code.within(otherwise, 'function')[0]?.name ?? direct.name)],
    clues: () => [
      ...nameClues(file, code.inline(subjectOf(code, branch.condition)), branch),
      ...calleeClue(file, direct),
    ],
  };
}
