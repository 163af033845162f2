import { patternTopic } from '../pattern-topic';

export const reactRef = patternTopic({
  id: 'idiom.react-ref',
  finds: '`useRef`.',
  why: 'It holds a value that outlasts a render, and causes none.',
  tier: 'detail',
  keyPrefix: 'ref',
  en: {
    ask: '{fn} keeps {subject} in a ref. What would be different if it were state, or a plain variable?',
    hint: 'Think about what a render resets, and what causes one.',
  },
  zh: {
    ask: '{fn} 把 {subject} 放在 ref 里。换成 state 或普通变量会有什么不同？',
    hint: '想想渲染会重置什么，又是什么触发渲染。',
  },
  examples: {
    typescript: 'const last = useRef(0);',
  },
  patterns: {
    typescript: [
      `(variable_declarator name: (identifier) @match.subject value: (call_expression function: (identifier) @_name)) @match
        (#eq? @_name "useRef")`,
    ],
  },
});
