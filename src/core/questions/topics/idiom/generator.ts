import { isSpecialMethod } from '../../code/function-roles';
import { ownIn } from '../../code/function-scopes';
import { symbolOf } from '../../code/symbol-lookup';
import { quoteCallers } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const generator: Topic = {
  id: 'idiom.generator',
  finds: 'A generator that waits, handles errors or raises them.',
  why: 'Its caller can stop early, and leave it half done.',
  tier: 'minor',
  keyPrefix: 'generator',
  en: {
    ask: '{fn} yields as it goes and does not return a finished list. What does its caller gain, and what if the caller stops early?',
    hint: 'Ask when each line actually runs.',
  },
  zh: {
    ask: '{fn} 边执行边 yield，而不是返回完整的列表。调用方得到了什么好处？如果调用方中途停下呢？',
    hint: '想想每一行实际是在什么时候执行的。',
  },
  examples: {
    python: `
      async def parts(stream):
          yield await stream.read()`,
  },
  find: each('function', (file, fn) => {
    const { code } = file;
    const [site] = ownIn(code, fn.body, 'yield');
    const symbol = site && symbolOf(file, fn);
    const isDecorated = (symbol?.span?.from ?? fn.from) < fn.from;
    if (!symbol || isDecorated || isSpecialMethod(symbol.name) || NAMES.iterates.isIn(symbol.name))
      return undefined;
    const waits = ownIn(code, fn.body, 'loop').some(({ tag }) => tag === 'async');
    const canBeHalfDone =
      waits || (['await', 'try', 'raise'] as const).some((role) => ownIn(code, fn.body, role).length > 0);
    // A file that streams does so everywhere, for one reason.
    return canBeHalfDone ? { site, identity: [], evidence: () => quoteCallers(file, symbol) } : undefined;
  }),
};
