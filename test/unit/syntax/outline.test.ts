import { describe, expect, it } from 'vitest';
import { formatRange } from '../../../src/core/text/line-range';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

const syntax = createTreeSitterSyntax();

/** Each symbol as "kind name lines /last line of the signature". */
async function outlined(path: string, text: string): Promise<string[]> {
  const outline = await syntax.outline(path, text);
  expect((await syntax.facts(path, text)).outline).toEqual(outline);
  return outline.map(
    ({ kind, qualifiedName, range, signatureEnd }) =>
      `${kind} ${qualifiedName} ${formatRange(range)} /${signatureEnd}`,
  );
}

describe('an outline', () => {
  it.each([
    [
      'a.py',
      'class A:\n    @cache\n    def f(\n        self,\n    ):\n        # Why.\n        def g(): pass\n\nx = 1\n',
      ['type A 1-7 /1', 'function A.f 2-7 /5', 'function A.f.g 7 /7'],
    ],
    [
      'a.ts',
      '@Dec()\nexport class A {\n  @traced\n  f() {\n  }\n  g = () =>\n    1;\n}\ninterface I { h(): void }\n',
      ['type A 1-8 /2', 'function A.f 3-5 /4', 'function A.g 6-7 /6', 'type I 9 /9'],
    ],
    ['a.tsx', 'const Row = memo(() => {\n  return <b onClick={() => 1} />;\n});\n', ['function Row 1-3 /1']],
    [
      'a.js',
      'exports.f = function () {\n  return <b />;\n};\nfunction* g() {}\n',
      ['function f 1-3 /1', 'function g 4 /4'],
    ],
    [
      'a.go',
      'package a\ntype S struct {\n}\nfunc (s *S[K]) F() {\n}\nfunc G() {}\n',
      ['type S 2-3 /2', 'function S.F 4-5 /4', 'function G 6 /6'],
    ],
    [
      'A.java',
      'class A {\n  A() {}\n  @Override\n  void f()\n  {\n  }\n  abstract void g();\n}\n',
      ['type A 1-8 /1', 'function A.A 2 /2', 'function A.f 3-6 /5'],
    ],
    [
      'a.rs',
      '#[derive(Debug)]\nenum E { A }\nimpl<T> Show for S<T> {\n    #[inline]\n    fn f() {\n    }\n}\n',
      ['type E 1-2 /2', 'type S 3-7 /3', 'function S.f 4-6 /5'],
    ],
  ])('of %s holds its functions and types, decorators included', async (path, text, expected) => {
    expect(await outlined(path, text)).toEqual(expected);
  });

  it('is the same with Windows line ends, a byte-order mark and characters beyond the basic plane', async () => {
    expect(await outlined('A.PY', '\uFEFFx = "😀"\r\ndef 读取():\r\n    pass\r\n')).toEqual([
      'function 读取 2-3 /2',
    ]);
  });

  it('keeps the functions around a syntax error', async () => {
    const names = await outlined('a.ts', 'function f() {}\nfunction g() { if (a b) }\nfunction h() {}\n');
    expect(names).toEqual(['function f 1 /1', 'function g 2 /2', 'function h 3 /3']);
  });

  it('is empty without a grammar', async () => {
    expect(syntax.hasGrammar('py/notes.md')).toBe(false);
    expect(await outlined('py/notes.md', 'def f(): pass\n')).toEqual([]);
  });
});

it('reads on past generic call signatures that no semicolon parts', async () => {
  const signature = '  <Key extends keyof Rows>(\n    key: Key,\n  ): Rows[Key] & Typed<Key, "row">\n';
  const text = `interface Get {\n${signature.repeat(4)}}\nclass Store {\n  load() {\n    if (ready) {}\n  }\n}\n`;
  const outline = await syntax.outline('a.ts', text);
  expect(outline.map(({ qualifiedName }) => qualifiedName)).toEqual(['Get', 'Store', 'Store.load']);
});
