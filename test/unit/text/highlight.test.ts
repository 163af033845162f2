import fc from 'fast-check';
import { expect, it } from 'vitest';
import { highlightLines } from '../../../src/webview/why/highlight';

it.each(['a.py', 'a.ipynb', 'a.ts', 'a.vue', 'a.go', 'A.java', 'a.rs', 'a.h', 'a.cc'])(
  'finds the keyword in %s',
  (path) => {
    expect(highlightLines('return x', ['notes.md', path])[0][0]).toEqual({
      text: 'return',
      kind: 'hljs-keyword',
    });
  },
);

it('keeps every character on its line, in any language or none', () => {
  const code = fc
    .array(fc.constantFrom('"""', '\n', '<b>', '&', '# ', 'def ', '`${', '}', '中', '/*'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(code, fc.constantFrom('a.py', 'a.ts', 'a.txt'), (text, path) => {
      expect(highlightLines(text, [path]).map((line) => line.map((token) => token.text).join(''))).toEqual(
        text.split('\n'),
      );
    }),
  );
});
