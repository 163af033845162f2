import { testedIn, testsPresence } from '../../code/conditions';
import { literalKind, pathsIn } from '../../code/expressions';
import { isField, isParameter } from '../../code/variables';
import { quoteMessage, quoteWritesAndTests } from '../../evidence/quotations';
import { each, type Topic } from '../topic';

export const assertion: Topic = {
  id: 'guard.assertion',
  finds: 'An `assert` of something that other code must keep true.',
  why: 'An assertion names an invariant, and not who keeps it.',
  tier: 'detail',
  keyPrefix: 'assertion',
  en: {
    ask: '{fn} asserts {condition}. Try to find a sequence of calls that makes it false: what stands in the way?',
    hint: 'Trace the values back to where they were last set or checked.',
  },
  zh: {
    ask: '{fn} 断言 {condition}。试着找一种让它不成立的调用顺序：是什么挡住了你？',
    hint: '往回找这些值最后一次被赋值或检查的地方。',
  },
  examples: { python: 'assert self.head != self.tail' },
  find: each('assert', (file, site) => {
    const { code } = file;
    // What is demanded of an argument is guaranteed by nothing but the caller.
    const demanded = code.exactly(site.condition, 'typetest')?.subject ?? site.condition;
    if (literalKind(code, site.condition) || isParameter(code, code.inline(demanded), site)) return undefined;
    const condition = code.inline(site.condition);
    const message = quoteMessage(file, site);
    return {
      site,
      identity: [condition],
      slots: { condition },
      obviousWhen: {
        'it only narrows a type': demanded !== site.condition || testsPresence(code, site.condition),
        'the lines above settle it': !pathsIn(code, site.condition).some((path) =>
          isField(file, code.source(path), site),
        ),
        'its message has told': message.length > 0,
      },
      evidence: () => [...message, ...quoteWritesAndTests(file, testedIn(code, site.condition), site)],
    };
  }),
};
