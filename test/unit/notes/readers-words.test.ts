import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { paragraphs } from '../../../src/core/notes/markdown-escaping';
import { withoutBackticks } from '../../../src/core/text/display-text';

it.each([
  ['It calls __init__, then a[0] and *args.', 'It calls `__init__`, then `a[0]` and `*args`.'],
  ['It gives [None, None, None].', 'It gives `[None, None, None]`.'],
  ['因为__init__先运行', '因为`__init__`先运行'],
  ['if a < b && c * 2 >= d', 'if a < b && c * 2 >= d'],
  ['one\ntwo', 'one  \ntwo'],
])('writes %j without a backslash', (typed, written) => expect(paragraphs(typed)).toBe(written));

it('renders any line as the text that was typed, and as nothing else', () => {
  const markdown = new MarkdownIt({ html: true });
  const piece = fc.constantFrom(
    ...'a 1 中 _ __ * ** ` < > <b> & &amp; [ ] (x) ! \\ # - ~~ | $ . :'.split(' '),
    ' ',
    ' ',
  );
  const line = fc.array(piece, { maxLength: 10 }).map((pieces) => `${pieces.join('').trim()}x`);
  fc.assert(
    fc.property(line, (typed) => {
      fc.pre(!/^(```|~~~)/.test(typed));
      const [open, { children }] = markdown.parse(paragraphs(typed), {});
      expect([open.type, children!.filter(({ type }) => type !== 'text' && type !== 'code_inline')]).toEqual([
        'paragraph_open',
        [],
      ]);
      const dense = (text: string) => text.replaceAll(' ', '');
      expect(dense(children!.map(({ content }) => content).join(''))).toBe(dense(withoutBackticks(typed)));
    }),
    { numRuns: 3000, seed: 1 },
  );
});
