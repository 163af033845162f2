import { stepsIn } from '../../code/calls';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import { NAMES } from '../lexicon';
import { catches, eachHandler, LONGEST_STEP, substituteIn } from '../shared/error-handlers';
import { getsOnlyTheRest, toldWhen } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const handledInPlace: Topic = {
  id: 'error.handled-in-place',
  finds: 'A handler that responds to a failure with work of its own.',
  why: 'One that catches everything also catches plain bugs.',
  tier: 'detail',
  keyPrefix: 'handler',
  en: {
    ask: "{fn} handles {failure} itself. Which real situations produce it, and is the handler's response right for each of them?",
    broad:
      '{fn} has a handler for {failure}. Suppose that a plain bug, such as a missing value, fails in there: what would a user see, and how would anyone find the cause?',
    hint: 'List what the protected code calls, and who wrote each of those.',
  },
  zh: {
    ask: '{fn} 自己处理 {failure}。实际有哪些情形会引发它？这样处理对每一种都合适吗？',
    broad:
      '{fn} 有一个针对 {failure} 的处理分支。假如里面出了一个普通的 bug，比如用到了空值：用户会看到什么？要怎样才能查到原因？',
    hint: '列出被保护的代码调用了什么，各自又是谁提供的。',
  },
  examples: {
    python: `
      try: send(pack(item))
      except OSError: queue.mark(item)
      except Exception: queue.drop(item)`,
  },
  find: eachHandler('contains', (file, handler) => {
    const { code } = file;
    const { body, tried, work, exit, tag } = handler;
    const onlyJumps = work.length === 1 && (exit?.way === 'break' || exit?.way === 'continue');
    const substitute = substituteIn(code, handler);
    const hasSubstitute = substitute && code.inline(substitute.value).length <= LONGEST_STEP;
    if (work.length === 0 || onlyJumps || hasSubstitute) return undefined;
    const isPassedOn = tag === 'value' && (ownIn(code, body, 'if').length > 0 || exit?.way === 'return');
    if (isPassedOn || stepsIn(code, body).some(({ name }) => NAMES.fails.starts(code.source(name))))
      return undefined;
    // A handler inside another cannot be told from it unless its attempt is named.
    if (
      (handler.step === undefined && aroundInScope(code, tried, 'catch')) ||
      getsOnlyTheRest(code, handler, 'raise')
    )
      return undefined;
    const isBroad = tag !== 'value' && (!handler.type || catches(handler, NAMES.anyError));
    return {
      variant: isBroad ? 'broad' : undefined,
      obviousWhen: {
        ...toldWhen(file, handler),
        'it names what it catches': !isBroad,
        'it shows the traceback': NAMES.traceback.isIn(code.source(body)),
        'only one call can fail': ownIn(code, tried, 'call').length <= 1,
      },
    };
  }),
};
