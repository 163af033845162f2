import type { OutlineSymbol } from '../outline/outline';
import type { LineRange } from '../text/line-range';
import type { AnalyzedFile } from './code/analyzed-file';
import { targetOf } from './code/call-graph';

export interface CallSite {
  readonly name: string;
  readonly line: number;
  /** 0-based, of the name. */
  readonly column: number;
  /** Present if the function is defined in this file. */
  readonly target?: OutlineSymbol;
}

/** The calls whose names are in the range, in source order. */
export function callsIn(file: AnalyzedFile, range: LineRange): CallSite[] {
  const { code } = file;
  const span = code.spanOf(range);
  return code
    .touching(span, 'call')
    .filter(({ name }) => span.from <= name.from && name.from < span.to)
    .sort((a, b) => a.name.from - b.name.from)
    .map((call) => {
      const target = targetOf(file, call);
      return {
        name: code.source(call.name),
        line: code.lineOf(call.name.from),
        column: code.columnOf(call.name.from),
        ...(target && { target }),
      };
    });
}
