import { assuming } from '../../changes/branches';
import { conditionText, testedIn, withoutNot } from '../../code/conditions';
import { exitOf } from '../../code/control-flow';
import { isOfSelf } from '../../code/expressions';
import { isParameter } from '../../code/variables';
import { eachHandler } from '../shared/error-handlers';
import { decidingBranch, failsEitherWay } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const selectiveHandler: Topic = {
  id: 'error.selective-handler',
  finds: 'A handler that lets only some errors go on.',
  why: 'Its test tells an expected failure from a real one.',
  tier: 'policy',
  keyPrefix: 'handler',
  en: {
    ask: 'After {failure}, {fn} uses {condition} to decide what happens to the error. Suppose that test never held: which real failure would be treated differently, and what would its caller see?',
    hint: 'Think of one real failure for each side of the condition.',
  },
  zh: {
    ask: '遇到 {failure} 后，{fn} 根据 {condition} 决定怎么处理。假如这个条件从不成立：哪种实际的失败，处理方式会变？调用方会看到什么？',
    hint: '为条件的两侧各想一种真实的失败。',
  },
  examples: {
    python: `
      try: remove(path)
      except OSError as error:
          if error.errno != 2: raise`,
  },
  find: eachHandler('raises', (file, handler) => {
    const { code } = file;
    const branch = decidingBranch(code, handler);
    if (!branch || failsEitherWay(code, handler, branch)) return undefined;
    const leaves = exitOf(code, branch.then)?.way;
    if (handler.exit?.way === 'raise' && (leaves === undefined || leaves === 'break')) return undefined;
    const flag = code.inline(withoutNot(code, branch.condition));
    return {
      slots: { condition: conditionText(code, branch) },
      change: () => assuming(file, branch.condition, false),
      routineWhen: { 'an argument says whether to fail': isParameter(code, flag, branch) },
      obviousWhen: {
        'a setting decides': isOfSelf(flag) || isParameter(code, testedIn(code, branch.condition), branch),
      },
    };
  }),
};
