import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { OutlineSymbol } from '../../../src/core/outline/outline';
import { rangeNamed } from '../../../src/core/places/range-of-symbol';
import { parsePlace } from '../../../src/core/places/parse-place';
import { Refusal } from '../../../src/core/refusal';
import { formatRange } from '../../../src/core/text/line-range';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

describe('a typed place', () => {
  it.each([
    'a.py:10-20',
    'a.py#L10-L20',
    'a.py#L10-20',
    'a.py:L10-L20',
    'a.py#L10C3-L20C9',
    'a.py：10-20',
    'a.py：１０－２０',
    'a.py:10–20',
    'a.py:10~20',
    'a.py:10..20',
    ' a.py: 10 - 20 ',
  ])('is lines 10 to 20 in %j', (typed) => {
    expect(parsePlace(typed)).toEqual({ kind: 'range', file: 'a.py', range: { start: 10, end: 20 } });
  });

  it.each([
    ['a.py:L10', 'a.py'],
    ['a.py#L10', 'a.py'],
    ['a.py:10:7', 'a.py'],
    ['a.py:10:', 'a.py'],
    ['.\\src\\a.py:10', '.\\src\\a.py'],
    ['C:\\work\\a.py:10', 'C:\\work\\a.py'],
    ['/work/c#/（旧）#1.py:10', '/work/c#/（旧）#1.py'],
    ['a:10', 'a'],
  ])('is line 10 in %j', (typed, file) => {
    expect(parsePlace(typed)).toEqual({ kind: 'line', file, line: 10 });
  });

  it.each(['a.py::Agent.reply', 'a.py::Agent::reply', 'a.py：：Agent.reply()'])(
    'is a method in %j',
    (typed) => {
      expect(parsePlace(typed)).toEqual({ kind: 'symbol', file: 'a.py', name: 'Agent.reply' });
    },
  );

  it.each(['a.py', 'C:\\a.py', 'issue#12.md', 'Program#.cs'])('is a whole file in %j', (file) => {
    expect(parsePlace(file)).toEqual({ kind: 'file', file });
  });

  it.each([
    ['a.py:0', 'lines count from 1'],
    ['a.py:20-10', 'ends before it starts'],
    ['a.py:10-', 'is not a place'],
    ['a.py:-3', 'is not a place'],
    ['a.py:1,5', 'is not a place'],
    ['a.py:1.5', 'is not a place'],
    ['a.py::', 'is not a place'],
    [':10', 'is not a place'],
  ])('is refused by name in %j', (typed, cause) => {
    expect(() => parsePlace(typed)).toThrow(new RegExp(`^${typed}.*${cause}`));
  });

  it('is, whatever is typed, refused or a file with lines in order', () => {
    const pieces = fc.constantFrom(...'a.py : :: ： # L C - – 0 7 12 １ / \\ .. 名'.split(' '), ' ');
    const typed = fc.oneof(
      fc.array(pieces).map((each) => `a${each.join('')}`),
      fc.string({ unit: 'binary' }),
    );
    const kinds = new Set<string>();
    const holds = (text: string) => {
      try {
        const place = parsePlace(text);
        kinds.add(place.kind);
        if (place.kind === 'line' && !(place.line >= 1)) return false;
        if (place.kind === 'range' && !(place.range.start >= 1 && place.range.start <= place.range.end))
          return false;
        return place.file !== '' && text.includes(place.file);
      } catch (error) {
        return error instanceof Refusal;
      }
    };
    fc.assert(fc.property(typed, holds), { seed: 11, numRuns: 40_000 });
    expect([...kinds].sort()).toEqual(['file', 'line', 'range', 'symbol']);
  });
});

describe('a name in a file', () => {
  const symbol = (qualifiedName: string, start: number, end: number): OutlineSymbol => ({
    kind: 'function',
    name: qualifiedName.split('.').at(-1)!,
    qualifiedName,
    range: { start, end },
    signatureEnd: start,
  });
  const outline = [
    symbol('A.get', 8, 9),
    symbol('A.put', 11, 12),
    symbol('B.put', 15, 16),
    symbol('get', 19, 20),
  ];

  it.each([
    ['B.put', 15, 16],
    ['get', 19, 20],
  ])('finds %s at %i-%i', (name, start, end) => {
    expect(rangeNamed(outline, name, 'a.py')).toEqual({ start, end });
  });

  it('lists the choices where it is ambiguous', () => {
    expect(() => rangeNamed(outline, 'put', 'a.py')).toThrow('A.put (11-12), B.put (15-16)');
  });

  it('lists only the first of very many choices', () => {
    const many = Array.from({ length: 500 }, (_, index) => symbol('e', index + 1, index + 1));
    expect(() => rangeNamed(many, 'e', 'a.js')).toThrow(/e \(11\), e \(12\), …\.$/);
  });

  const syntax = createTreeSitterSyntax();
  const named = async (path: string, text: string, name: string) =>
    formatRange(rangeNamed(await syntax.outline(path, text), name, path));

  // prettier-ignore
  it.each([
    ['a.py', 'class P:\n  @t.overload\n  def f(a: int): ...\n  @overload\n  def f(a: str): pass\n  def f(a):\n    g(a)', 'P.f', '6-7'],
    ['a.py', 'if TYPE_CHECKING:\n  def f(a: int): ...\ndef g(): pass\ndef f(a):\n  g(a)', 'f', '4-5'],
    ['a.py', 'class P(Protocol):\n  def f(a):\n    "Doc."\n    ...\nclass Q:\n  def f(a): g(a)', 'f', '6'],
    ['a.ts', 'function f(a: string): void;\nfunction f(a: number): void;\nfunction f(a) {\n}', 'f', '3-4'],
    ['a.rs', 'trait T { fn f(); }\nimpl T for S { fn f() {} }', 'f', '2'],
    ['a.rs', 'struct S {}\nimpl S {\n  fn f() {}\n}', 'S', '1-4'],
  ])('means the implementation in %s: %j', async (path, text, name, lines) => {
    expect(await named(path, text, name)).toBe(lines);
  });

  // prettier-ignore
  it.each([
    ['A.java', 'class A {\n  void f() { g(); }\n  void f(int a) { g(); }\n}', 'A.f (2), A.f (3)'],
    ['a.py', 'class A:\n  @property\n  def f(s): return 1\n  @f.setter\n  def f(s, a): g(a)', 'A.f (2-3), A.f (4-5)'],
    ['a.pyi', '@overload\ndef f(a: int): ...\n@overload\ndef f(a: str): ...', 'f (1-2), f (3-4)'],
    ['a.ts', 'class A {\n  get f() { return 1; }\n  set f(a) { g(a); }\n}', 'A.f (2), A.f (3)'],
    ['a.rs', '#[cfg(unix)]\nfn f() {}\n#[cfg(windows)]\nfn f() {}', 'f (1-2), f (3-4)'],
  ])('is refused with the choices in %s: %j', async (path, text, choices) => {
    await expect(named(path, text, 'f')).rejects.toThrow(choices);
  });
});
