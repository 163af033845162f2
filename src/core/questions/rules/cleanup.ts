import { calleeOf, statementText, stepsIn } from '../code/expressions';
import { statementsOf } from '../code/control-flow';
import { aroundInScope } from '../code/function-scopes';
import { calleeClue } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { holderName } from './phrases';

/** What a `finally` block makes sure of. */
export const cleanups: Rule = (file, span) =>
  file.code.touching(span, 'finally').flatMap((cleanup) => cleanupAt(file, cleanup) ?? []);

function cleanupAt(file: AnalyzedFile, cleanup: Construct<'finally'>): Finding | undefined {
  const { code } = file;
  const simple = statementsOf(code, cleanup.body).findLast(
    (statement) =>
      code.opening(statement, 'call') ??
      code.opening(statement, 'await') ??
      (code.opening(statement, 'assign') && !/^\w+ \S?= /.test(code.source(statement))),
  );
  // A call whose result is kept only prepares the clean-up.
  const call = stepsIn(code, cleanup.body).find((each) => !aroundInScope(code, each, 'assign'));
  const text = simple && statementText(code, simple);
  const step = text !== undefined && text.length <= 50 ? text : call && calleeOf(code, call);
  if (/\b_*(release(_?lock)?|unlock)\(\)$|\bexit\(/i.test(step ?? '')) return undefined;
  // That what was opened is closed again needs no explanation.
  const weight = /\b(a?close|Close\w*|unlink|remove|_?unlock\w*|_?release\w*[lL]ock)(\(\w*\))?$/.test(
    step ?? '',
  )
    ? 28
    : 48;
  const shared = { site: cleanup, body: cleanup.body, weight };
  return step === undefined
    ? { ...shared, topic: 'error.always', weight: 33, slots: {}, identity: [holderName(file, cleanup)] }
    : {
        ...shared,
        topic: 'error.finally',
        slots: { step },
        identity: [step],
        clues: () => calleeClue(file, call),
      };
}
