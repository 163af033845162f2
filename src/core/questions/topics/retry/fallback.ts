import { calleeOf } from '../../code/calls';
import { ownIn } from '../../code/function-scopes';
import { eachHandler, LONGEST_STEP, substituteIn } from '../shared/error-handlers';
import { fallbackIn, substituteReasons } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const fallback: Topic = {
  id: 'retry.fallback',
  finds: 'A handler that gets the result another way.',
  why: 'There must be a reason not to take the second way from the start.',
  tier: 'policy',
  isPlainWhenShort: true,
  subject: 'handler',
  en: {
    ask: 'On {failure}, {fn} turns to {fallback}. When does the first way fail, and why not use the second from the start?',
    hint: 'Compare what each way needs, and what each gives.',
  },
  zh: {
    ask: '遇到 {failure} 时，{fn} 改用 {fallback}。第一种办法什么时候会失败？为什么不一开始就用第二种？',
    hint: '比较两种办法各自需要什么、得到什么。',
  },
  examples: {
    python: `
      try: size = measure(path)
      except OSError: size = estimate(path)`,
  },
  find: eachHandler('contains', (file, handler) => {
    const { code } = file;
    const call = fallbackIn(code, handler);
    if (!call) return undefined;
    const whole = code.inline(substituteIn(code, handler)?.value ?? call);
    const fallback = whole.length <= LONGEST_STEP ? whole : calleeOf(code, call);
    // Where both ways call one function, naming it does not tell them apart.
    if (ownIn(code, handler.tried, 'call').some((first) => calleeOf(code, first) === fallback))
      return undefined;
    return { ...substituteReasons(file, handler), slots: { fallback } };
  }),
};
