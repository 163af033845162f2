import { commentsOn } from '../../code/comments';
import { statementAt } from '../../code/control-flow';
import { patternTopic } from '../pattern-topic';

export const unsafeCode = patternTopic({
  id: 'idiom.unsafe-code',
  finds: "An `unsafe` block, or a call into Go's `unsafe`.",
  why: 'The compiler no longer checks what makes it sound.',
  tier: 'policy',
  keyPrefix: 'unsafe',
  en: {
    ask: '{fn} has an `unsafe` block. What must be true for it to be sound, and which code makes sure of that?',
    call: '{fn} uses {subject}. What must be true of that memory for this to be sound, and what would break it?',
    hint: 'Look up the conditions of each unsafe operation in it.',
  },
  zh: {
    ask: '{fn} 里有一个 `unsafe` 块。必须满足什么条件它才可靠？由哪些代码来保证？',
    call: '{fn} 使用了 {subject}。这块内存必须满足什么条件，这样做才安全？什么情况会破坏这个条件？',
    hint: '查一查其中每个不安全操作的前提条件。',
  },
  examples: { go: 'var view = unsafe.Pointer(&header)', rust: 'fn first() { unsafe { peek() }; }' },
  nearMisses: { go: 'var size = unsafe.Sizeof(header)' },
  patterns: {
    rust: [`(unsafe_block) @match`],
    go: [
      `(call_expression function:
        (selector_expression operand: (identifier) @_package) @match.subject) @match
        (#eq? @_package "unsafe") (#not-match? @match.subject "of$")`,
    ],
  },
  refine: (file, { site, subject }) => ({
    variant: subject ? 'call' : undefined,
    obviousWhen: {
      'a comment has made the case':
        commentsOn(file, statementAt(file.code, site)?.statement ?? site).length > 0,
    },
  }),
});
