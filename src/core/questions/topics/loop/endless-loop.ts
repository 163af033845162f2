import { callAt } from '../../code/calls';
import { absentIn, conditionText } from '../../code/conditions';
import { exitOf, exitsOf, type Branch } from '../../code/control-flow';
import { isName } from '../../code/expressions';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { holderName } from '../../code/symbol-lookup';
import type { Construct } from '../../code/syntax-facts';
import { quoteEach } from '../../evidence/quotations';
import { whenPhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

/** A shorter condition says nothing, and a longer one cannot follow "until". */
const UNTIL_LENGTH = { least: 7, most: 70 };

export const endlessLoop: Topic = {
  id: 'loop.endless-loop',
  finds: 'A loop with no condition of its own.',
  why: 'Whether it ends depends on something in its body.',
  tier: 'policy',
  keyPrefix: 'endless-loop',
  en: {
    ask: '{fn} has a loop with no condition of its own. Try to construct an input or a sequence of events that keeps it going for ever: what stands in the way?',
    until:
      '{fn} keeps looping until {when}. Try to construct an input or a sequence of events for which that never happens: does anything stand in the way?',
    hint: 'Mark every `break`, `return` and error in the loop, then see what each one depends on.',
  },
  zh: {
    ask: '{fn} 里有一个不带条件的循环。试着构造一个输入或一串事件，让它永远停不下来：是什么挡住了你？',
    until:
      '{fn} 一直循环，直到 {when}。试着构造一个输入或一串事件，让这个条件永远不成立：这样的输入真的可能出现吗？',
    hint: '标出循环里所有的 `break`、`return` 和错误，再看各自取决于什么。',
  },
  examples: {
    python: `
      def settle(value):
          while True:
              value = shrink(value)
              if value.is_stable(): break
          while True: serve(value)`,
  },
  find: each('loop', (file, loop) => {
    const { code } = file;
    if (loop.tag !== 'forever') return undefined;
    const exits = exitsOf(code, loop).map((exit) => {
      const check = aroundInScope(code, exit, 'if');
      return { exit, check: check && check.from > loop.from ? check : undefined };
    });
    const [{ exit, check } = {}, another] = exits;
    const only = !another && check && exitOf(code, check.then)?.from === exit?.from ? check : undefined;
    const condition = check ? conditionText(code, check) : '';
    if ((only && isEndOfInput(code, loop, only)) || (isName(condition) && NAMES.stop.is(condition)))
      return undefined;
    const leavesOtherwise =
      ownIn(code, loop.body, 'raise').length > 0 ||
      ownIn(code, loop.body, 'continue').some(({ label }) => label);
    const until =
      only &&
      !leavesOtherwise &&
      condition.length >= UNTIL_LENGTH.least &&
      condition.length < UNTIL_LENGTH.most
        ? only
        : undefined;
    return {
      site: loop,
      body: loop.body,
      identity: [holderName(file, loop), condition],
      slots: { when: until && whenPhrase(code, until) },
      variant: until && 'until',
      obviousWhen: { 'it has no one condition to argue about': !until },
      evidence: () =>
        quoteEach(
          file,
          'exit',
          exits.map((way) => way.check?.condition ?? way.exit),
          3,
        ),
    };
  }),
};

/** `line = file.readline()`, then `if not line: break`. */
function isEndOfInput(code: ParsedCode, loop: Construct<'loop'>, check: Branch): boolean {
  const absent = absentIn(code, check.condition);
  return ownIn(code, loop.body, 'assign').some(({ target, value }) => {
    const call = absent && code.source(target) === code.source(absent) ? callAt(code, value) : undefined;
    return call !== undefined && NAMES.readsInput.isIn(code.source(call.name));
  });
}
