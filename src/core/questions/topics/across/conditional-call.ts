import { lengthOf } from '../../../text/line-range';
import { isConstructor } from '../../code/function-roles';
import { aroundInScope } from '../../code/function-scopes';
import { certainCallers } from '../../code/project-lookup';
import { encloses } from '../../code/spans';
import { quoteLines } from '../../evidence/quotations';
import { eachProjectFunction, hasWork } from '../shared/project-functions';
import type { Topic } from '../topic';

const QUOTED_LINES = 16;

export const conditionalCall: Topic = {
  id: 'across.conditional-call',
  finds: 'A function with one caller, which calls it only in some cases.',
  why: 'The function takes for granted what its caller has checked.',
  tier: 'detail',
  keyPrefix: 'conditional-call',
  en: {
    ask: '{caller} calls {fn} only in a certain case. Judging from this code, which case is that, and what does {fn} take for granted because of it?',
    hint: 'Look for something that this function would get wrong, and does not check.',
  },
  zh: {
    ask: '{caller} 只在某种情况下调用 {fn}。从这段代码推测：那是什么情况？{fn} 因此把什么当成了前提？',
    hint: '找一找这个函数没有检查、却可能处理错的情况。',
  },
  examples: {
    python: `
      def send(frame):
          if frame.size > LIMIT:
              send_in_parts(frame)
      def send_in_parts(frame):
          post(frame.head)
          post(frame.tail)`,
  },
  find: eachProjectFunction((_, { project, definition, site }) => {
    if (isConstructor(definition) || definition.parent?.kind === 'function' || !hasWork(project, definition))
      return undefined;
    const [link, another] = certainCallers(project, definition);
    if (!link || another) return undefined;
    const { code } = project.analyzed(link.file);
    const checks = code
      .allAround(link.call, 'if')
      .filter((check) => encloses(link.caller, check) && encloses(check.then, link.call));
    const end = code.rangeOf(link.call).end;
    const shown = checks.findLast(
      (check) => lengthOf({ start: code.lineOf(check.from), end }) <= QUOTED_LINES,
    );
    if (!shown || !aroundInScope(code, link.call, 'if')) return undefined;
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { caller: link.caller.qualifiedName },
      evidence: () => [
        {
          ...quoteLines('caller', link.file, { start: code.lineOf(shown.from), end }),
          holder: link.caller.qualifiedName,
        },
      ],
    };
  }),
};
