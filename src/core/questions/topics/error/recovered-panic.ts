import { patternTopic } from '../pattern-topic';

export const recoveredPanic = patternTopic({
  id: 'error.recovered-panic',
  finds: 'A call of `recover`.',
  why: 'Going on after a panic is safe only if nothing was left half done.',
  tier: 'policy',
  keyPrefix: 'recover',
  en: {
    ask: '{fn} calls `recover`. Which panics does it expect, and what may be half done when one arrives?',
    hint: 'Look at what runs after the `defer`, and on which goroutine.',
  },
  zh: {
    ask: '{fn} 调用了 `recover`。它预期哪些 panic？发生时什么事可能只做了一半？',
    hint: '看看 `defer` 之后执行了什么，又是在哪个 goroutine 上。',
  },
  examples: {
    go: 'func guard() { report(recover()) }',
  },
  patterns: {
    go: [`(call_expression function: (identifier) @_name) @match (#eq? @_name "recover")`],
  },
});
