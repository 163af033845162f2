import { patternTopic } from '../pattern-topic';

export const loopOverCopy = patternTopic({
  id: 'retry.loop-over-copy',
  finds: 'A loop over a copy of a container.',
  why: 'Something must change the original while the loop runs.',
  tier: 'policy',
  isPlainWhenShort: true,
  subject: 'loop-over-copy',
  en: {
    ask: '{fn} loops over a copy of {subject}. What could change the original while the loop runs?',
    hint: "Look at the loop's body, and at everything that it calls.",
  },
  zh: {
    ask: '{fn} 遍历的是 {subject} 的副本。循环期间有什么可能改动原对象？',
    hint: '看看循环体，以及它调用的所有东西。',
  },
  examples: {
    python: 'for key in list(table): drop(key)',
    typescript: 'for (const key of [...table]) drop(key);',
  },
  patterns: {
    python: [
      `(for_statement right: (call function: (identifier) @_name
        arguments: (argument_list . (_) @match.subject .)) @match) (#any-of? @_name "list" "tuple")`,
    ],
    typescript: [`(for_in_statement right: (array . (spread_element (_) @match.subject) .) @match)`],
  },
});
