import { patternTopic } from '../pattern-topic';

export const closedChannel = patternTopic({
  id: 'concurrency.closed-channel',
  finds: 'A channel that is closed.',
  why: 'A later send or a second close panics.',
  tier: 'policy',
  keyPrefix: 'closed-channel',
  en: {
    ask: '{fn} closes {subject}. Who is waiting for that, and what ensures that nothing sends on it or closes it again?',
    hint: 'Find every send and receive on it.',
  },
  zh: {
    ask: '{fn} 关闭了 {subject}。谁在等这个信号？靠什么保证之后不会再有人发送或重复关闭？',
    hint: '找出对它的每一次发送和接收。',
  },
  examples: {
    go: 'func stop() { close(done) }',
  },
  patterns: {
    go: [
      `(call_expression function: (identifier) @_name
        arguments: (argument_list (_) @match.subject)) @match (#eq? @_name "close")`,
    ],
  },
});
