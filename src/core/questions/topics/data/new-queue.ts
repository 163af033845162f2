import { NAMES } from '../lexicon';
import { eachNewContainer } from '../shared/container-uses';
import type { Topic } from '../topic';

export const newQueue: Topic = {
  id: 'data.new-queue',
  finds: 'A queue, other than a local worklist.',
  why: 'Its two ends are in different places, and run at different speeds.',
  tier: 'detail',
  keyPrefix: 'new-container',
  en: {
    ask: 'In {fn}, {name} is a queue. Who puts items in, who takes them out, and what if one side is faster?',
    hint: 'Find both ends, and see whether anything limits its length.',
  },
  zh: {
    ask: '在 {fn} 里，{name} 是队列。谁往里放，谁往外取？一方更快会怎样？',
    hint: '找到队列的两端，再看有没有东西限制它的长度。',
  },
  examples: { python: 'events = asyncio.Queue()' },
  find: eachNewContainer('queue', (_, { isLocal }, made) => !(isLocal && NAMES.deque.isIn(made))),
};
