import type { Code } from '../code/parsed-code';
import { briefly, calleeOf, callAt, callOfStatement, isLogging, wordsOf } from '../code/expressions';
import { guardedBy, headOf, leadingTo, placeOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { aroundInScope, ownIn } from '../code/function-scopes';
import { spanning } from '../code/spans';
import { calleeClue, codeClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';

type Call = Construct<'call'>;

const WRITES =
  /^(delete|remove|save|upsert|update|insert|create|publish|put|store|set|register|unregister|enqueue|drop|purge)$/;
const READS = /^(get|load|fetch|find|read|list|exists)$/;
const TESTS_FILE = /^(l?exists|isfile|isdir|is_file|is_dir|existsSync)$/;
const USES_FILE =
  /^(open|load|read\w*|remove\w*|unlink\w*|rename|rmtree|rmdir|mkdir\w*|makedirs|listdir|create\w*|write\w*)$/;

/** Steps on the outside world that are meant as one, and can be parted by a failure or by another caller. */
export const effects: Rule = (file, span) => [
  ...file.code.within(span, 'await').flatMap((wait) => secondStep(file, wait) ?? []),
  ...file.code.touching(span, 'if').flatMap((branch) => checkThenUse(file, branch) ?? []),
];

/** An awaited write, after another awaited write or after a read of the same thing. */
function secondStep(file: AnalyzedFile, wait: Construct<'await'>): Finding | undefined {
  const { code } = file;
  const write = callAt(code, wait);
  if (!write || !(isOfSort(code, write, WRITES) || isCommand(code, write))) return undefined;
  const earlier = [
    ...leadingTo(code, wait),
    ...code.allAround(wait, 'if').map(({ condition }) => condition),
  ].flatMap((step) => {
    const call = callOfStatement(code, step);
    return call && call !== write && code.around(call, 'await') ? call : [];
  });
  const second = calleeOf(code, write);
  const finding = (topic: Finding['topic'], call: Call): Finding => ({
    topic,
    site: placeOf(code, wait)?.statement ?? wait,
    slots: { first: calleeOf(code, call), second },
    weight: 46,
    identity: [calleeOf(code, call), second],
    clues: () => [...codeClues(file, 'call', [call]), ...calleeClue(file, call), ...calleeClue(file, write)],
  });
  const others = earlier.filter((call) => calleeOf(code, call) !== second);
  const read = others.find((call) => readsFor(code, call, write));
  const isLocked = code.allAround(wait, 'idiom').some(({ tag }) => tag === 'concurrency.lock');
  if (read && !isLocked) return finding('concurrency.stale', read);
  const before = others.find((call) => isOfSort(code, call, WRITES) || isCommand(code, call));
  return before && !aroundInScope(code, wait, 'try') ? finding('ordering.steps', before) : undefined;
}

/** A call whose result is not wanted, to something that the object holds, about a key. */
function isCommand(code: Code, call: Call): boolean {
  const [key] = call.arguments;
  const statement = placeOf(code, call)?.statement;
  return (
    /^(self|this)\.[\w#]+$/.test(code.source(call.receiver ?? call)) &&
    key !== undefined &&
    wordsOf(code.source(key)).includes('key') &&
    statement !== undefined &&
    code.opening(statement, 'await') !== undefined
  );
}

/** Whether the call asks the same object about the same key, or about the same sort of thing, as the write changes. */
function readsFor(code: Code, call: Call, write: Call): boolean {
  const holder = (each: Call): string => code.source(each.receiver ?? each);
  const key = (each: Call): string => code.source(each.arguments[0] ?? each);
  const nouns = (each: Call): string => wordsOf(code.source(each.name)).slice(1).join();
  if (holder(call) !== holder(write) || isOfSort(code, call, WRITES) || isCommand(code, call)) return false;
  if (isCommand(code, write))
    return key(call) === key(write) && !/add|push|set|incr|pop/i.test(code.source(call.name));
  // Removing something twice does no harm.
  return (
    isOfSort(code, call, READS) && nouns(call) === nouns(write) && !isOfSort(code, write, /^(delete|remove)$/)
  );
}

function isOfSort(code: Code, call: Call, verbs: RegExp): boolean {
  return verbs.test(wordsOf(code.source(call.name))[0] ?? '');
}

/** `if exists(path): open(path)` */
function checkThenUse(file: AnalyzedFile, branch: Construct<'if'>): Finding | undefined {
  const { code } = file;
  const test = code.within(branch.condition, 'call').find(({ name }) => TESTS_FILE.test(code.source(name)));
  const subject = test && (test.arguments[0] ?? test.receiver);
  const path = subject && briefly(code, subject);
  if (!test || path === undefined) return undefined;
  const usesIn = (span: Span): Call[] =>
    ownIn(code, span, 'call').filter(
      (call) =>
        USES_FILE.test(code.source(call.name)) && mentions(code, call, path) && !isLogging(code, call),
    );
  const [use] = [...usesIn(branch.then), ...usesIn(spanning(guardedBy(code, branch)))];
  if (!use || aroundInScope(code, use, 'try')) return undefined;
  const slots = { test: code.inline(test), step: calleeOf(code, use) };
  return {
    topic: 'concurrency.check-then-use',
    site: headOf(branch),
    slots,
    weight: 43,
    identity: Object.values(slots),
    clues: () => codeClues(file, 'usedBelow', [use]),
  };
}
