import type { Language } from '../../core/text/human-language';
import { eachLine, formatRange } from '../../core/text/line-range';
import { clippedLine, dedent, linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import type { CallInput, ShownCall } from '../../core/traces/record';
import { outcomeOf, type TraceResult } from '../../core/traces/traced-call';
import {
  describeAbsence,
  describeOutput,
  describePath,
  TRACE_WORDING,
  valuesGiven,
} from '../../core/traces/wording';
import type { Trace } from '../../study/traces/traces';
import { colored, type Line } from '../terminal/colored-output';
import { commandListing } from './experiment-listings';
import { indented } from './format-text';

/** A longer stretch in which no statement ran is left out. */
const LONGEST_GAP = 8;

/** What the reader agrees to. */
export function traceListing({ source, symbol, suite }: Trace, language: Language): Line[] {
  return [
    [colored('bold', symbol.qualifiedName), colored('dim', `  ${source.path}:${formatRange(symbol.range)}`)],
    ...commandListing(suite, TRACE_WORDING[language].warning),
  ];
}

export function traceResultListing(result: TraceResult, passage: Passage, language: Language): Line[] {
  const { calls } = result;
  if (calls.length === 0) return noCallListing(result, language);
  return calls.flatMap((values, at): Line[] => [
    ...(at > 0 ? [''] : []),
    [
      colored('bold', TRACE_WORDING[language].numbered(at + 1, calls.length)),
      colored('dim', values.test && `  ${values.test}`),
    ],
    ...inputListing({ given: valuesGiven(values), isOld: false }, language),
    '',
    ...pathListing(passage, new Map(values.lines.map((line, index) => [line, values.counts[index] ?? 1]))),
    '',
    ...outputListing({ recorded: { outcome: outcomeOf(values) }, values }, language),
  ]);
}

export function noCallListing({ cause = 'unreached', failure }: TraceResult, language: Language): Line[] {
  const words = TRACE_WORDING[language];
  const details = [failure?.test, failure?.message].flatMap((text, at) =>
    text ? indented(text, 2 + 2 * at) : [],
  );
  return [[colored('yellow', words.noCall)], words.causes[cause], ...details];
}

export function inputListing(input: CallInput, language: Language): Line[] {
  const words = TRACE_WORDING[language];
  const given = input.given?.length === 0 ? [words.noArguments] : input.given?.map(({ text }) => text);
  return [
    ...(given ?? [describeAbsence(input, language)]).map((line) => indented(line)),
    ...(input.isOld ? [[colored('yellow', words.old)]] : []),
  ];
}

/** The path and the result of a call whose input has been printed. */
export function callListing(call: ShownCall, language: Language): Line[] {
  const { recorded, path } = call;
  return [
    [colored('bold', TRACE_WORDING[language].call), colored('dim', recorded.test && `  ${recorded.test}`)],
    ...(path ? pathListing(path, path.counts) : [indented(describePath(recorded.lines, language))]),
    '',
    ...outputListing(call, language),
  ];
}

/** The function, with a mark beside each statement that ran, and how often if more than once. */
function pathListing({ source, range }: Passage, counts: ReadonlyMap<number, number>): Line[] {
  const texts = dedent(linesIn(source.lines, range));
  const kept = [range.start, ...counts.keys()];
  return eachLine(range).flatMap((line): Line[] => {
    const count = counts.get(line);
    const number = String(line).padStart(String(range.end).length + 2);
    const text = clippedLine(texts[line - range.start] ?? '').replaceAll('\t', '    ');
    if (count)
      return [[colored('green', `${number} ▶ `), text, colored('green', count > 1 ? `  ×${count}` : '')]];
    const [before, next] = [kept.findLast((each) => each <= line) ?? 0, kept.find((each) => each > line)];
    const isInGap =
      (next ?? range.end + 1) - before - 1 > LONGEST_GAP && line > before + 2 && line + 1 !== next;
    if (!isInGap) return [[colored('dim', `${number}   ${text}`)]];
    return line === before + 3 ? [[colored('dim', '…'.padStart(number.length))]] : [];
  });
}

function outputListing(call: Parameters<typeof describeOutput>[0], language: Language): Line[] {
  return describeOutput(call, language).flatMap(({ label, values }): Line[] => {
    const code = values.map(({ text }) => text).join('\n');
    return code.includes('\n')
      ? [['  ', colored('bold', label)], indented(code, 4)]
      : [['  ', colored('bold', label), code && `  ${code}`]];
  });
}
