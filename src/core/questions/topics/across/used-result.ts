import { uniqueBy } from '../../../group-by';
import { isConstructor } from '../../code/function-roles';
import { certainCallers } from '../../code/project-lookup';
import { quoteCall } from '../../evidence/code-elsewhere';
import { listOf } from '../../wording/phrase';
import { eachProjectFunction, hasWork } from '../shared/project-functions';
import type { Topic } from '../topic';

const MOST_CALLERS = 2;

export const usedResult: Topic = {
  id: 'across.used-result',
  finds: 'A function whose result one or two callers go on to work with.',
  why: 'Those callers are the reason for the shape of its result.',
  tier: 'detail',
  keyPrefix: 'result',
  en: {
    ask: 'The result of {fn} goes to {callers}. What would you expect to be done with it there, and which property of it does that rely on?',
    hint: 'Look at what this function takes care to get right about its result.',
  },
  zh: {
    ask: '{fn} 的结果会交给 {callers}。你预计那里会拿它做什么？这依赖于结果的哪个性质？',
    hint: '看看这个函数特意保证了结果的哪一点。',
  },
  examples: {
    python: `
      def names(rows):
          return sorted(row.name for row in rows)
      def report(rows):
          listed = names(rows)
          print(listed[0])`,
  },
  find: eachProjectFunction((_, { project, definition, site }) => {
    if (isConstructor(definition) || !hasWork(project, definition)) return undefined;
    const links = uniqueBy(certainCallers(project, definition), ({ caller }) => caller);
    if (links.length > MOST_CALLERS) return undefined;
    const using = links.filter((link) => {
      const { code } = project.analyzed(link.file);
      const assign = code.around(link.call, 'assign');
      const quoted = quoteCall(project, link);
      return (
        assign?.value?.to === link.call.to &&
        quoted.line + quoted.text.split('\n').length - 1 > code.rangeOf(assign).end
      );
    });
    if (using.length === 0) return undefined;
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { callers: listOf(using.map(({ caller }) => caller.qualifiedName)) },
      evidence: () => using.map((link) => quoteCall(project, link)),
    };
  }),
};
