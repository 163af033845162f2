import { exitsOf, isCountedLoop } from '../../code/control-flow';
import { briefly, pathsIn } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import { quoteWritesAndTests } from '../../evidence/quotations';
import { countsAttempts, quoteEnding } from '../shared/retry-loops';
import { each, type Topic } from '../topic';

export const attemptLimit: Topic = {
  id: 'retry.attempt-limit',
  finds: 'A loop that counts its attempts, and learns of success from a result.',
  why: 'What happens when the attempts run out is easy to miss.',
  tier: 'policy',
  keyPrefix: 'attempts',
  en: {
    ask: '{fn} limits its attempts with {limit}. Why stop there and not sooner or later, and what does its caller see when they run out?',
    hint: 'Think about what each attempt costs the other side, then read what follows the loop.',
  },
  zh: {
    ask: '{fn} 用 {limit} 限制尝试的次数。为什么是这么多次，而不是更多或更少？次数用完时，调用方会看到什么？',
    hint: '想想每次尝试给对方带来什么代价，再看循环之后的代码。',
  },
  examples: {
    python: `
      def connect():
          for attempt in range(3):
              if dial(): return True
          return False`,
  },
  nearMisses: {
    python: `
      def visit(countries):
          for i in range(countries):
              if found(i): return i`,
  },
  find: each('loop', (file, loop) => {
    const { code } = file;
    const isCounted = (isCountedLoop(loop) || loop.tag === 'while') && countsAttempts(code, loop);
    const heading = isCounted ? (loop.source ?? loop.condition) : undefined;
    const limit = heading && briefly(code, heading);
    if (
      !heading ||
      limit === undefined ||
      exitsOf(code, loop).length === 0 ||
      ownIn(code, loop.body, 'catch').length > 0
    )
      return undefined;
    const bound = code.source(pathsIn(code, heading).at(-1) ?? heading);
    return {
      site: loop,
      body: loop.body,
      identity: [limit],
      slots: { limit },
      evidence: () => [...quoteEnding(file, loop), ...quoteWritesAndTests(file, bound, loop)],
    };
  }),
};
