import { aroundInScope } from '../../code/function-scopes';
import { quoteCode } from '../../evidence/quotations';
import { eachHandler } from '../shared/error-handlers';
import { quoteEnding } from '../shared/retry-loops';
import type { Topic } from '../topic';

export const retryAfterError: Topic = {
  id: 'retry.retry-after-error',
  finds: 'A handler after which its loop makes the same attempt again.',
  why: 'Trying again helps only if something changes between attempts.',
  tier: 'policy',
  keyPrefix: 'handler',
  en: {
    ask: 'After {failure}, a loop in {fn} tries again. Why might the next attempt succeed, and what does the caller see if none does?',
    endless:
      'After {failure}, a loop in {fn} goes round again. What makes the next attempt different, and could it go on for ever?',
    hint: 'Think about what a failed attempt leaves behind, then read what follows the loop.',
  },
  zh: {
    ask: '遇到 {failure} 后，{fn} 里的循环会再试一次。下一次凭什么可能成功？全部失败时调用方会看到什么？',
    endless: '遇到 {failure} 后，{fn} 里的循环会再来一轮。下一次尝试有什么不同？会不会永远停不下来？',
    hint: '想想失败的尝试会留下什么，再看循环之后的代码。',
  },
  examples: {
    python: `
      def fetch(url):
          for attempt in range(3):
              try: return get(url)
              except OSError: pause()
          while True:
              try: return get_mirror(url)
              except OSError: pause()`,
  },
  find: eachHandler('retries', (file, handler) => {
    const loop = aroundInScope(file.code, handler, 'loop');
    return (
      loop && {
        variant: loop.tag === 'forever' ? 'endless' : undefined,
        evidence: () => [
          ...quoteEnding(file, loop),
          quoteCode(file, 'loop', { from: loop.from, to: loop.from + 1 }),
        ],
      }
    );
  }),
};
