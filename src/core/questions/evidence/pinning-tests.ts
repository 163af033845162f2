import { isTestCode, unitOf, type Definition } from '../../project/indexed-file';
import { TestCases, type TestCase } from '../../project/test-cases';
import { groupBy } from '../../group-by';
import { lengthOf, type LineRange } from '../../text/line-range';
import type { ProjectView } from '../code/analyzed-file';
import { stemsOf } from '../code/words';
import type { Clues } from './clues';
import { quoteLines, type Quotation } from './quotations';

/** What speaks for a test. A word or a name counts by how few tests have it, up to this much. */
const WEIGHT = { message: 7, sameCommit: 5, name: 2.5, stemInTitle: 2, calls: [3, 2, 1], sameFileName: 1 };
/** A call of the function alone is never enough: the test must also share something with these very lines. */
const ENOUGH = 7;
/** Text that more tests have than this says little of any of them. */
const RARE = 6;
const MOST_CALLERS_FOLLOWED = 30;
const QUOTED_LINES = 18;

export const ASSERTION =
  /\b(?:assert\w*|expect|raises|warns|require\.\w+|t\.(?:Error|Fatal)\w*|should)\b|\/\/ Output:/;
/** A row of a table holds an input with what is expected of it. */
const TABLE_ROW = /^\s*(?:pytest\.param)?[({[].*,.*[)}\]],?$/;

interface Case {
  score: number;
  /** The offset of its weightiest clue. */
  anchor?: { readonly at: number; readonly weight: number };
}

/**
 * The tests that are about the lines, best first. No test is run, so a test counts by what it shares with the lines:
 * their message, their commit, their rare names. `addedWithThem` are the lines that their commit added to tests.
 */
export function quotePinningTests(
  project: ProjectView,
  fn: Definition | undefined,
  clues: Clues,
  addedWithThem: readonly string[],
): Quotation[] {
  const tests = TestCases.of(project.graph.files, project.own);
  const cases = new Map<TestCase, Case>();
  const add = (test: TestCase, weight: number, at?: number): void => {
    const known = cases.get(test) ?? { score: 0 };
    known.score += weight;
    if (at !== undefined && weight > (known.anchor?.weight ?? 0)) known.anchor = { at, weight };
    cases.set(test, known);
  };
  const rarity = (having: number): number =>
    Math.max(0, 1 - Math.log(having) / Math.log(Math.max(tests.count, 50) / 2));
  const addOnce = (texts: readonly string[], weight: number): void => {
    const found = texts.map((text) => tests.containing(text)).filter(({ size }) => size <= RARE);
    for (const [test, at] of new Map(found.flatMap((each) => [...each]).reverse())) add(test, weight, at);
  };

  addOnce(clues.messages, WEIGHT.message);
  addOnce(addedWithThem, WEIGHT.sameCommit);
  for (const name of clues.names.filter((each) => each !== fn?.name)) {
    const found = tests.containing(name);
    for (const [test, at] of found) add(test, WEIGHT.name * rarity(found.size), at);
  }
  for (const stem of clues.stems) {
    const found = tests.namedWith(stem);
    for (const test of found) add(test, WEIGHT.stemInTitle * rarity(found.length));
  }
  const reaching = fn ? testsReaching(project, tests, fn) : new Map<TestCase, never>();
  const fileStems = stemsOf(project.own.path.replace(/.*\//, ''));
  for (const [test, known] of cases) {
    const { hops = Infinity, at } = reaching.get(test) ?? {};
    known.score += WEIGHT.calls[hops] ?? 0;
    known.anchor ??= at === undefined ? undefined : { at, weight: 0 };
    if ([...stemsOf(test.file.path.replace(/.*\//, ''))].some((stem) => fileStems.has(stem)))
      known.score += WEIGHT.sameFileName;
  }
  return [...cases]
    .filter(([, { score }]) => score >= ENOUGH)
    .sort(([a, first], [b, second]) => second.score - first.score || a.to - a.from - (b.to - b.from))
    .slice(0, RARE)
    .flatMap(([test, { anchor }]) => quoteTest(test, anchor?.at));
}

/** The whole of a short test. Of a long one, the lines around the offset, if they show what is expected. */
export function quoteTest(test: TestCase, at = test.from): Quotation[] {
  const { file } = test;
  const whole = { start: file.lineOf(test.from), end: file.lineOf(test.to - 1) };
  const lineAt = (line: number): string =>
    file.text.slice(file.offsetOf(line), file.offsetOf(line + 1)).trimEnd();
  const anchor = file.lineOf(at);
  let range: LineRange = whole;
  if (lengthOf(whole) > QUOTED_LINES) {
    let end = anchor;
    const isRow = TABLE_ROW.test(lineAt(anchor));
    while (!isRow && end < whole.end && !ASSERTION.test(lineAt(end))) end++;
    if (end - anchor >= QUOTED_LINES) return [];
    const last = Math.min(whole.end, end + 3, anchor + QUOTED_LINES - 1);
    while (end < last && lineAt(end + 1) !== '') end++;
    range = { start: Math.max(whole.start, end - QUOTED_LINES + 1), end };
  }
  const quotation = { ...quoteLines('test', file, range), holder: test.name };
  return quotation.text.split('\n').some((line) => ASSERTION.test(line) || TABLE_ROW.test(line))
    ? [quotation]
    : [];
}

/** The tests that call the function, with how many other functions lie between, and the offset of their call. */
function testsReaching(
  { graph }: ProjectView,
  tests: TestCases,
  fn: Definition,
): Map<TestCase, { hops: number; at: number }> {
  const reaching = new Map<TestCase, { hops: number; at: number }>();
  const seen = new Set<Definition>();
  let level = [unitOf(fn)];
  for (let hops = 0; hops < WEIGHT.calls.length; hops++) {
    const named = level
      .flatMap((each) => [each, ...graph.basesOf(each).map(({ base }) => base)])
      .filter((each) => !seen.has(each));
    for (const each of named) seen.add(each);
    const links = named.flatMap((each) => graph.linksTo(each));
    const byTest = groupBy(links, ({ file, call }) => tests.around(file, call));
    for (const [test, [{ name }]] of byTest)
      if (test && !reaching.has(test)) reaching.set(test, { hops, at: name.from });
    const callers = (byTest.get(undefined) ?? []).flatMap(({ caller }) => (caller ? unitOf(caller) : []));
    level = [...new Set(callers)]
      .sort((a, b) => Number(isTestCode(b)) - Number(isTestCode(a)))
      .slice(0, MOST_CALLERS_FOLLOWED);
  }
  return reaching;
}
