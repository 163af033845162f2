import { expect, it } from 'vitest';
import { codeToCompare, emptyFunction } from '../../../src/core/experiments/rewrite';
import { topFunctions } from '../../../src/core/outline/outline';
import { Project } from '../study/project';

it.each([
  ['a.py', 'class A:\n    def f(self,\n          b):\n        return b\n', 'def f(self,\n      b):\n    ', 3],
  ['a.go', 'package a\n\nfunc f(b int) int {\n\treturn b\n}\n', 'func f(b int) int {\n\t\n}', 2],
  ['a.ts', 'class A {\n  f(b) {\n    return b;\n  }\n}\n', 'f(b) {\n  \n}', 2],
  ['a.c', 'int f(int b)\n{\n    return b;\n}\n', 'int f(int b)\n{\n    \n}', 3],
])('a rewrite in %s starts from the signature, with none of the body', async (path, code, text, bodyLine) => {
  const study = await new Project({ [path]: code }, { git: false }).open();
  const source = await study.sources.get(path);
  const [symbol] = topFunctions(await study.outlines.of(source));
  expect(emptyFunction(source.lines, symbol)).toEqual({ text, bodyLine });
});

it('sets a rewrite beside the code without its docstring, unless the reader wrote one', async () => {
  const lines = ['def f(b):', '    """One.', '', '    Two."""', '', '    c = """kept"""', '    return b'];
  const study = await new Project({ 'a.py': lines.join('\n') }, { git: false }).open();
  const [symbol] = await study.outlines.of(await study.sources.get('a.py'));
  expect(codeToCompare(lines, symbol, 'return b')).toEqual([lines[0], ...lines.slice(5)]);
  expect(codeToCompare(lines, symbol, '"""Mine."""\nreturn b')).toEqual(lines);
});
