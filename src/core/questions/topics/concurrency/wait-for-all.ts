import { patternTopic } from '../pattern-topic';

export const waitForAll = patternTopic({
  id: 'concurrency.wait-for-all',
  finds: '`gather` or `Promise.all`.',
  why: 'When one fails, the others go on unwatched.',
  tier: 'policy',
  isPlainWhenShort: true,
  keyPrefix: 'wait-for-all',
  en: {
    ask: '{fn} waits on several things together with {subject}. If one fails, what happens to the others, and to their results?',
    hint: 'Let the first one fail while the second is halfway.',
  },
  zh: {
    ask: '{fn} 用 {subject} 同时等待多件事。其中一件失败时，其余的会怎样？它们的结果呢？',
    hint: '设想第一件失败时，第二件刚做到一半。',
  },
  examples: { python: 'await asyncio.gather(*tasks)', typescript: 'await Promise.all(tasks);' },
  nearMisses: {
    python: 'await asyncio.gather(*tasks, return_exceptions=True)',
  },
  patterns: {
    python: [
      String.raw`(call function: (attribute) @match.subject) @match (#match? @match.subject "\\.gather$")
        (#not-match? @match "^self\\.|return_exceptions")`,
    ],
    typescript: [
      `(call_expression function: (member_expression) @match.subject) @match
        (#eq? @match.subject "Promise.all")`,
    ],
  },
});
