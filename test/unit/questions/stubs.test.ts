import { describe, expect, it } from 'vitest';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { callsIn } from '../../../src/core/questions/call-sites';
import { blockAt } from '../../../src/core/reading/attention';
import { eachLine } from '../../../src/core/text/line-range';
import { ANALYSES } from '../../../src/system/syntax/analyses';
import { NEW_READER, open, wholeOf } from './asking';

const PYTHON = `class Parameter:
    @t.overload
    def get(self, a: int) -> int: ...
    @t.overload
    def get(self, a: str) -> str:
        pass
    def get(self, a):
        with self._lock:
            return load(a)
    def show(self):
        return self.get(1)
`;
const FUNCTION = `export function get(a: number): number;
export function get(
  a: string,
): string;
export function get(a) {
  try { return load(a); } catch { return null; }
}
`;
const METHOD = `class Parameter {
  get(a: number): number;
  get(a: string): string;
  get(a) {
    try { return load(a); } catch { return null; }
  }
}
`;

describe('a stub', () => {
  it.each([
    ['a.py', PYTHON, { start: 2, end: 6 }, { start: 7, end: 9 }],
    ['a.ts', FUNCTION, { start: 1, end: 4 }, { start: 5, end: 7 }],
    ['b.ts', METHOD, { start: 2, end: 3 }, { start: 4, end: 6 }],
  ])('under the cursor stands for its implementation in %s', async (path, text, stubs, implementation) => {
    const file = await open(path, text);
    const expected = questionsFor(file, implementation, NEW_READER);
    expect(expected.find(({ kind }) => kind === 'explain')?.range).toEqual(implementation);
    for (const line of eachLine(stubs)) {
      expect(questionsFor(file, blockAt(file.outline, line), NEW_READER)).toEqual(expected);
    }
  });

  it('does not narrow a selection that goes on to other code', async () => {
    const file = await open('a.py', PYTHON);
    const selection = { start: 2, end: 11 };
    expect(ANALYSES.explain(file, selection, 'en').range).toEqual(selection);
  });

  it('is not what a call reaches', async () => {
    const file = await open('a.py', PYTHON);
    expect(callsIn(file, wholeOf(file)).at(-1)?.target?.range).toEqual({ start: 7, end: 9 });
  });

  it('with no implementation is asked what it promises, and is not recalled', async () => {
    const file = await open('a.pyi', 'def get(a: int) -> int:\n    ...\n');
    expect(ANALYSES.explain(file, wholeOf(file), 'en').text).toMatch(/^`get` is only declared here\./);
    expect(ANALYSES.recall(file, 2, 'steps', 'en')).toBeUndefined();
  });
});
