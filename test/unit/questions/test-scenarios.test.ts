import { expect, it } from 'vitest';
import { openProject } from '../../../scripts/sweep/open-project';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { NEW_READER, symbolNamed } from './asking';

const SOURCES = {
  py: [
    'cut.py',
    'def cut(text):\n    if not text: return ""\n    if len(text) > 2: return text[:2]\n    return text\n',
    'test_cut.py',
    'from cut import cut\n',
  ],
  ts: [
    'cut.ts',
    'export function cut(text) {\n  if (!text) return "";\n  if (text.length > 2) return text.slice(0, 2);\n  return text;\n}\n',
    'cut.test.ts',
    "import { cut } from './cut';\n",
  ],
  go: [
    'cut.go',
    'package a\nfunc cut(text string) string {\n\tif text == "" {\n\t\treturn "-"\n\t}\n\tif len(text) > 2 {\n\t\treturn text[:2]\n\t}\n\treturn text\n}\n',
    'cut_test.go',
    'package a\n',
  ],
};

/** The code that the question shows of the test, or undefined if the test gives no question. */
async function shownOf(language: keyof typeof SOURCES, test: string) {
  const [path, source, testPath, imports] = SOURCES[language];
  const file = (
    await openProject(
      new Map([
        [path, source],
        [testPath, `${imports}${test}\n`],
      ]),
    )
  )(path);
  const question = questionsFor(file, symbolNamed(file, 'cut').range, NEW_READER).find(
    ({ topic }) => topic === 'across.expected-by-test',
  );
  if (question) expect(question.evidence.facts).toMatchObject([{ source: 'test', path: testPath }]);
  return question?.text
    .split('`')
    .filter((_, index) => index % 2 === 1)
    .slice(1)
    .join(' | ');
}

it.each([
  ['py', 'def test_cut():\n    assert cut("abc") == "ab"', 'cut("abc")'],
  [
    'py',
    'def test_cut():\n    other = 1\n    text = "abc"\n    short = cut(text)\n    assert short == "ab"',
    'text = "abc" | cut(text)',
  ],
  ['py', 'def test_cut():\n    with raises(TypeError):\n        cut(3)', 'cut(3)'],
  [
    'py',
    '@mark.parametrize(("text", "want"), [("a", "a"), ("abc", "ab")])\ndef test_cut(text, want):\n    assert cut(text) == want',
    'text = "abc" | cut(text)',
  ],
  [
    'ts',
    "it('cuts', () => {\n  const short = cut('abc');\n  expect(short.length).toBe(2);\n});",
    "const short = cut('abc') | short.length",
  ],
  ['go', 'func TestCut(t *testing.T) {\n\tassert.Equal(t, "ab", cut("abc"))\n}', 'cut("abc")'],
  [
    'go',
    'func TestCut(t *testing.T) {\n\tgot := cut("abc")\n\tif got != "ab" {\n\t\tt.Errorf("no")\n\t}\n}',
    'cut("abc")',
  ],
  [
    'py',
    'def test_cut():\n    inner = []\n    outer = [inner]\n    inner.append(1)\n    assert cut(outer) == [[1]]',
    'inner = [] | outer = [inner] | inner.append(1) | cut(outer)',
  ],
  [
    'go',
    'func TestCut(t *testing.T) {\n\tt.Setenv("WIDE", "1")\n\tassert.Equal(t, "abc", cut("abc"))\n}',
    't.Setenv("WIDE", "1") | cut("abc")',
  ],
] as const)('shows the input of a %s test, and never what it expects: %j', async (language, test, shown) => {
  expect(await shownOf(language, test)).toBe(shown);
});

it.each([
  ['a fixture', 'def test_cut(text):\n    assert cut(text + "c") == "ab"'],
  ['a constant of the file', 'TEXT = "ab"\ndef test_cut():\n    assert cut(TEXT + "c") == "ab"'],
  ['a loop', 'def test_cut():\n    for text in ["abc"]:\n        assert cut(text + "d") == "ab"'],
  ['no assertion', 'def test_cut():\n    cut("abc")'],
])('asks nothing where the test has %s', async (_, test) => {
  expect(await shownOf('py', test)).toBeUndefined();
});
