import { testedIn } from '../../code/conditions';
import { ownIn } from '../../code/function-scopes';
import { mentions } from '../../code/variables';
import { quoteWritesAndTests } from '../../evidence/quotations';
import { each, type Topic } from '../topic';

export const backwardLoop: Topic = {
  id: 'loop.backward-loop',
  finds: 'A loop that goes through items from the end.',
  why: 'Forwards is the default, so the direction was chosen.',
  tier: 'policy',
  keyPrefix: 'reverse',
  en: {
    ask: '{fn} goes through {items} from the end. What would be different if it started at the front?',
    hint: 'Think about what order the items are in, and what the loop does to them.',
  },
  zh: {
    ask: '{fn} 从后往前遍历 {items}。如果从前往后，会有什么不同？',
    hint: '想想这些元素按什么顺序排列，循环又对它们做了什么。',
  },
  examples: {
    python: 'for row in reversed(rows): show(row)',
    typescript: 'for (let i = last; i >= 0; i--) show(rows[i]);',
  },
  find: each('loop', (file, loop) => {
    const { code } = file;
    const { tag, condition, body } = loop;
    // A walk that starts at a given position does not start at the end.
    if (condition && code.exactly(condition, 'and')) return undefined;
    const counter = loop.item ? code.inline(loop.item) : condition && testedIn(code, condition);
    const countsDown =
      tag === 'countdown' ||
      (tag === 'while' &&
        ownIn(code, body, 'assign').some((step) => code.source(step) === `${counter ?? ''} -= 1`));
    const indexed = countsDown
      ? code.within(body, 'index').find(({ key }) => mentions(code, key, counter ?? ''))
      : undefined;
    const walked = tag === 'reverse' ? loop.source : indexed?.container;
    if (!walked) return undefined;
    const items = code.inline(walked);
    return {
      site: loop,
      body,
      identity: [items],
      slots: { items },
      evidence: () => quoteWritesAndTests(file, items, loop),
    };
  }),
};
