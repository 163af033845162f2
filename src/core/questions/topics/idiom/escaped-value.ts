import { NAMES } from '../lexicon';
import { eachPrecaution } from '../shared/input-precautions';
import type { Topic } from '../topic';

export const escapedValue: Topic = {
  id: 'idiom.escaped-value',
  finds: 'A value that is escaped, quoted or sanitised.',
  why: 'Something later parses the result, and the value can come from outside.',
  tier: 'detail',
  keyPrefix: 'escape',
  en: {
    ask: '{fn} passes {subject} through {callee}. Give a value that would cause trouble without that step: what would misread it, and how?',
    hint: 'Follow the result to whatever parses it.',
  },
  zh: {
    ask: '{fn} 先用 {callee} 处理 {subject}。举一个不经这一步就会出问题的值：谁会误读它？会误读成什么？',
    hint: '跟着结果，看它最终由谁解析。',
  },
  examples: { python: 'def page(name): return render(html.escape(name))' },
  find: eachPrecaution(
    (name) => (NAMES.escapes.starts(name) || NAMES.escapesText.is(name)) && !NAMES.notEscaping.isIn(name),
  ),
};
