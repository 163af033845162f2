import type { Language } from '../text/human-language';
import type { ExperimentProgress, ExperimentResult } from './result';

const tests = (count: number): string => `${count} ${count === 1 ? 'test' : 'tests'}`;

const ENGLISH = {
  warning: 'The tests run in a scratch copy, with your rights. That is no sandbox: changed code can do harm.',
  stages: {
    copying: 'Copying the project',
    withoutChange: 'Finding the tests that run these lines',
    withChange: 'Running the tests with the change',
    confirming: 'Repeating the tests a few times, with the change and without',
    recording: 'Recording calls while the tests run',
  },
  testsRun: (count: number) => `${count} run so far`,
  outcomes: {
    broke: 'It broke',
    unnoticed: 'No test noticed',
    unreached: 'No test runs these lines',
    timeout: 'It no longer ends',
    invalid: 'No result',
  },
  partlyRun: 'Not all of it was tested',
  // A crash can end a run early, and only the tests that reach the lines may have run.
  commandFails:
    'The test command fails without the change too, and reports no test that ran. Its output says why.',
  broke: (failed: number) =>
    `At least ${tests(failed)} ${failed === 1 ? 'passes' : 'pass'} without the change and ${failed === 1 ? 'fails' : 'fail'} with it.`,
  brokeAsWhole: 'The run passes without the change and fails with it.',
  timeout: 'The tests end without the change. With it they had to be stopped, twice.',
  unreached: 'So the run shows nothing of what the change does.',
  reached: (count: number) => `${tests(count)} ran a statement that the change touches.`,
  reachedSomehow: 'The run reached the changed lines.',
  reachUnknown: 'The changed file was loaded. Peruse cannot tell whether these lines ran.',
  passed: (count: number | null, isWhole: boolean) =>
    `The ${isWhole ? 'whole suite' : 'command'} passed with the change${count === null ? '' : `: ${tests(count)}`}.`,
  onlyCommand: 'Only the tests of your command ran, and the project may have others.',
  onlyIn: (folders: readonly string[]) => `Only the suite of ${folders.join(', ')} ran.`,
  linesNotRun: (lines: readonly number[]) =>
    `But no test runs ${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}, so what the change does there is untested.`,
  missedLines: 'But no test ran some of the changed lines.',
  setAside: (count: number) => `Not counted: ${tests(count)} skipped, flaky or failing anyway.`,
  causes: {
    doesNotBuild: 'The changed file does not build, or does not load.',
    neverLoaded:
      'No test loaded the changed file. Either none imports it, or they import a built or installed copy.',
    otherCopyLoaded: 'The tests load another copy of this file, which the change does not reach.',
    failsAnyway: 'The tests that could tell fail without the change too.',
    noTests: 'The runner found no test to run.',
    flaky: 'A test that runs these lines both passed and failed with the change, so it settles nothing.',
    tooSlow: 'The tests did not end within the time limit, which may have nothing to do with the change.',
    flooded: 'The tests were stopped for printing without end, also without the change.',
  },
};

const CHINESE: typeof ENGLISH = {
  warning: '测试在临时副本中以你的权限运行。这不是沙箱：改动后的代码可能造成损害。',
  stages: {
    copying: '正在复制项目',
    withoutChange: '正在查找会执行这几行的测试',
    withChange: '正在带着改动运行测试',
    confirming: '正在把测试重复几遍，对比改动前后',
    recording: '正在运行测试并记录调用',
  },
  testsRun: (count) => `已运行 ${count} 个`,
  outcomes: {
    broke: '测试失败了',
    unnoticed: '没有测试察觉',
    unreached: '没有测试执行这几行',
    timeout: '不再结束',
    invalid: '没有结果',
  },
  partlyRun: '测试没有覆盖全部改动',
  commandFails: '测试命令在改动前就已经失败，也没有报告运行了任何测试。原因见它的输出。',
  broke: (failed) => `至少有 ${failed} 个测试在改动前通过，改动后失败。`,
  unreached: '所以这次运行看不出改动有什么影响。',
  brokeAsWhole: '这次运行在改动前通过，改动后失败。',
  timeout: '改动前测试能够结束；改动后两次都只能强行停止。',
  reached: (count) => `有 ${count} 个测试执行到了改动所涉及的语句。`,
  reachedSomehow: '运行时执行到了改动的行。',
  reachUnknown: '改动后的文件已被加载，但 Peruse 无法判断这几行是否执行过。',
  passed: (count, isWhole) =>
    `改动后${isWhole ? '整套测试' : '命令'}仍然通过${count === null ? '' : `，共 ${count} 个测试`}。`,
  onlyCommand: '只运行了你的命令所包含的测试，项目里可能还有别的测试。',
  onlyIn: (folders) => `只运行了 ${folders.join('、')} 的测试。`,
  linesNotRun: (lines) =>
    `不过，没有测试执行其中的第 ${lines.join('、')} 行，所以改动在那里的影响没有得到检验。`,
  missedLines: '不过，改动的行里有些没有测试执行。',
  setAside: (count) => `另有 ${count} 个测试被跳过、不稳定或本来就失败，不计在内。`,
  causes: {
    doesNotBuild: '改动后的文件无法编译，或无法加载。',
    neverLoaded: '没有测试加载改动后的文件：要么没有测试导入它，要么导入的是构建或安装后的副本。',
    otherCopyLoaded: '测试加载的是这个文件的另一份副本，改动对它不起作用。',
    failsAnyway: '相关的测试在改动前就已经失败，说明不了问题。',
    noTests: '测试运行器没有找到可运行的测试。',
    flaky: '一个执行这几行的测试在改动后时而通过、时而失败，说明不了问题。',
    tooSlow: '测试没有在时限内结束，这可能与改动无关。',
    flooded: '测试不停地输出，已被停止；不做改动也是如此。',
  },
};

export const EXPERIMENT_WORDING: Readonly<Record<Language, typeof ENGLISH>> = { en: ENGLISH, zh: CHINESE };

/** The outcome as a heading, and the sentences that say what it rests on. Its failures follow those. */
export function describeResult(
  result: ExperimentResult,
  language: Language,
): { title: string; sentences: string[] } {
  const words = EXPERIMENT_WORDING[language];
  const { outcome, cause, reached, ran, failed, failures, setAside, linesNotRun } = result;
  const suite = [
    result.isOwnCommand && words.onlyCommand,
    words.passed(ran, ran !== null && !result.isOwnCommand),
    result.folders && words.onlyIn(result.folders),
    setAside > 0 && words.setAside(setAside),
  ];
  const reach = result.isReachUnknown
    ? words.reachUnknown
    : reached
      ? words.reached(reached)
      : words.reachedSomehow;
  const isPartlyRun = outcome === 'unnoticed' && linesNotRun.length > 0;
  const sentences = {
    broke: [failures[0]?.test ? words.broke(failed) : words.brokeAsWhole],
    unnoticed: [reach, isPartlyRun && words.linesNotRun(linesNotRun), ...suite],
    unreached: [words.unreached, ...suite],
    timeout: [words.timeout],
    invalid: [
      cause === 'failsAnyway' && ran === null ? words.commandFails : cause && words.causes[cause],
      cause === 'neverLoaded' && result.isOwnCommand && words.onlyCommand,
    ],
  }[outcome];
  return {
    title: isPartlyRun ? words.partlyRun : words.outcomes[outcome],
    sentences: sentences.flatMap((sentence) => sentence || []),
  };
}

export function describeProgress({ stage, done }: ExperimentProgress, language: Language): string {
  const words = EXPERIMENT_WORDING[language];
  return `${words.stages[stage]}…${done > 0 ? ` ${words.testsRun(done)}` : ''}`;
}
