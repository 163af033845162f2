import { briefly, callOfStatement } from '../code/expressions';
import { placeOf } from '../code/control-flow';
import { reachOf, usesOf } from '../code/variables';
import { aroundInScope, setsUp } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, type Clue } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import type { Topic } from '../wording/catalogue';

/** Libraries of all languages name these calls alike. Each is matched with its arguments. */
const SIGNALS: readonly (readonly [call: RegExp, topic: Topic, weight: number])[] = [
  [/^(notify(_all|_one|All)?|signal(All)?|Signal|Broadcast|set)\(\)$/, 'concurrency.signal', 46],
  [/^(put|put_nowait)\((?!None|sentinel)[^,]+\)$/, 'concurrency.handoff', 42],
  [/^[fF]lush\(\)$/, 'ordering.flush', 41],
];
const ANY = /^(notify|[sS]ignal|Broadcast|set$|put|[fF]lush$)/;

/** Calls that are made only for the sake of code elsewhere. */
export const signals: Rule = (file, span) =>
  file.code.within(span, 'call').flatMap((call) => signalAt(file, call) ?? []);

function signalAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  if (!call.receiver || !ANY.test(code.source(call.name))) return undefined;
  const [, topic, weight] =
    SIGNALS.find(([pattern]) => pattern.test(code.inline({ from: call.name.from, to: call.to }))) ?? [];
  const [step, field] = [briefly(code, call), code.inline(call.receiver)];
  const [symbol, place] = [symbolOf(file, call), placeOf(code, call)];
  if (!topic || weight === undefined || step === undefined || symbol?.kind !== 'function' || !place)
    return undefined;
  if (callOfStatement(code, place.statement) !== call || code.around(call, 'assign')) return undefined;
  // A `finally` block has a question of its own, and a function of the same name has said what it does.
  if (aroundInScope(code, call, 'finally') || symbol.name.includes(code.source(call.name))) return undefined;
  const [next] = place.after;
  if (topic === 'concurrency.handoff' && !/queue|\bq$/i.test(field)) return undefined;
  if (
    topic === 'ordering.flush' &&
    (!next || /std(out|err)/.test(field) || code.source(next).startsWith(`${field}.close(`))
  )
    return undefined;
  if (topic === 'concurrency.signal' && (setsUp(symbol) || /^(self|this)$/.test(field))) return undefined;
  const clues = (): Clue[] =>
    codeClues(
      file,
      'used',
      usesOf(code, field, reachOf(file, field, call)).filter((use) => !encloses(place.statement, use)),
      3,
    );
  return { topic, site: call, slots: { step, field }, weight, identity: [step], clues };
}
