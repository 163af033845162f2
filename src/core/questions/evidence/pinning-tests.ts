import { basename } from 'node:path/posix';
import { isTestCode, unitOf, type Definition } from '../../project/indexed-file';
import { TestCases, type TestCase } from '../../project/test-cases';
import { groupBy } from '../../group-by';
import { lengthOf, type LineRange } from '../../text/line-range';
import { endsInString } from '../../text/lines';
import type { ProjectView } from '../code/analyzed-file';
import { ASSERTION } from '../code/test-scenario';
import { sharedStems, stemsOf } from '../code/words';
import type { Clues } from './clues';
import { quoteLines, type Quotation } from './quotations';

/** What speaks for a test. A name or a word counts by how few tests have it, up to this much. */
const WEIGHT = {
  message: 7,
  sameCommit: 5,
  name: 2.5,
  stemInTitle: 2,
  calls: [3, 2, 1, 0, 0, 0, 0],
  sameFileName: 1,
};
/** Only so many names, and so many words, count for one test. Otherwise long code would match every long test. */
const MOST_COUNTED = 2;
/** A call of the function alone is never enough: the test must also share something with these very lines. */
const ENOUGH = { forLines: 8, forFunction: 7 };
/** Text that more tests have says little of any of them. A line that a commit added may be in an older test too. */
const RARE = { message: 6, sameCommit: 1 };
const MOST_TESTS = 6;
const MOST_CALLERS_FOLLOWED = 12;
const QUOTED_LINES = 20;

/** A row of a table holds an input with what is expected of it. */
const TABLE_ROW = /^\s*(?:pytest\.param)?[({[].*,.*[)}\]],?$/;

/** One thing that a test shares with the lines, and the offset where it does. */
interface Shared {
  readonly test: TestCase;
  readonly sort: keyof typeof WEIGHT;
  readonly weight: number;
  readonly at?: number;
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
  isWholeFunction: boolean,
): Quotation[] {
  const tests = TestCases.of(project.graph.files, project.own);
  const rarity = (having: number): number =>
    Math.max(0, 1 - Math.log(having) / Math.log(Math.max(tests.count, 50) / 2));
  const having = (sort: 'message' | 'sameCommit' | 'name', text: string): Shared[] => {
    const found = tests.containing(text);
    const weight = WEIGHT[sort] * (sort === 'name' ? rarity(found.size) : Number(found.size <= RARE[sort]));
    return weight > 0 ? Array.from(found, ([test, at]) => ({ test, sort, weight, at })) : [];
  };
  const titled = (stem: string): Shared[] =>
    tests.namedWith(stem).map((test, _, all) => ({
      test,
      sort: 'stemInTitle',
      weight: WEIGHT.stemInTitle * rarity(all.length),
    }));
  const shared = [
    ...clues.messages.flatMap((text) => having('message', text)),
    ...addedWithThem.flatMap((text) => having('sameCommit', text)),
    ...clues.names.filter((name) => name !== fn?.name).flatMap((name) => having('name', name)),
    ...[...new Set([...clues.stems, ...stemsOf(fn?.name ?? '')])].flatMap(titled),
  ];
  const reaching =
    fn &&
    project.graph.files.table(`tests reaching ${fn.file.path} ${fn.from}`, () =>
      testsReaching(project, tests, fn),
    );
  const scored = Array.from(
    groupBy(
      shared.sort((a, b) => b.weight - a.weight),
      ({ test }) => test,
    ),
    ([test, all]) => {
      const counted = [...groupBy(all, ({ sort }) => sort)].flatMap(([sort, each]) =>
        each.slice(0, sort === 'name' || sort === 'stemInTitle' ? MOST_COUNTED : 1),
      );
      const call = reaching?.get(test);
      const isBeside =
        sharedStems(basename(test.file.path), `${basename(project.own.path)} ${fn?.name ?? ''}`) > 0;
      const nearness = (WEIGHT.calls[call?.hops ?? -1] ?? 0) + (isBeside ? WEIGHT.sameFileName : 0);
      // Names and words are shared by chance too, unless the test is seen to get here.
      const isLikely =
        call !== undefined || all.some(({ sort }) => sort === 'message' || sort === 'sameCommit');
      const score = isLikely ? counted.reduce((sum, { weight }) => sum + weight, nearness) : 0;
      return { test, score, at: all.find(({ at }) => at)?.at ?? call?.at, call };
    },
  );
  return scored
    .filter(({ score }) => score >= (isWholeFunction ? ENOUGH.forFunction : ENOUGH.forLines))
    .sort((a, b) => b.score - a.score || a.test.to - a.test.from - (b.test.to - b.test.from))
    .slice(0, MOST_TESTS)
    .flatMap(({ test, at, call }) => {
      // What a long test shares may be in its set-up, far from all that it expects.
      const quoted = quoteTest(test, at);
      return quoted.length === 0 && call ? quoteTest(test, call.at) : quoted;
    });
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
    const last = Math.min(whole.end, end + (isRow ? QUOTED_LINES / 2 : 3), anchor + QUOTED_LINES - 1);
    while (end < last && (isRow || lineAt(end + 1) !== '')) end++;
    let start = Math.max(whole.start, end - QUOTED_LINES + 1);
    while (start < anchor && endsInString(file.text.slice(test.from, file.offsetOf(start)))) start++;
    for (let line = end; line < start + QUOTED_LINES && line <= whole.end; line++)
      if (ASSERTION.test(lineAt(line))) end = line;
    range = { start, end };
  }
  const quotation = { ...quoteLines('test', file, range, whole.end), holder: test.name };
  const has = (form: RegExp): boolean => quotation.text.split('\n').some((line) => form.test(line));
  // A loop without the table that it goes through shows no input.
  return has(TABLE_ROW) || (has(ASSERTION) && (range === whole || !has(/^\s*for\b/))) ? [quotation] : [];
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
