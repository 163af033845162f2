import { EXPERIMENT_WORDING } from '../experiments/wording';
import { joinSentences } from '../text/display-text';
import type { Language } from '../text/human-language';
import { formatRange, rangesOfLines } from '../text/line-range';
import type { CallInput, RecordedCall, ShownCall } from './record';
import type { TracedCall } from './traced-call';
import type { Value } from './value-parts';

const ENGLISH = {
  warning: 'The tests run in a scratch copy, with your rights. That is no sandbox.',
  call: 'Traced call',
  old: 'Old: the code has changed since this call was recorded. Its line numbers are the old ones.',
  noArguments: 'It has no arguments.',
  absent: 'The values of this call are not on this machine.',
  notInNotes: 'Its values can hold secrets, so they are only on the card’s page.',
  madeBy: (test: string) => `This test made it: ${test}`,
  path: (lines: readonly string[]) => `Lines run: ${lines.join(', ')}`,
  numbered: (number: number, total: number) => `Call ${number} of ${total}`,
  hasFailed: 'This test failed in the run.',
  yielded: 'Yielded',
  outcomes: { returned: 'Returned', raised: 'Raised', unfinished: 'Not run to its end' },
  changed: 'Afterwards',
  noCall: 'No call was recorded',
  causes: {
    unreached: 'The whole suite ran, and no test calls this function.',
    neverEnded: 'The tests call this function, but none of the calls came to an end.',
    neverLoaded:
      'No test loaded this file. Either none imports it, or they import a built or installed copy.',
    otherCopyLoaded: 'The tests load another copy of this file, in which nothing is recorded.',
    failsAnyway: 'No test got as far as this function, and the run fails also when nothing is recorded.',
    failsWhenTraced:
      'The tests fail only with the code that records the calls, so Peruse cannot trace this function.',
    noTests: EXPERIMENT_WORDING.en.causes.noTests,
    tooSlow: 'The tests were stopped at the time limit, before any call of this function had ended.',
    flooded: 'The tests were stopped for printing without end, before any call of this function had ended.',
  },
};

const CHINESE: typeof ENGLISH = {
  warning: '测试在临时副本中以你的权限运行。这不是沙箱。',
  call: '跟踪到的调用',
  old: '已过时：记录这次调用之后代码变了，行号还是当时的。',
  noArguments: '它没有参数。',
  absent: '这台机器上没有这次调用的值。',
  notInNotes: '它的值可能含有机密，所以只显示在卡片页面上。',
  madeBy: (test) => `调用来自这个测试：${test}`,
  path: (lines) => `执行的行：${lines.join('、')}`,
  numbered: (number, total) => `第 ${number} 次调用，共 ${total} 次`,
  hasFailed: '这个测试在本次运行中失败了。',
  yielded: '产出',
  outcomes: { returned: '返回', raised: '抛出', unfinished: '没有执行到结束' },
  changed: '调用之后',
  noCall: '没有记录到调用',
  causes: {
    unreached: '整套测试都运行了，但没有测试调用这个函数。',
    neverEnded: '测试调用了这个函数，但没有一次调用结束。',
    neverLoaded: '没有测试加载这个文件：要么没有测试导入它，要么导入的是构建或安装后的副本。',
    otherCopyLoaded: '测试加载的是这个文件的另一份副本，那里不会记录调用。',
    failsAnyway: '没有测试执行到这个函数，而且即使不做记录，这次运行也会失败。',
    failsWhenTraced: '测试只在加入记录调用的代码后才失败，所以 Peruse 无法跟踪这个函数。',
    noTests: EXPERIMENT_WORDING.zh.causes.noTests,
    tooSlow: '测试到达时限后被停止，此前这个函数没有一次调用结束。',
    flooded: '测试不停地输出，已被停止；此前这个函数没有一次调用结束。',
  },
};

export const TRACE_WORDING: Readonly<Record<Language, typeof ENGLISH>> = { en: ENGLISH, zh: CHINESE };

/** What the call was given. The receiver is the longest, and would push the others out of view. */
export function valuesGiven(call: TracedCall): Value[] {
  const isReceiver = (name: string): number => Number(name === 'self' || name === 'this');
  return Object.entries({ ...call.arguments, ...call.captured })
    .sort(([a], [b]) => isReceiver(a) - isReceiver(b))
    .map(([name, text]) => assignment(name, { ...call.parts?.given?.[name], text }));
}

/** A line for each name. */
export function describeInput(call: TracedCall): string[] {
  return valuesGiven(call).map(({ text }) => text);
}

export function inputOf({ test, values, isOld }: ShownCall): CallInput {
  return values ? { given: valuesGiven(values), test, isOld } : { test, isOld };
}

/** Stands in for the arguments of a call that was recorded on another machine. */
export function describeAbsence({ test }: CallInput, language: Language): string {
  const words = TRACE_WORDING[language];
  return joinSentences([words.absent, test && words.madeBy(test)]);
}

export function describePath(lines: readonly number[], language: Language): string {
  return TRACE_WORDING[language].path(rangesOfLines(lines).map(formatRange));
}

/** What came of the call. */
export function describeOutput(
  { recorded, values }: { recorded: Pick<RecordedCall, 'outcome'>; values?: TracedCall },
  language: Language,
): { label: string; values: Value[]; isSideEffect?: boolean }[] {
  const words = TRACE_WORDING[language];
  const { yielded, returned, raised, changed = {}, parts, hasFailed } = values ?? {};
  const result = raised ?? returned;
  const afterwards = parts?.changed
    ? Object.entries(parts.changed).map(([path, value]) => assignment(path, value))
    : Object.entries(changed).map(([name, text]) => assignment(name, { text }));
  return [
    ...(yielded
      ? [{ label: words.yielded, values: yielded.map((text, at) => ({ ...parts?.yielded?.[at], text })) }]
      : []),
    { label: words.outcomes[recorded.outcome], values: result ? [{ ...parts?.returned, text: result }] : [] },
    ...(afterwards.length > 0 ? [{ label: words.changed, values: afterwards, isSideEffect: true }] : []),
    ...(hasFailed ? [{ label: words.hasFailed, values: [] }] : []),
  ];
}

function assignment(name: string, value: Value): Value {
  return { ...value, text: `${name} = ${value.text}` };
}
