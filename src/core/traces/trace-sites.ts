import { probeSitesIn, siteAt, withoutLastComment } from '../experiments/probe-sites';
import type { OutlineSymbol } from '../outline/outline';
import type { AnalyzedFile } from '../questions/code/analyzed-file';
import { statementsOf, withoutSemicolon } from '../questions/code/control-flow';
import { ownIn, scopeOf } from '../questions/code/function-scopes';
import type { ParsedCode } from '../questions/code/parsed-code';
import { encloses, sameSpan } from '../questions/code/spans';
import type { Construct, Span } from '../questions/code/syntax-facts';
import { lineProbesIn, type LineProbe } from './line-probes';

/** Where, in one function, the code goes that records its calls. */
export interface TraceSites {
  readonly definition: Span;
  /** Its statements, or the expression that an arrow function has in their place. */
  readonly body: Span;
  readonly isExpression: boolean;
  /** A docstring or a directive, which must stay first. */
  readonly prologue: readonly Span[];
  /** A constructor's own call of `super`, which compilers want outside any block. */
  readonly superCall?: LineProbe;
  readonly isAsync: boolean;
  readonly isConstructor: boolean;
  readonly probes: readonly LineProbe[];
  /** The names that its parameters bind. */
  readonly parameters: readonly string[];
  /** The variables of enclosing functions that it uses. */
  readonly captured: readonly string[];
  /** The names that it and the methods that it calls mention. They choose the fields to show of an object. */
  readonly words: readonly string[];
  /** What follows each `return` and `yield`, which may be nothing. */
  readonly returns: readonly Span[];
  readonly yields: readonly (Span & { readonly isDelegating: boolean })[];
  /** No line that starts in one of these may be indented. */
  readonly multilineStrings: readonly Span[];
  /** Where the file's leading comments end. */
  readonly codeStart: number;
}

type Scope = Construct<'function' | 'lambda'>;

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const WORD = /#?[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const OWN_FIELD = /(?<=\b(?:self|cls|this)\??\.)#?[\p{ID_Continue}$]+/gu;
const ANY_FIELD = /(?<=\.)#?[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const MOST_CAPTURED = 6;

/** Undefined if the function has no code, or some of that was not parsed. */
export function traceSitesIn(file: AnalyzedFile, symbol: OutlineSymbol): TraceSites | undefined {
  const { code } = file;
  const fn = symbol.span && code.within(symbol.span, 'function').find(({ to }) => to === symbol.span?.to);
  if (!fn || symbol.isStub || code.hasGap(fn)) return undefined;
  const bare = (statement: Span): Span => withoutSemicolon(code, withoutLastComment(code, statement));
  const block = code.exactly(fn.body, 'block');
  const all = statementsOf(code, fn.body);
  const start = block ? all.findIndex((each) => !isString(code, bare(each))) : 0;
  const [first, last] = [all[start], all.at(-1)];
  if (!first || !last) return undefined;

  const own = code.allAround(fn.body, 'lambda').find(({ body }) => sameSpan(body, fn.body)) ?? fn;
  const isOwn = (span: Span): boolean => scopeOf(code, span)?.body.from === fn.body.from;
  const list = parameterListOf(code, own);
  const superCall = all.find((each) => /^super\s*\(/.test(code.source(each)));
  const statements = probeSitesIn(file, []).sites.filter((site) => encloses(fn.body, site));
  const bareYields = statements.filter((site) => code.source(bare(site)) === 'yield');
  const isConstructor = symbol.name === 'constructor' && !!code.around(fn, 'type');
  return {
    definition: { from: fn.from, to: fn.to },
    body: withoutLastComment(
      code,
      block
        ? { from: first.from, to: last.to }
        : { from: code.text.lastIndexOf('=>', fn.body.from) + 2, to: own.to },
    ),
    isExpression: !block,
    prologue: all.slice(0, start),
    superCall:
      isConstructor && superCall
        ? lineProbesIn(code, superCall, [siteAt(code, superCall, 'statement')])[0]
        : undefined,
    isAsync: /\basync\b/.test(withoutProse(code, { from: own.from, to: list.from })),
    isConstructor,
    probes: lineProbesIn(code, fn.body, statements),
    parameters: parametersOf(code, own),
    captured: capturedBy(code, own),
    words: wordsOf(code, fn),
    returns: code
      .within(fn.body, 'return')
      .filter(isOwn)
      .map((each) => after(code, each, /^return/)),
    yields: [...code.within(fn.body, 'yield'), ...bareYields].filter(isOwn).map((each) => {
      const operand = after(code, each, /^yield(?:\s*\*|[\s\\]+from\b)?/);
      return { ...operand, isDelegating: operand.from > each.from + 'yield'.length };
    }),
    multilineStrings: code
      .within(fn.body, 'literal')
      .filter((each) => each.tag === 'string' && code.source(each).includes('\n')),
    codeStart: code
      .all('comment')
      .reduce(
        (end, { from, to }) => (/^\s*$/.test(code.text.slice(end, from)) ? to : end),
        /^#!.*/.exec(code.text)?.[0].length ?? 0,
      ),
  };
}

function isString(code: ParsedCode, span: Span): boolean {
  return code.exactly(span, 'literal')?.tag === 'string';
}

/** The rest of a statement, without the semicolon and the comments at its end. */
function after(code: ParsedCode, statement: Span, keyword: RegExp): Span {
  const from = statement.from + (keyword.exec(code.source(statement))?.[0].length ?? 0);
  const rest = withoutProse(code, { from, to: statement.to }).replace(/[\s;]*$/, '');
  return { from, to: from + rest.length };
}

/** With spaces in place of comments and docstrings. */
function withoutProse(code: ParsedCode, span: Span): string {
  return [...code.within(span, 'comment'), ...code.within(span, 'docstring')].reduce(
    (text, { from, to }) =>
      text.slice(0, from - span.from) + ' '.repeat(to - from) + text.slice(to - span.from),
    code.source(span),
  );
}

function outermost<T extends Span>(spans: readonly T[]): T[] {
  return spans.filter((span) => !spans.some((other) => other !== span && encloses(other, span)));
}

/** A decorator comes before it, and the parameters of a type are in no list. */
function parameterListOf(code: ParsedCode, { from, body }: Scope): Span {
  const head = { from, to: body.from };
  return outermost(code.within(head, 'parameters')).at(-1) ?? head;
}

function parametersOf(code: ParsedCode, scope: Scope): string[] {
  return outermost(code.within(parameterListOf(code, scope), 'parameter'))
    .flatMap(({ name }) => namesBoundBy(code, name))
    .filter((name) => name !== 'this');
}

function namesBoundBy(code: ParsedCode, pattern: Span): string[] {
  const plain = code.source(pattern).replace(/^\*+/, '');
  if (NAME.test(plain)) return [plain];
  // A function that is given as a default has names of its own.
  return code
    .within(pattern, 'destructured')
    .filter((name) => (code.around(name, 'lambda')?.from ?? -1) <= pattern.from)
    .map((name) => code.source(name));
}

function variablesOf(code: ParsedCode, scope: Scope, isDeclared: boolean): string[] {
  const assignments = ownIn(code, scope.body, 'assign').filter(({ tag }) => !isDeclared || tag === 'declare');
  return [...parametersOf(code, scope), ...assignments.flatMap(({ target }) => namesBoundBy(code, target))];
}

function capturedBy(code: ParsedCode, scope: Scope): string[] {
  const outer: string[] = [];
  const around = ({ from }: Span): Scope | undefined => scopeOf(code, { from: from - 1, to: from });
  for (let holder = around(scope); holder; holder = around(holder))
    outer.push(...variablesOf(code, holder, false));
  const own = variablesOf(code, scope, true);
  const used = withoutProse(code, scope.body)
    .replace(/(?<!\.\.)\.\s*[\w$]+/g, '')
    .match(WORD);
  return [...new Set(used)]
    .filter((name) => outer.includes(name) && !own.includes(name))
    .slice(0, MOST_CAPTURED);
}

/** Its own come first. */
function wordsOf(code: ParsedCode, fn: Construct<'function'>): string[] {
  const text = withoutProse(code, fn.body);
  const type = code.around(fn, 'type');
  const methods = type ? code.within(type, 'function') : [];
  const fields = new Set(text.match(OWN_FIELD));
  const words = new Set([...fields, ...(text.match(WORD) ?? [])]);
  for (const field of fields)
    for (const { name, body } of methods)
      if (code.source(name) === field) {
        const called = withoutProse(code, body);
        for (const other of called.match(OWN_FIELD) ?? []) fields.add(other);
        // Of `self.context.rules`, the rules decide, and of each rule, its `rule.pattern`.
        for (const word of called.match(ANY_FIELD) ?? []) words.add(word);
      }
  return [...words];
}
