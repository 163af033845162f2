import { NAMES } from '../lexicon';
import { eachPrecaution } from '../shared/input-precautions';
import type { Topic } from '../topic';

export const constantTimeComparison: Topic = {
  id: 'idiom.constant-time-comparison',
  finds: 'A comparison that takes the same time whatever it finds.',
  why: 'It guards a secret against an attacker with a clock.',
  tier: 'policy',
  keyPrefix: 'constant-time',
  en: {
    ask: '{fn} uses {callee} on {subject}, and not a plain test of equality. What could an outsider learn from the plain one, and how?',
    hint: 'Think about when an ordinary comparison stops.',
  },
  zh: {
    ask: '{fn} 用 {callee} 比较 {subject}，而不是直接判断相等。如果直接判断，外人能从中得知什么？怎么得知？',
    hint: '想想普通的比较会在什么时候停下。',
  },
  examples: { python: 'def is_valid(token): return hmac.compare_digest(token, KEY)' },
  find: eachPrecaution((name) => NAMES.constantTime.is(name)),
};
