import { codeSpan, dotted, fence, inline, type Block } from '../notes/markdown-escaping';
import type { Language } from '../text/human-language';
import { linesRunIn, type RecordedCall, type ShownCall } from './record';
import { describeInput, describeOutput, describePath, TRACE_WORDING } from './wording';

/** With only what the event holds. Values can hold secrets, so no file that Peruse writes by itself has them. */
export function callSummary(
  { test, outcome }: RecordedCall,
  language: Language,
  lines?: readonly number[],
): string {
  const words = TRACE_WORDING[language];
  return dotted(
    words.call,
    `**${words.outcomes[outcome]}**`,
    lines && describePath(lines, language),
    test && codeSpan(test),
  );
}

export function callBlocks(call: ShownCall, language: Language): Block[] {
  const { recorded, values, isOld } = call;
  const given = values ? describeInput(values) : [];
  return [
    dotted(callSummary(recorded, language, linesRunIn(call)), isOld && `_${TRACE_WORDING[language].old}_`),
    given.length > 0 && fence(given.join('\n'), 'text'),
    ...(values ? describeOutput({ recorded, values }, language) : []).flatMap((output) => [
      inline(output.label),
      output.values.length > 0 && fence(output.values.map(({ text }) => text).join('\n'), 'text'),
    ]),
  ];
}
