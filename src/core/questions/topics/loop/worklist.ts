import { isPath } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import { quoteWritesAndTests } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const worklist: Topic = {
  id: 'loop.worklist',
  finds: 'A loop that runs until a list is empty, and adds to that list.',
  why: 'It ends only if no item can come back.',
  tier: 'policy',
  subject: 'while-loop',
  en: {
    ask: '{fn} loops until {condition} is empty, and adds to it on the way. Why does it still end?',
    hint: 'Ask whether the same item can be added twice.',
  },
  zh: {
    ask: '{fn} 循环到 {condition} 为空才停，途中却还往里添加。为什么它仍然会结束？',
    hint: '想想同一个元素会不会被加入两次。',
  },
  examples: { python: 'while todo: todo.extend(todo.pop().parts)' },
  find: each('loop', (file, loop) => {
    const { code } = file;
    const condition = loop.tag === 'while' && loop.condition ? code.inline(loop.condition) : '';
    const feedsItself =
      isPath(condition) &&
      ownIn(code, loop.body, 'call').some(
        ({ receiver, name }) =>
          receiver && code.inline(receiver) === condition && NAMES.extends.starts(code.source(name)),
      );
    if (!feedsItself) return undefined;
    return {
      site: loop,
      body: loop.body,
      identity: [condition],
      slots: { condition },
      obviousWhen: { 'it plainly remembers where it has been': NAMES.seen.isIn(code.source(loop.body)) },
      evidence: () => quoteWritesAndTests(file, condition, loop),
    };
  }),
};
