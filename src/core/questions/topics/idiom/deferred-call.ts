import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const deferredCall = patternTopic({
  id: 'idiom.deferred-call',
  finds: 'A `defer` that neither unlocks nor closes.',
  why: 'It runs on every way out, and some of those need it.',
  tier: 'minor',
  subject: 'defer',
  en: {
    ask: '{fn} defers {subject}. Which ways out does that cover, and what would be left behind if it were missed?',
    hint: 'List every return after the `defer`.',
  },
  zh: {
    ask: '{fn} 用 `defer` 推迟执行 {subject}。这覆盖了哪些退出路径？漏掉的话会留下什么？',
    hint: '列出 `defer` 之后的每一个返回点。',
  },
  examples: { go: 'func save() { defer os.Remove(path) }' },
  nearMisses: { go: 'func save() { defer mu.RUnlock(); defer file.Close() }' },
  patterns: {
    go: [
      `(defer_statement (call_expression function: [(identifier) (selector_expression)]) @match.subject) @match`,
    ],
  },
  refine: (_, { subject }) => (NAMES.locking.ends(subject) || NAMES.closes.ends(subject) ? undefined : {}),
});
