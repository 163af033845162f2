import { eachNewContainer } from '../shared/container-uses';
import type { Topic } from '../topic';

export const weakContainer: Topic = {
  id: 'data.weak-container',
  finds: 'A weak map or set.',
  why: 'It is a decision on who keeps an object alive.',
  tier: 'policy',
  keyPrefix: 'new-container',
  en: {
    ask: 'In {fn}, {name} holds weak references. What would stay alive with ordinary ones, and when might an entry vanish?',
    hint: 'Ask who else refers to the things in it.',
  },
  zh: {
    ask: '在 {fn} 里，{name} 持有的是弱引用。换成普通引用，什么会一直无法回收？条目什么时候可能消失？',
    hint: '想想还有谁引用着里面的对象。',
  },
  examples: { python: 'owners = weakref.WeakSet()' },
  find: eachNewContainer('weak'),
};
