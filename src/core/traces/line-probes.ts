import type { ProbeSite } from '../experiments/probe-sites';
import type { ParsedCode } from '../questions/code/parsed-code';
import { SpanIndex } from '../questions/code/span-index';
import type { Span } from '../questions/code/syntax-facts';

/** Code before which a call goes that counts its lines as run. */
export interface LineProbe extends Span, Pick<ProbeSite, 'form'> {
  readonly lines: readonly number[];
}

/** A line of nothing but brackets and operators runs nothing. */
const TOKEN = /[\p{ID_Continue}$'"`]+/gu;
/** These only lead to the code after them. */
const CONNECTIVE = /^(?:and|or|if|elif|else|finally)$/;

/**
 * A line has run when any code on it has. That code is the innermost statement around it, or a part that the
 * statement can skip, such as an arm of a conditional expression.
 */
export function lineProbesIn(code: ParsedCode, body: Span, statements: readonly ProbeSite[]): LineProbe[] {
  const byStatement = new SpanIndex(statements);
  const parts = code
    .within(body, 'skippable')
    .filter((part) => (byStatement.around(part)?.line ?? Infinity) < code.lineOf(part.to))
    .map(({ from, to }) => ({ from, to, form: 'expression' as const }));
  const probes = [...statements, ...parts]
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .map(({ from, to, form }) => ({ from, to, form, lines: [code.lineOf(from)] }));
  const index = new SpanIndex(probes);
  for (const { 0: text, index: at } of code.source(body).matchAll(TOKEN)) {
    const token = { from: body.from + at, to: body.from + at + 1 };
    const holder = index.around(token);
    if (!holder || CONNECTIVE.test(text) || code.around(token, 'comment')) continue;
    const inner = (role: 'catch' | 'case' | 'block'): Span | undefined => {
      const around = code.around(token, role);
      return around && around.from > holder.from ? around : undefined;
    };
    // The head of a handler or a case has run when its body has. What else a block holds unprobed is a declaration.
    const head = inner('catch') ?? inner('case');
    const probe = head ? index.within(head, 1)[0] : inner('block') ? undefined : holder;
    const line = code.lineOf(token.from);
    if (probe && probe.lines[0] !== line && probe.lines.at(-1) !== line) probe.lines.push(line);
  }
  return probes;
}
