import { patternTopic } from '../pattern-topic';

export const hookDependencies = patternTopic({
  id: 'idiom.hook-dependencies',
  finds: 'The list of dependencies of a React hook.',
  why: 'A value that is left out goes stale.',
  tier: 'minor',
  keyPrefix: 'dependencies',
  en: {
    ask: '{fn} gives {subject} the dependencies {other}. When does it run again, and could it see a stale value?',
    hint: 'List everything that the callback reads.',
  },
  zh: {
    ask: '{fn} 给 {subject} 的依赖是 {other}。它什么时候会重新执行？会不会读到过期的值？',
    hint: '列出回调里读取的所有东西。',
  },
  examples: {
    typescript: 'useEffect(load, [id]);',
  },
  patterns: {
    typescript: [
      `(call_expression function: (identifier) @match.subject
        arguments: (arguments (_) . (array) @match.other)) @match
        (#match? @match.subject "^use(Effect|LayoutEffect|Memo|Callback)$")`,
    ],
  },
});
