import type { IndexConstruct } from '../../core/project/index-facts';
import type { Span } from '../../core/questions/code/syntax-facts';

type Call = IndexConstruct<'call'>;

const PATH_BEFORE = /(?:\w+(?:\.|::))*$/;
const LONGEST_PATH = 100;
const FUNCTION_METHOD = /\.(?:bind|call|apply)$/;

/** Gives each tagged call its whole callee, for which its grammar has no node. */
export function withWholeCallees(calls: readonly Call[], text: string): Call[] {
  /** Where each call in a macro starts, by its end. */
  const starts = new Map<number, number>();
  const whole = calls.flatMap(({ tag, ...call }) => {
    if (!tag) return call;
    const from = tag === 'in macro' ? startInMacro(call.callee, text, starts) : call.from;
    if (from === undefined) return [];
    if (tag === 'in macro') starts.set(call.to, from);
    return { from, to: call.to, callee: { from, to: call.callee.to } };
  });
  return whole.sort(bySpan);
}

/** Adds the `load` of `load.bind(this)` to the references. */
export function withBoundFunctions(
  references: readonly Span[],
  calls: readonly Call[],
  text: string,
): Span[] {
  const bound = calls.flatMap(({ callee: { from, to } }) => {
    const method = FUNCTION_METHOD.exec(text.slice(Math.max(from, to - '.apply'.length), to));
    return method ? { from, to: to - method[0].length } : [];
  });
  return [...references, ...bound].sort(bySpan);
}

/** A macro's arguments are bare tokens. Undefined where the name follows anything but a path or another call. */
function startInMacro(name: Span, text: string, starts: ReadonlyMap<number, number>): number | undefined {
  const before = text.slice(Math.max(0, name.from - LONGEST_PATH), name.from);
  const rest = before.replace(PATH_BEFORE, '');
  const from = name.from - (before.length - rest.length);
  const dot = /\s*\.$/.exec(rest);
  if (dot) return starts.get(from - dot[0].length);
  return /(?:\bfn\s+|::|\$)$/.test(rest) ? undefined : from;
}

function bySpan(a: Span, b: Span): number {
  return a.from - b.from || b.to - a.to;
}
