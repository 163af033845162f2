import type { ParsedCode } from './parsed-code';
import type { Construct, Role, Span } from './syntax-facts';

/** The innermost function, named or not, whose body holds the span. */
export function scopeOf(code: ParsedCode, span: Span): Construct<'function' | 'lambda'> | undefined {
  const named = withBodyAround(code, span, 'function');
  const unnamed = withBodyAround(code, span, 'lambda');
  return unnamed && unnamed.body.from > (named?.body.from ?? -1) ? unnamed : named;
}

/** The constructs in the span, without those of functions that are defined inside it. */
export function ownIn<R extends Role>(code: ParsedCode, span: Span, role: R): Construct<R>[] {
  return code.within(span, role).filter((construct) => (scopeOf(code, construct)?.from ?? -1) < span.from);
}

/** The innermost construct around the span, unless a function's boundary lies between them. */
export function aroundInScope<R extends Role>(
  code: ParsedCode,
  span: Span,
  role: R,
): Construct<R> | undefined {
  const construct = code.around(span, role);
  return construct && construct.from >= (scopeOf(code, span)?.body.from ?? 0) ? construct : undefined;
}

/** Whether the span and the body of its function were parsed with no gap. What else they do is unknown otherwise. */
export function isFullyParsed(code: ParsedCode, span: Span): boolean {
  const fn = code.around(span, 'function') ?? code.around(span, 'lambda');
  return !code.hasGap(span) && !(fn && code.hasGap(fn.body));
}

function withBodyAround(
  code: ParsedCode,
  span: Span,
  role: 'function' | 'lambda',
): Construct<'function' | 'lambda'> | undefined {
  const innermost = code.around(span, role);
  if (!innermost || innermost.body.from <= span.from) return innermost;
  return code.allAround(span, role).find(({ body }) => body.from <= span.from);
}
