import { eachContainerUse } from '../shared/container-uses';
import type { Topic } from '../topic';

export const cache: Topic = {
  id: 'data.cache',
  finds: 'A result that is looked up, and else kept for later calls.',
  why: 'A cache is right only if its key covers all that the result depends on.',
  tier: 'policy',
  keyPrefix: 'container',
  en: {
    ask: '{fn} keeps its result in {name} under {key}. Could an entry go out of date, and what limits how many there are?',
    hint: 'List what the result depends on, and compare that with the key.',
  },
  zh: {
    ask: '{fn} 以 {key} 为键把结果存进 {name}。条目会过期吗？有什么限制它的数量？',
    hint: '列出结果依赖哪些东西，再和键对比。',
  },
  examples: {
    python: `
      known = {}
      def solve(task):
          if task not in known: known[task] = work(task)
          return known[task]`,
  },
  find: eachContainerUse(({ code }, { name, container, scope, add, key = '', isLookedUpFirst }) => {
    if (!add?.value || !isLookedUpFirst || !container.outlivesCall) return undefined;
    const kept = [code.inline(add.value), `${name}[${key}]`];
    return code.within(scope, 'return').some(({ value }) => value && kept.includes(code.inline(value)))
      ? { site: add }
      : undefined;
  }),
};
