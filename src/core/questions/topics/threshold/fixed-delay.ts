import { patternTopic } from '../pattern-topic';

export const fixedDelay = patternTopic({
  id: 'threshold.fixed-delay',
  finds: 'A sleep or a timer of a fixed length.',
  why: 'It stands in for waiting on something.',
  tier: 'minor',
  subject: 'delay',
  en: {
    ask: '{fn} uses a fixed delay of {subject}. What is it waiting for, and what happens if that takes longer?',
    hint: 'Think of a very slow machine, then of a very fast one.',
  },
  zh: {
    ask: '{fn} 用了固定的延时 {subject}。它在等什么？如果那件事花的时间更长会怎样？',
    hint: '先设想一台很慢的机器，再设想一台很快的。',
  },
  examples: {
    python: 'time.sleep(2)',
    typescript: 'setTimeout(poll, 250);',
    go: 'func poll() { time.Sleep(2 * time.Second) }',
    java: 'class A { void poll() { Thread.sleep(100); } }',
  },
  nearMisses: {
    python: 'time.sleep(backoff)',
  },
  patterns: {
    python: [
      String.raw`(call function: (_) @_name
        arguments: (argument_list . [(integer) (float)] @match.subject .)) @match
        (#match? @_name "\\bsleep$") (#not-eq? @match.subject "0")`,
    ],
    typescript: [
      `(call_expression function: (identifier) @_name
        arguments: (arguments (_) . (number) @match.subject)) @match
        (#any-of? @_name "setTimeout" "setInterval") (#not-eq? @match.subject "0")`,
    ],
    go: [
      String.raw`(call_expression function: (selector_expression) @_name
        arguments: (argument_list (_) @match.subject)) @match (#eq? @_name "time.Sleep")
        (#match? @match.subject "\\btime\\.")`,
    ],
    java: [
      `(method_invocation name: (_) @_name
        arguments: (argument_list . (decimal_integer_literal) @match.subject .)) @match
        (#eq? @_name "sleep")`,
    ],
  },
});
