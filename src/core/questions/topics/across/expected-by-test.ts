import type { Link } from '../../../project/project-graph';
import { TestCases, type TestCase } from '../../../project/test-cases';
import type { ProjectView } from '../../code/analyzed-file';
import { statementAt } from '../../code/control-flow';
import { firstName, pathsIn } from '../../code/expressions';
import { isConstructor } from '../../code/function-roles';
import type { ParsedCode } from '../../code/parsed-code';
import { localKind } from '../../code/project-lookup';
import type { Span } from '../../code/syntax-facts';
import { mentions } from '../../code/variables';
import { ASSERTION, quoteTest } from '../../evidence/pinning-tests';
import { isQuotable, listOf } from '../../wording/phrase';
import { eachProjectFunction, hasWork } from '../shared/project-functions';
import type { Topic } from '../topic';

const MOST_CALLS_WEIGHED = 40;
const MOST_TEST_FILES = 2;
const MOST_STEPS = 3;

export const expectedByTest: Topic = {
  id: 'across.expected-by-test',
  finds: 'A function that a test calls with an input which it writes out.',
  why: 'Working out one real case shows whether the code was understood, and the test has the answer.',
  tier: 'detail',
  keyPrefix: 'expected-by-test',
  en: {
    ask: 'A test of {fn} runs {call}. Follow the code: what exactly comes of it, and which lines decide that?',
    after:
      'A test of {fn} runs {steps}, and then {call}. Follow the code: what exactly comes of it, and which lines decide that?',
    hint: 'Take the input through each condition in turn.',
  },
  zh: {
    ask: '{fn} 的一个测试运行了 {call}。顺着代码推一遍：确切的结果是什么？是哪几行决定的？',
    after: '{fn} 的一个测试先运行 {steps}，再运行 {call}。顺着代码推一遍：确切的结果是什么？是哪几行决定的？',
    hint: '带着这个输入，依次走过每个条件。',
  },
  examples: {
    rust: `
      fn pad(text: &str) -> String {
          if text.is_empty() { return blank(); }
          widen(text)
      }
      fn cut(text: &str) -> String {
          if text.is_empty() { return blank(); }
          narrow(text)
      }
      mod tests {
          #[test]
          fn pads() { let padded = pad("a"); assert_eq!(padded, " a"); }
          #[test]
          fn cuts() { let text = "abc"; let short = cut(text); assert_eq!(short, "a"); }
      }`,
  },
  find: eachProjectFunction(({ code }, { project, fn, definition, site }) => {
    const decides = (['if', 'loop', 'switch', 'ternary'] as const).some((role) => code.first(fn.body, role));
    if (!decides || isConstructor(definition) || !hasWork(project, definition)) return undefined;
    const tests = TestCases.of(project.graph.files, project.own);
    const links = project.graph
      .linksTo(definition)
      .filter(({ isCertain, file, call }) => isCertain && tests.around(file, call));
    const files = [...new Set(links.map(({ file }) => file))].slice(0, MOST_TEST_FILES);
    const cases = links
      .filter(({ file }) => files.includes(file))
      .slice(0, MOST_CALLS_WEIGHED)
      .flatMap((link) => {
        const test = tests.around(link.file, link.call);
        return (test && caseAt(project, link, test)) ?? [];
      });
    // Tests start with the plain case, and go on to the telling ones.
    const chosen = cases.findLast(({ steps }) => cases.every((other) => other.steps.length >= steps.length));
    if (!chosen) return undefined;
    const { call, steps, quoted } = chosen;
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { call, steps: steps.length > 0 ? listOf(steps) : undefined },
      variant: steps.length > 0 ? 'after' : undefined,
      evidence: () => quoted,
    };
  }),
};

/** The call with the statements that make its input, if those are few and an assertion has its outcome. */
function caseAt(
  project: ProjectView,
  link: Link,
  test: TestCase,
): { call: string; steps: string[]; quoted: ReturnType<typeof quoteTest> } | undefined {
  const { code } = project.analyzed(link.file);
  const { statement, before, after } = statementAt(code, link.call) ?? {};
  if (!statement || !before || !after || code.around(link.call, 'loop')) return undefined;
  const isAssertion = (span: Span): boolean => ASSERTION.test(code.source(span).split('\n', 1).join());
  const localsIn = (span: Span): string[] =>
    pathsIn(code, span)
      .filter((path) => code.around(path, 'entry')?.key.from !== path.from)
      .map((path) => firstName(code.source(path)))
      .filter((name) => localKind(link.file, name, span));

  const assign = code.around(link.call, 'assign');
  const results = assign?.value?.to === link.call.to ? namesSetBy(code, assign) : [];
  const isChecked =
    isAssertion(statement) ||
    after.slice(0, 2).some((next) => isAssertion(next) && results.some((name) => mentions(code, next, name)));
  if (!isChecked) return undefined;

  const needed = new Set(localsIn(link.call));
  const steps: Span[] = [];
  for (const earlier of before.toReversed()) {
    if (isAssertion(earlier) || ![...needed].some((name) => mentions(code, earlier, name))) continue;
    steps.unshift(earlier);
    const assigned = code.first(earlier, 'assign');
 const set = assigned && !/[.[]/.test(code.source(assigned.target)) ? assigned : undefined;
    for (const name of set ? namesSetBy(code, set) : []) needed.delete(name);
    for (const name of localsIn(set?.value ?? earlier)) needed.add(name);
  }
  const [call = '', ...texts] = [link.call, ...steps].map((span) => code.inline(span).replace(/;$/, ''));
  const hasInput = [link.call, ...steps].some((span) => code.first(span, 'literal'));
  if (needed.size > 0 || steps.length > MOST_STEPS || !hasInput || ![call, ...texts].every(isQuotable))
    return undefined;
  const quoted = quoteTest(test, link.name.from);
  return quoted.length > 0 ? { call, steps: texts, quoted } : undefined;
}

function namesSetBy(code: ParsedCode, { from, value, to }: Span & { readonly value?: Span }): string[] {
  return pathsIn(code, { from, to: value?.from ?? to }).map((path) => code.source(path));
}
