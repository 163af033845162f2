import { TestCases } from '../../../project/test-cases';
import { isConstructor } from '../../code/function-roles';
import { scenarioAround } from '../../code/test-scenario';
import { wordsOf } from '../../code/words';
import { quoteTest } from '../../evidence/pinning-tests';
import { isQuotable, sequenceOf } from '../../wording/phrase';
import { decisionsIn, eachProjectFunction } from '../shared/project-functions';
import type { Topic } from '../topic';

/** With fewer, following an input is only reading the function aloud. */
const FEWEST_DECISIONS = 2;
const MOST_CALLS_WEIGHED = 40;
const MOST_TEST_FILES = 2;
/** In characters. Nobody holds a longer input in their head. */
const LONGEST_INPUT = 300;
const LITERAL = /["'\d]|\b(?:true|false|nil|null|none)\b/i;

export const expectedByTest: Topic = {
  id: 'across.expected-by-test',
  finds: 'A function that a test calls with an input which it writes out.',
  why: 'Working out one real case shows whether the code was understood, and the test has the answer.',
  tier: 'detail',
  keyPrefix: 'expected-by-test',
  en: {
    ask: 'A test of {fn} runs {observed}. Follow the code: what comes of it, and which lines decide that?',
    after:
      'A test of {fn} runs {steps}, and then {observed}. Follow the code: what comes of it, and which lines decide that?',
    effect:
      'A test of {fn} runs {steps}. Follow the code: what is {observed} then, and which lines decide that?',
    hint: 'Take the input through each condition in turn.',
  },
  zh: {
    ask: '{fn} 的一个测试运行了 {observed}。顺着代码推一遍：结果是什么？是哪几行决定的？',
    after: '{fn} 的一个测试先运行 {steps}，再运行 {observed}。顺着代码推一遍：结果是什么？是哪几行决定的？',
    effect: '{fn} 的一个测试运行了 {steps}。顺着代码推一遍：这时 {observed} 是什么？是哪几行决定的？',
    hint: '带着这个输入，依次走过每个条件。',
  },
  examples: {
    python: `
      def pad(text):
          return widen(text) if text else blank() if wide else text
      def cut(text):
          return narrow(text) if text else blank() if wide else text
      def fill(rows):
          for row in blank(): rows.append(row if row else 0)
      class tests:
          def test_pad(self):
              assert pad("a") == " a"
          @mark.parametrize("text, expected", [("a", "a"), ("abc", "ab")])
          def test_cut(self, text, expected):
              assert cut(text) == expected
          def test_fill(self):
              rows = [1]
              fill(rows)
              assert len(rows) == 3`,
  },
  find: eachProjectFunction(({ code }, { project, fn, definition, site }) => {
    if (decisionsIn(code, fn) < FEWEST_DECISIONS || isConstructor(definition)) return undefined;
    const tests = TestCases.of(project.graph.files, project.own);
    const links = project.graph
      .linksTo(definition)
      .filter(({ isCertain, file, call }) => isCertain && tests.around(file, call));
    const files = [...new Set(links.map(({ file }) => file))].slice(0, MOST_TEST_FILES);
    const cases = links
      .filter(({ file }) => files.includes(file))
      .slice(0, MOST_CALLS_WEIGHED)
      .flatMap(({ file, call }) => {
        const test = tests.around(file, call);
        const scenario = test && scenarioAround(project.analyzed(file).code, file, test, call);
        if (!scenario) return [];
        const shown = [...scenario.steps, scenario.observed];
        const input = shown.join(' ');
        const quoted =
          input.length <= LONGEST_INPUT && LITERAL.test(input) && shown.every(isQuotable)
            ? quoteTest(test, scenario.expectation.from)
            : [];
        // A test that is named after the function is about it. Others only use it on their way.
        const isAbout = `${wordsOf(test.name).join('')} ${file.path}`.includes(
          wordsOf(definition.name).join(''),
        );
        return quoted.length > 0 && (isAbout || scenario.isCall) ? { ...scenario, quoted, isAbout } : [];
      });
    // Tests start with the plain case, and go on to the telling ones.
    const chosen = cases.findLast(({ isAbout }) => isAbout) ?? cases.at(-1);
    if (!chosen) return undefined;
    const { steps, observed, isCall, quoted } = chosen;
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { observed, steps: steps.length > 0 ? sequenceOf(steps) : undefined },
      variant: !isCall ? 'effect' : steps.length > 0 ? 'after' : undefined,
      evidence: () => quoted,
    };
  }),
};
