import { uniqueBy } from '../../../group-by';
import { lengthOf } from '../../../text/line-range';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { callersOf, definitionOf, targetOf } from '../../code/call-graph';
import { isLogging } from '../../code/calls';
import { headOf, statementAt } from '../../code/control-flow';
import { literalKind } from '../../code/expressions';
import { ownIn, scopeOf } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import { symbolOf } from '../../code/symbol-lookup';
import type { Construct } from '../../code/syntax-facts';
import { isField, isWritten, mentions } from '../../code/variables';
import { wordsOf } from '../../code/words';
import { quoteDefinition, quoteEach } from '../../evidence/quotations';
import { raisePhrase } from '../../wording/code-phrases';
import { phrase, type Phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import type { Topic } from '../topic';

/** A shorter function, or one with fewer decisions, holds no surprise. */
const FEWEST_LINES = 10;
const FEWEST_DECISIONS = 4;
const MOST_CALLERS = 3;

export const unreadCallee: Topic = {
  id: 'predict.unread-callee',
  finds: 'A call to a branching function of the same file that you have yet to read.',
  why: 'A prediction turns reading that function into a check.',
  tier: 'reserve',
  keyPrefix: 'callee',
  en: {
    ask: '{fn} calls {callee}, which has several checks of its own. Before you read it: which special cases do you expect it to tell apart, and which of them can this call bring about?',
    pointed:
      '{fn} calls {callee}, which {lead}. Before you read it: in which cases do you expect that, and what would it mean for {fn}?',
    hint: 'Use its name, its arguments, and what is done next.',
  },
  zh: {
    ask: '{fn} 调用的 {callee} 自己还有好几处判断。先别读它：你预计它要区分哪些特殊情况？其中哪些可能由这次调用引起？',
    pointed:
      '{fn} 调用了 {callee}，它可能 {lead}。先别看它的实现：你预计哪些情况下会这样？这对 {fn} 意味着什么？',
    hint: '从它的名字、参数和调用之后的代码去推测。',
  },
  examples: {
    python: `
      def show(item):
          check_item(item)
          use(find_row(item))
      def find_row(item):
          if item.is_hidden:
              return None
          for table in (
              item.own_table,
              item.shared_table,
              item.archive,
          ):
              table.seek(item.key)
          return table.row
      def check_item(item):
          if item.is_old:
              renew(item)
          if item.is_big:
              shrink(item)
          for part in item.parts:
              if part.is_lost:
                  restore(part)
          item.touch()
          item.save()`,
  },
  find: (file, span) => {
    const { code } = file;
    const calls = code.within(span, 'call').filter((call) => scopeOf(code, call) && !isLogging(code, call));
    return uniqueBy(calls, (call) => targetOf(file, call)).flatMap((call) => {
      const target = targetOf(file, call);
      const fn = target && lengthOf(target.range) >= FEWEST_LINES ? definitionOf(file, target) : undefined;
      if (
        !target ||
        !fn ||
        code.hasGap(fn.body) ||
        encloses(span, fn) ||
        encloses(code.allAround(call, 'function').at(-1) ?? call, fn)
      )
        return [];
      // A name of one word, such as `read`, gives nothing to predict from.
      if (wordsOf(target.name).length < 2 || symbolOf(file, call)?.name === target.name) return [];
      const checks = ownIn(code, fn.body, 'if');
      const lead = checks.length > 0 ? leadOf(file, call, fn) : undefined;
      // What a helper of the whole file does is no matter of this call.
      const isPointed = lead !== undefined && callersOf(file, target).length <= MOST_CALLERS;
      if (!isPointed && checks.length + ownIn(code, fn.body, 'loop').length < FEWEST_DECISIONS) return [];
      return {
        site: call,
        identity: [target.qualifiedName],
        slots: { callee: target.name, lead },
        variant: lead && 'pointed',
        unlessRead: fn,
        evidence: () => [
          ...quoteDefinition(file, target),
          ...quoteEach(file, 'calleeCheck', checks.map(headOf)),
          ...quoteEach(file, 'calleeResult', ownIn(code, fn.body, 'return').slice(-1)),
        ],
      };
    });
  },
};

/** Something about the callee that bears on this call: a field that the caller then reads, no result, a failure. */
function leadOf(
  file: AnalyzedFile,
  call: Construct<'call'>,
  callee: Construct<'function'>,
): Phrase | undefined {
  const { code } = file;
  const { statement = call, after: [next] = [] } = statementAt(code, call) ?? {};
  const field = ownIn(code, callee.body, 'assign')
    .map(({ target }) => code.source(target))
    .find(
      (path) =>
        next &&
        isField(file, path, call) &&
        isField(file, path, callee.body) &&
        mentions(code, next, path, (use) => !isWritten(code, use)),
    );
  if (field !== undefined) return phrase('can change {field}', '改变 {field}', { field });
  const results = ownIn(code, callee.body, 'return').flatMap(({ value }) => value ?? []);
  const nothing = results.find((value) => literalKind(code, value) === 'nothing');
  // A Go function that returns `nil` alone has mostly succeeded.
  const isOptional =
    nothing && code.source(nothing) !== 'nil' && results.some((value) => !literalKind(code, value));
  if (isOptional && code.opening(statement, 'call') !== call)
    return phrase('can return {value}', '返回 {value}', { value: code.source(nothing) });
  const raise = ownIn(code, callee.body, 'raise').find(
    (one) =>
      (one.type ? !NAMES.programmerError.is(code.source(one.type)) : one.tag === 'panic') &&
      // What is raised inside a `try` may never get out.
      !code.allAround(one, 'try').some(({ body }) => encloses(body, one)),
  );
  return raise && !NAMES.onlyChecks.starts(code.source(callee.name))
    ? phrase('sometimes {fails}', '{fails}', { fails: raisePhrase(code, raise) })
    : undefined;
}
