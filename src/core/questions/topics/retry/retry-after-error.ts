import { aroundInScope } from '../../code/function-scopes';
import { quoteCode } from '../../evidence/quotations';
import { eachHandler } from '../shared/error-handlers';
import { decidingBranch } from '../shared/handler-responses';
import { quoteEnding } from '../shared/retry-loops';
import type { Topic } from '../topic';

export const retryAfterError: Topic = {
  id: 'retry.retry-after-error',
  finds: 'A handler after which its loop makes the same attempt again.',
  why: 'Trying again helps only if something changes between attempts.',
  tier: 'policy',
  keyPrefix: 'handler',
  en: {
    ask: 'After {failure}, a loop in {fn} tries again. Suppose that handler were deleted: in which real situation does a later attempt succeed, and what would the caller get there instead?',
    selective:
      '{fn} catches {failure}, and in some cases its loop then tries again. Suppose that handler were deleted: in which real situation does a later attempt succeed, and what would the caller get there instead?',
    hint: 'Think about what a failed attempt leaves behind, then read what follows the loop.',
  },
  zh: {
    ask: '遇到 {failure} 后，{fn} 里的循环会再试一次。实际中什么情形下重试会成功？假如删掉这个处理分支，那时调用方会得到什么？',
    selective:
      '{fn} 会捕获 {failure}，其中有些情况下循环会再试一次。实际中什么情形下重试会成功？假如删掉这个处理分支，那时调用方会得到什么？',
    hint: '想想失败的尝试会留下什么，再看循环之后的代码。',
  },
  examples: {
    python: `
      def fetch(url):
          for attempt in range(3):
              try: return get(url)
              except OSError: pause()
      def send(item):
          for attempt in range(3):
              try: return post(item)
              except OSError as error:
                  if not is_busy(error): raise`,
  },
  find: eachHandler('retries', (file, handler) => {
    const loop = aroundInScope(file.code, handler, 'loop');
    return (
      loop && {
        variant: decidingBranch(file.code, handler) && 'selective',
        evidence: () => [
          ...quoteEnding(file, loop),
          quoteCode(file, 'loop', { from: loop.from, to: loop.from + 1 }),
        ],
      }
    );
  }),
};
