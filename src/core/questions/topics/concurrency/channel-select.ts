import { patternTopic } from '../pattern-topic';

export const channelSelect = patternTopic({
  id: 'concurrency.channel-select',
  finds: 'A `select` on several channels.',
  why: 'Among cases that are ready, it picks at random.',
  tier: 'policy',
  isPlainWhenShort: true,
  keyPrefix: 'select',
  en: {
    ask: '{fn} waits in a `select` whose cases include {subject} and {other}. If several are ready at once, does it matter which is taken?',
    hint: 'Find the other end of each channel.',
  },
  zh: {
    ask: '{fn} 在 `select` 里等待，其中的分支包括 {subject} 和 {other}。如果几个分支同时就绪，选中哪一个有区别吗？',
    hint: '找到每个 channel 的另一端。',
  },
  examples: {
    go: 'func wait() { select { case <-done: ; case <-tick: } }',
  },
  patterns: {
    go: [
      `(select_statement (communication_case communication: (_) @match.subject) . (communication_case communication: (_) @match.other)) @match`,
    ],
  },
});
