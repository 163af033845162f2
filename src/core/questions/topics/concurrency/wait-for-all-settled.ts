import { patternTopic } from '../pattern-topic';

export const waitForAllSettled = patternTopic({
  id: 'concurrency.wait-for-all-settled',
  finds: '`Promise.allSettled`, or `gather` with `return_exceptions`.',
  why: 'Errors come back as results, and are easily dropped.',
  tier: 'policy',
  keyPrefix: 'settle',
  en: {
    ask: '{fn} lets every task finish even when some fail. What would stopping at the first failure leave behind, and where do the errors go?',
    hint: 'Follow the list of results.',
  },
  zh: {
    ask: '即使有任务失败，{fn} 也让所有任务跑完。如果一失败就停，会留下什么？那些错误最后去了哪里？',
    hint: '跟踪结果列表的去向。',
  },
  examples: {
    python: 'await asyncio.gather(*tasks, return_exceptions=True)',
    typescript: 'await Promise.allSettled(tasks);',
  },
  nearMisses: {
    python: 'await asyncio.gather(task, return_exceptions=True)',
  },
  patterns: {
    python: [
      String.raw`(call function: (_) @_name arguments: (argument_list (keyword_argument) @_option)) @match
        (#eq? @_option "return_exceptions=True") (#match? @_name "\\bgather$")
        (#not-match? @match "gather\\([\\w.]+, return_")`,
    ],
    typescript: [
      `(call_expression function: (member_expression) @_name) @match (#eq? @_name "Promise.allSettled")`,
    ],
  },
});
