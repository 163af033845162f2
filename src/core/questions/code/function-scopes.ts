import type { OutlineSymbol } from '../../outline/outline';
import type { Construct, Role, Span } from './syntax-facts';
import type { AnalyzedFile } from './analyzed-file';
import { functionsByName } from './call-graph';
import type { Code } from './parsed-code';
import { headingOf } from './symbol-lookup';

/** The innermost function, named or not, whose body holds the span. */
export function scopeOf(code: Code, span: Span): Construct<'function' | 'lambda'> | undefined {
  const named = withBodyAround(code, span, 'function');
  const unnamed = withBodyAround(code, span, 'lambda');
  return unnamed && unnamed.body.from > (named?.body.from ?? -1) ? unnamed : named;
}

/** The constructs in the span, without those of functions that are defined inside it. */
export function ownIn<R extends Role>(code: Code, span: Span, role: R): Construct<R>[] {
  return code.within(span, role).filter((construct) => (scopeOf(code, construct)?.from ?? -1) < span.from);
}

/** The innermost construct around the span, unless a function's boundary lies between them. */
export function aroundInScope<R extends Role>(code: Code, span: Span, role: R): Construct<R> | undefined {
  const construct = code.around(span, role);
  return construct && construct.from >= (scopeOf(code, span)?.body.from ?? 0) ? construct : undefined;
}

/** Whether the span and the body of its function were read whole. What else they do is unknown otherwise. */
export function isFullyRead(code: Code, span: Span): boolean {
  const fn = code.around(span, 'function') ?? code.around(span, 'lambda');
  return !code.hasGap(span) && !(fn && code.hasGap(fn.body));
}

/** The shortest name that tells a reader which function is meant, with no code in sight. */
export function displayName(file: AnalyzedFile, { name, qualifiedName }: OutlineSymbol): string {
  const namesakes = (functionsByName(file).get(name) ?? []).filter(
    (other) => other.qualifiedName !== qualifiedName,
  );
  const path = qualifiedName.split('.');
  const saysLittle = /^[A-Za-z][a-z0-9]*$|^__\w+__$/.test(name);
  for (let count = saysLittle ? 2 : 1; count < path.length; count++) {
    const suffix = path.slice(-count).join('.');
    if (!namesakes.some((other) => `.${other.qualifiedName}`.endsWith(`.${suffix}`))) return suffix;
  }
  return qualifiedName;
}

export function isConstructor({ name, qualifiedName }: OutlineSymbol): boolean {
  return (
    /^(__init__|__new__|constructor|new|New\w*)$/.test(name) ||
    `.${qualifiedName}`.endsWith(`.${name}.${name}`)
  );
}

/** Whether the function gives an object its first values. */
export function setsUp(symbol: OutlineSymbol): boolean {
  return isConstructor(symbol) || /^_*(init|set_?up|reset|clear|create|build)/i.test(symbol.name);
}

/** In a test, assertions and unchecked results are the point, and not a decision to ask about. */
export function isTest(file: AnalyzedFile, symbol: OutlineSymbol): boolean {
  const { code } = file;
  const heading = headingOf(code, symbol);
  const isNamedSo =
    symbol.kind === 'function' &&
    (/^[tT]est[_A-Z]/.test(symbol.name) || symbol.qualifiedName.startsWith('tests.'));
  return (
    isNamedSo ||
    code.within(heading, 'decorator').some(({ name }) => name && /^(\w+::)?[tT]est$/.test(code.source(name)))
  );
}

function withBodyAround(
  code: Code,
  span: Span,
  role: 'function' | 'lambda',
): Construct<'function' | 'lambda'> | undefined {
  const innermost = code.around(span, role);
  if (!innermost || innermost.body.from <= span.from) return innermost;
  return code.allAround(span, role).find(({ body }) => body.from <= span.from);
}
