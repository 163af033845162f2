import { briefly, calleeOf, isLogging, literalKind } from '../code/expressions';
import { scopeOf } from '../code/function-scopes';
import { calleeClue, subjectClues } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import type { Topic } from '../wording/catalogue';
import { holderName } from './phrases';

/** Libraries of all languages name these calls alike. */
const PRECAUTIONS: readonly (readonly [names: RegExp, topic: Topic, weight: number])[] = [
  [/^(compare_digest|ConstantTimeCompare|timingSafeEqual)$/, 'idiom.constant-time', 50],
  [
    /^_?(escape(?!Mode|_decode)|sanitize(?!_param)|quote(_plus)?$|encodeURI)|[a-z](?<![uU]n)Escape(String)?$/,
    'idiom.escape',
    41,
  ],
  [/^(normcase|normpath|realpath|canonicalize|EvalSymlinks|Clean)$/, 'idiom.normal-form', 35],
  [/^(lower|casefold|toLowerCase|ToLower|to_(ascii_)?lowercase)$/, 'idiom.normal-form', 25],
  [/^(getenv|Getenv|LookupEnv|var_os|getProperty)$/, 'idiom.setting', 33],
];
const ANY = new RegExp(PRECAUTIONS.map(([names]) => names.source).join('|'));

/** Calls that allow for input which the author cannot control. */
export const precautions: Rule = (file, span) =>
  file.code.within(span, 'call').flatMap((call) => precautionAt(file, call) ?? []);

function precautionAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  const name = code.source(call.name);
  if (!ANY.test(name) || !scopeOf(code, call)) return undefined;
  const [, topic, weight] = PRECAUTIONS.find(([names]) => names.test(name)) ?? [];
  // A writer comes first, and what is written to it second.
  const first = call.arguments.find(
    (argument) => !/^(out|sb|buf\w*|w|writer|dst)$/.test(code.source(argument)),
  );
  const value = first && !/Locale/.test(code.source(first)) ? first : call.receiver;
  const subject = value && briefly(code, value);
  if (!topic || weight === undefined || subject === undefined || /^(self|this)$/.test(subject))
    return undefined;
  if ((literalKind(code, value) === 'string') !== (topic === 'idiom.setting')) return undefined;
  // A message is only read, and a function that is named for the precaution has no other business.
  const isForShow =
    code.around(call, 'raise') ?? code.allAround(call, 'call').find((outer) => isLogging(code, outer));
  if (isForShow || /escape|quot|saniti|normal|lower/i.test(holderName(file, call))) return undefined;
  const callee = calleeOf(code, call);
  return {
    topic,
    site: call,
    slots: { subject, callee: value === first ? callee : name },
    weight,
    identity: [subject, name],
    clues: () => [...calleeClue(file, call), ...subjectClues(file, subject, call)],
  };
}
