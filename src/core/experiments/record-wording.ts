import type { Language } from '../text/human-language';
import { isRewritten, type ChangeOrigin, type RecordedExperiment, type ShownExperiment } from './record';
import type { ExperimentResult, Failure, Outcome } from './result';
import { describeResult, EXPERIMENT_WORDING } from './wording';

const ENGLISH = {
  experiment: 'Experiment',
  changes: {
    question: 'The change that the question supposes',
    own: 'Your own change',
    rewrite: 'Your version, against the original',
    mended: 'Your mended version, against the original',
    agent: 'A change that the agent wrote',
  },
  fromEarlierAnswer: 'Run after an earlier answer.',
  fromEarlierRun: 'From the run before.',
  old: 'Old: the code has changed since this run.',
  suspicion: (where: string) =>
    `No test that ran notices a change to ${where}. Is the code idle, or is a test missing?`,
  rewrite: {
    outcomes: {
      broke: 'Your version fails',
      unnoticed: 'Your version passes',
      unreached: 'No test can judge your version',
      timeout: 'Your version does not end',
      invalid: 'No result',
    },
    mended: (title: string) => `${title} (as mended)`,
    broke: (failed: number) =>
      failed > 1
        ? `At least ${failed} tests pass on the original and fail on yours.`
        : 'A test passes on the original and fails on yours.',
    unnoticed: 'The tests pass with your version in the place of the original.',
    linesNotRun: (lines: readonly number[]) =>
      `But no test runs ${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')} of the original.`,
    unreached: 'No test runs the lines in which it differs from the original.',
    timeout: 'The tests end on the original. On yours they had to be stopped, twice.',
    doesNotBuild: 'Your version does not build, or does not load. Pseudocode cannot be run.',
  },
};

const CHINESE: typeof ENGLISH = {
  experiment: '实验',
  changes: {
    question: '问题所假设的改动',
    own: '你自己的改动',
    rewrite: '你的版本与原代码的差异',
    mended: '修改后的版本与原代码的差异',
    agent: '智能体写的改动',
  },
  fromEarlierAnswer: '这是之前回答时运行的结果。',
  fromEarlierRun: '来自上一次运行。',
  old: '已过时：这次运行之后代码变了。',
  suspicion: (where) => `改动 ${where} 后，运行的测试都没有察觉。是这段代码多余，还是缺了测试？`,
  rewrite: {
    outcomes: {
      broke: '你的版本没有通过',
      unnoticed: '你的版本通过了',
      unreached: '没有测试能检验你的版本',
      timeout: '你的版本不会结束',
      invalid: '没有结果',
    },
    mended: (title) => `${title}（修改之后）`,
    broke: (failed) => `至少有 ${Math.max(1, failed)} 个测试在原代码上通过，在你的版本上失败。`,
    unnoticed: '换上你的版本后，测试仍然通过。',
    linesNotRun: (lines) => `不过，没有测试执行原代码的第 ${lines.join('、')} 行。`,
    unreached: '没有测试执行它与原代码不同的那几行。',
    timeout: '原代码上测试能够结束；换上你的版本后两次都只能强行停止。',
    doesNotBuild: '你的版本无法编译，或无法加载。伪代码不能运行。',
  },
};

export const RECORD_WORDING: Readonly<Record<Language, typeof ENGLISH>> = { en: ENGLISH, zh: CHINESE };

/** An outcome as it is told to the reader. */
export interface DescribedOutcome {
  readonly title: string;
  readonly sentences: readonly string[];
  /** The most telling first. */
  readonly failures: readonly Failure[];
}

export function outcomeTitle(
  {
    origin,
    outcome,
    missedLines,
  }: { origin: ChangeOrigin | undefined; outcome: Outcome; missedLines?: boolean },
  language: Language,
): string {
  if (missedLines && !isRewritten(origin)) return EXPERIMENT_WORDING[language].partlyRun;
  const words = RECORD_WORDING[language].rewrite;
  const title = (isRewritten(origin) ? words : EXPERIMENT_WORDING[language]).outcomes[outcome];
  return origin === 'mended' ? words.mended(title) : title;
}

/** What a failure's message says that cannot be a secret, such as `KeyError`. */
export function kindOfError(message: string | undefined): string | undefined {
  return /^[\w.]*(?:Error|Exception)(?=:|$)/m.exec(message ?? '')?.[0];
}

/** On one line, and with only what the event holds. */
export function experimentSummary(recorded: RecordedExperiment, language: Language): string {
  return [outcomeTitle(recorded, language), recorded.test].filter(Boolean).join(' · ');
}

export function describeExperiment(
  { recorded, result, linesNotRun }: Pick<ShownExperiment, 'recorded' | 'result' | 'linesNotRun'>,
  language: Language,
): DescribedOutcome {
  // Lines that have changed since have no numbers to give.
  const gap =
    recorded.missedLines && linesNotRun.length === 0 ? [EXPERIMENT_WORDING[language].missedLines] : [];
  if (result) {
    const described = describeOutcome({ ...result, linesNotRun }, recorded.origin, language);
    return {
      ...described,
      title: outcomeTitle(recorded, language),
      sentences: [...described.sentences, ...gap],
    };
  }
  const failures = recorded.test ? [{ test: recorded.test, message: '' }] : [];
  return { title: outcomeTitle(recorded, language), sentences: gap, failures };
}

export function describeOutcome(
  result: ExperimentResult,
  origin: ChangeOrigin | undefined,
  language: Language,
): DescribedOutcome {
  const { outcome, cause, failed, failures, linesNotRun, isReachUnknown } = result;
  const plain = { ...describeResult(result, language), failures };
  if (!isRewritten(origin)) return plain;
  const [words, general] = [RECORD_WORDING[language].rewrite, EXPERIMENT_WORDING[language]];
  const gaps = isReachUnknown
    ? [general.reachUnknown]
    : linesNotRun.length > 0
      ? [words.linesNotRun(linesNotRun)]
      : [];
  const scope = result.isOwnCommand ? [general.onlyCommand] : [];
  const sentences = {
    broke: [words.broke(failed)],
    unnoticed: [words.unnoticed, ...gaps, ...scope],
    unreached: [words.unreached, ...scope],
    timeout: [words.timeout],
    invalid: cause === 'doesNotBuild' ? [words.doesNotBuild] : plain.sentences,
  }[outcome];
  return { title: outcomeTitle({ origin, outcome }, language), sentences, failures };
}
