import { patternTopic } from '../pattern-topic';

export const promiseConstructor = patternTopic({
  id: 'concurrency.promise-constructor',
  finds: '`new Promise`.',
  why: 'A path that neither resolves nor rejects hangs for ever.',
  tier: 'detail',
  keyPrefix: 'promise',
  en: {
    ask: '{fn} builds a promise by hand. What settles it, and is there a path on which nothing does?',
    hint: 'Follow its `resolve` and `reject` to every use.',
  },
  zh: {
    ask: '{fn} 手动构造了一个 Promise。由什么来结束它？有没有哪条路径让它永远悬着？',
    hint: '跟踪 `resolve` 和 `reject` 的每一处使用。',
  },
  examples: {
    typescript: "await new Promise((done) => { socket.on('end', done); });",
  },
  patterns: {
    typescript: [
      `(new_expression constructor: (identifier) @_type arguments: (arguments (arrow_function
        body: (statement_block)))) @match (#eq? @_type "Promise")`,
    ],
  },
});
