import { patternTopic } from '../pattern-topic';

export const offloadedWork = patternTopic({
  id: 'concurrency.offloaded-work',
  finds: 'Work that is handed to a thread or an executor.',
  why: 'It would hold something up if it ran in place.',
  tier: 'policy',
  keyPrefix: 'offload',
  en: {
    ask: '{fn} hands work to {subject} to run elsewhere. Why not run it in place, and what does the work share with its caller?',
    hint: 'Think about how long it takes, and who is held up meanwhile.',
  },
  zh: {
    ask: '{fn} 通过 {subject} 把工作交到别处执行。为什么不就地执行？这份工作和调用方共享了什么？',
    hint: '想想它要花多久，这期间谁会被卡住。',
  },
  examples: {
    python: 'await asyncio.to_thread(load)',
    java: 'class A { void start() { executor.submit(job); } }',
    rust: 'fn start() { thread::spawn(|| run()); }',
  },
  nearMisses: {
    java: 'class A { void send() { form.submit(job); } }',
  },
  patterns: {
    python: [
      `(call function: (attribute attribute: (_) @match.subject)) @match
        (#any-of? @match.subject "to_thread" "run_in_executor")`,
    ],
    java: [
      `(method_invocation object: (_) @match.subject name: (_) @_name) @match
        (#any-of? @_name "submit" "execute") (#match? @match.subject "([eE]xecutor|[pP]ool)")`,
    ],
    rust: [
      String.raw`(call_expression function: (_) @match.subject
        arguments: (arguments [(closure_expression) (async_block)])) @match
        (#match? @match.subject "\\bspawn(_blocking)?$")`,
    ],
  },
});
