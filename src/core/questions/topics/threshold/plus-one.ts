import { briefly } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import { usesOf } from '../../code/variables';
import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const plusOne = patternTopic({
  id: 'threshold.plus-one',
  finds: 'A `+ 1` or `- 1` at one end of a slice.',
  why: 'Slices are where code is off by one.',
  tier: 'detail',
  isPlainWhenShort: true,
  keyPrefix: 'plus-one',
  en: {
    ask: '{fn} has {code}. Work through a small example without the {operand}: what would come out differently?',
    hint: 'Write out a short value, and mark each position on it.',
  },
  zh: {
    ask: '{fn} 里有 {code}。去掉其中的 {operand}，用一个小例子推演一遍：结果会有什么不同？',
    hint: '写出一个简短的值，把每个位置标出来。',
  },
  examples: {
    python: 'def tail(text, at): return text[at + 1:]',
    go: 'func tail() string { return text[at+1:] }',
    rust: 'fn tail() { show(&text[at + 1..]); }',
  },
  patterns: {
    python: [
      `(subscript subscript: (slice (binary_operator left: (_) @match.subject operator: ["+" "-"]
        right: (integer) @match.other))) @match (#eq? @match.other "1")`,
    ],
    go: [
      `(slice_expression (binary_expression left: (_) @match.subject operator: ["+" "-"]
        right: (int_literal) @match.other)) @match (#eq? @match.other "1")`,
    ],
    rust: [
      `(index_expression (range_expression (binary_expression left: (_) @match.subject operator: ["+" "-"]
        right: (integer_literal) @match.other))) @match (#eq? @match.other "1")`,
    ],
  },
  refine: ({ code }, { site, subject }) => {
    const [text, scope] = [briefly(code, site), scopeOf(code, site)];
    if (text === undefined || !scope || !site.subject || !site.other || NAMES.count.isIn(text))
      return undefined;
    const operand = code.inline({ from: site.subject.to, to: site.other.to }).trim();
    // `text[at:at + 1]` is one item, and beside `text[:at]` the slice plainly steps over one.
    const isPlain = usesOf(code, subject, site).length > 1 || code.source(scope).includes(`:${subject}]`);
    if (isPlain || text.split(operand).length > 2) return undefined;
    const storedIdentities = (): string[][] => [[code.inline(code.around(site, 'assign') ?? site)]];
    return { identity: [text], storedIdentities, slots: { code: text, operand } };
  },
});
