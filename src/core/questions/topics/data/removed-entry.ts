import { statementAt } from '../../code/control-flow';
import { symbolOf } from '../../code/symbol-lookup';
import { wordsOf } from '../../code/words';
import { NAMES } from '../lexicon';
import { eachContainerUse } from '../shared/container-uses';
import type { Topic } from '../topic';

export const removedEntry: Topic = {
  id: 'data.removed-entry',
  finds: 'An entry that is removed from a container which other functions add to.',
  why: 'Someone would trip over it if it stayed.',
  tier: 'detail',
  isPlainWhenShort: true,
  subject: 'container',
  en: {
    ask: '{fn} removes an entry from {name}. Suppose that it stayed: which sequence of calls would show the difference, and how?',
    hint: 'Find where entries are added, and where they are read.',
  },
  zh: {
    ask: '{fn} 从 {name} 中移除一项。假如不移除，怎样的调用顺序会暴露出差别？会表现成什么样？',
    hint: '找找条目在哪里添加、在哪里读取。',
  },
  examples: {
    python: `
      jobs = {}
      def start(job): jobs[job] = now()
      def finish(job): del jobs[job]`,
  },
  find: eachContainerUse((file, { name, container, add, remove }) => {
    const { outlivesCall, sort, operations } = container;
    if (!remove || add || !outlivesCall || !sort || !operations.some(({ verb }) => verb === 'add'))
      return undefined;
    const clearsAll = remove.key && wordsOf(file.code.source(remove.key)).length === 0;
    if (
      clearsAll ||
      NAMES.stack.ends(name) ||
      NAMES.changesContainer.starts(symbolOf(file, remove)?.name ?? '')
    )
      return undefined;
    const isUsed = statementAt(file.code, remove)?.statement.from !== remove.from;
    return { site: remove, obviousWhen: { 'it is taken out in order to be used': isUsed } };
  }),
};
