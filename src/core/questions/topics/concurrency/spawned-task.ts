import { patternTopic } from '../pattern-topic';

export const spawnedTask = patternTopic({
  id: 'concurrency.spawned-task',
  finds: 'A task, thread or goroutine that is started.',
  why: "Its end and its failure are no longer its starter's.",
  tier: 'policy',
  keyPrefix: 'spawn',
  en: {
    ask: '{fn} sets {subject} up to run concurrently. Who waits for it, and where does a failure in it end up?',
    anonymous: '{fn} starts a goroutine. What ends it, and what does it share with the code that started it?',
    hint: 'Follow what happens next on both sides.',
  },
  zh: {
    ask: '{fn} 安排 {subject} 并发运行。谁来等它结束？它出了错，错误最终到哪里？',
    anonymous: '{fn} 启动了一个 goroutine。它靠什么结束？它和启动方共享了什么？',
    hint: '分别跟踪两边接下来发生的事。',
  },
  examples: { python: 'Thread(target=self.run)', go: 'func start() { go serve(); go func() { poll() }() }' },
  patterns: {
    python: [
      `(call function: (attribute attribute: (_) @_name)
        arguments: (argument_list . [(call function: (_) @match.subject) (identifier) @match.subject])) @match
        (#any-of? @_name "create_task" "ensure_future")`,
      `(call function: (_) @_name
        arguments: (argument_list (keyword_argument name: (_) @_key value: [(identifier) (attribute)] @match.subject))) @match
        (#eq? @_key "target") (#match? @_name "(Thread|Process)$")`,
    ],
    go: [
      `(go_statement (call_expression function: [(identifier) (selector_expression)] @match.subject)) @match`,
      `(go_statement (call_expression function: (func_literal))) @match`,
    ],
  },
  refine: (_, { subject }) => ({ variant: subject ? undefined : 'anonymous' }),
});
