/** A project that repeats one thing many times. `textOf` gives it as a drawing. */
export interface LongChain {
  readonly name: string;
  readonly length: number;
  readonly textOf: (length: number) => string;
}

/** In the line, `#` stands for its number and `^` for the one before. */
function repeat(length: number, line: string): string {
  return Array.from({ length }, (_, at) => line.replaceAll('#', `${at + 1}`).replaceAll('^', `${at}`)).join(
    '\n',
  );
}

const ROW = '--- a.py\nclass Row:\n  def next(self) -> "Row": pass\n';

// prettier-ignore
export const LONG_CHAINS: readonly LongChain[] = [
  { name: 'chained methods', length: 450, textOf: (n) => `${ROW}(Row()\n${repeat(n, '.next()')})` },
  { name: 'assignments to one variable', length: 3000, textOf: (n) => `${ROW}a = Row()\n${repeat(n, 'a = a.next()')}` },
  { name: 'variables that lead backwards', length: 3000, textOf: (n) => `${ROW}def f(): a${n}.next()\na0 = Row()\n${repeat(n, 'a# = a^')}\na1.next()` },
  { name: 'writes to one field', length: 2000, textOf: (n) => `${ROW}  def f(self):\n${repeat(n, '    self.a = Row()\n    self.a.next()')}` },
  { name: 'subclasses', length: 2000, textOf: (n) => `${ROW}def f(): C${n}().next()\nC0 = Row\n${repeat(n, 'class C#(C^): pass')}\nC1().next()` },
  { name: 'functions that return the next', length: 3000, textOf: (n) => `${ROW}def g(): f${n}().next()\ndef f0(): return Row()\n${repeat(n, 'def f#(): return f^()')}` },
  { name: 'nested functions', length: 450, textOf: (n) => `--- a.ts\nfunction f0() {}\n${repeat(n, 'function f#() { f^(); f0();')}${'}'.repeat(n)}` },
  { name: 'modules that each pass on the one before twice', length: 500, textOf: (n) => `--- main.ts\nimport { f, g } from './m${n}'; f(); g();\n--- m0.ts\nexport function f() {}\n${repeat(n, "--- m#.ts\nexport * from './m^';\nexport * from './m^.js';")}` },
];
