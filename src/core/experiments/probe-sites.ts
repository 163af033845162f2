import type { AnalyzedFile } from '../questions/code/analyzed-file';
import { statementsOf } from '../questions/code/control-flow';
import { scopeOf } from '../questions/code/function-scopes';
import type { ParsedCode } from '../questions/code/parsed-code';
import { SpanIndex } from '../questions/code/span-index';
import { sameSpan } from '../questions/code/spans';
import type { Span } from '../questions/code/syntax-facts';
import { uniqueBy } from '../group-by';

/** Code in a function, before which a call can go that records its line. */
export interface ProbeSite extends Span {
  readonly line: number;
  /** A `body` is a statement that stands without braces, as after `else`. */
  readonly form: 'statement' | 'body' | 'expression';
  /** Its function starts with it. */
  readonly isEntry: boolean;
}

export interface ProbeSites {
  readonly sites: readonly ProbeSite[];
  /** The file's own statements, after those that must come first. */
  readonly topLevel: readonly Span[];
  /** The lines of the sites that run whenever the lines that were asked about do. */
  readonly targets: readonly number[];
  /** Some of those lines are in no function, and run when the file is loaded. */
  readonly isAtLoad: boolean;
  /** False for a constant in a language that runs nothing when a file is loaded. */
  readonly canTellReach: boolean;
}

/** A docstring, a directive, a shebang or an attribute, or what a language wants before all else. */
const MUST_COME_FIRST = /^(?:[a-z]{0,2}["'`]|#|from\s+__future__\b|(?:super|this)\s*\()/i;
/** A label of a switch, or a TypeScript overload, which must touch the next. */
const NO_STATEMENT = /^(?:case|default|function)\b/;

export function probeSitesIn({ code, lines }: AnalyzedFile, asked: readonly number[]): ProbeSites {
  const runsAtLoad = !['java', 'rust', 'c'].includes(code.language ?? '');
  const isConstant = code.language === 'c' ? /consteval|constexpr/i : /\bconst\b/;
  // In the other languages a probe is a statement, which a `const fn` or a `constexpr` function cannot hold.
  const mayHoldStatement = (site: ProbeSite): boolean => {
    const fn = code.around(site, 'function');
    return (
      site.form !== 'expression' && !(fn && isConstant.test(code.source({ from: fn.from, to: fn.name.from })))
    );
  };
  const sites = uniqueBy([...statementSites(code), ...otherSites(code)], ({ from }) => from)
    .filter((site) => runsAtLoad || mayHoldStatement(site))
    .sort((a, b) => a.from - b.from);
  const index = new SpanIndex(sites);
  const standsFor = (line: number): ProbeSite[] | 'load' => {
    const text = code.trimmed(code.spanOf({ start: line, end: line }));
    const starting = index.touching(text).filter(({ from }) => from >= text.from);
    const outer = index.around({ from: text.from, to: text.from + 1 });
    // A callback in the middle of a line may never be called, although the line runs.
    if (starting[0])
      return [
        starting[0].form === 'expression' && starting[0].isEntry ? (outer ?? starting[0]) : starting[0],
      ];
    // The head of a handler, a case or a function counts as run when its body does.
    const at = { from: text.to - 1, to: text.to };
    const holder = index.around(at);
    const head = (['catch', 'else', 'finally', 'case', 'function'] as const)
      .flatMap((role) => code.around(at, role) ?? [])
      .filter(({ from }) => from >= (holder?.from ?? 0))
      .sort((a, b) => b.from - a.from)[0];
    const site = (head && index.within({ from: text.to, to: head.to }, 1)[0]) ?? holder;
    return site ? [site] : 'load';
  };
  const isCode = (line: number): boolean =>
    /\w/.test(lines[line - 1] ?? '') &&
    !code.around(code.trimmed(code.spanOf({ start: line, end: line })), 'comment');
  const found = (asked.some(isCode) ? asked.filter(isCode) : asked).map(standsFor);
  const file = code
    .all('block')
    .find(({ from }) => code.columnOf(from) === 0 && !scopeOf(code, { from, to: from }));
  return {
    sites,
    topLevel: file?.statements.filter((statement) => !MUST_COME_FIRST.test(startOf(code, statement))) ?? [],
    targets: [...new Set(found.flatMap((each) => (each === 'load' ? [] : each.map(({ line }) => line))))],
    isAtLoad: found.includes('load'),
    canTellReach: runsAtLoad || !found.includes('load'),
  };
}

function statementSites(code: ParsedCode): ProbeSite[] {
  return code.all('block').flatMap((block) => {
    const scope = scopeOf(code, block);
    const pattern = code.around(block, 'case')?.pattern;
    const statements = block.statements.filter((statement, at) => {
      const before = block.statements[at - 1];
      const start = startOf(code, statement);
      const hasAttribute = before && code.text.startsWith('#[', before.from);
      const isLabel = (pattern && statement.from < pattern.to) || code.opening(statement, 'label');
      // In Python, `default = 1` and `super().close()` only begin as those do.
      const isOrdinary = code.opening(statement, 'assign') ?? code.opening(statement, 'call');
      const isSpecial = !isOrdinary && (MUST_COME_FIRST.test(start) || NO_STATEMENT.test(start));
      return scope && !isSpecial && !hasAttribute && !isLabel;
    });
    return statements.map((span, at) =>
      siteAt(code, span, 'statement', at === 0 && !!scope && sameSpan(scope.body, block)),
    );
  });
}

function otherSites(code: ParsedCode): ProbeSite[] {
  const isBare = (body: Span): boolean => statementsOf(code, body)[0] === body;
  const branches = code.all('if').filter((branch) => scopeOf(code, branch));
  const bodies = [
    ...branches.map(({ then }) => then),
    ...[...code.all('else'), ...code.all('loop')].map(({ body }) => body),
  ];
  return [
    ...branches
      .filter(({ tag }) => tag === 'chained')
      .map((arm) =>
        startOf(code, arm).startsWith('elif')
          ? siteAt(code, arm.condition, 'expression')
          : siteAt(code, arm, 'body'),
      ),
    ...bodies.filter((body) => isBare(body) && scopeOf(code, body)).map((body) => siteAt(code, body, 'body')),
    ...[...code.all('function'), ...code.all('lambda')]
      .filter((fn) => fn.body.from > fn.from && isBare(fn.body))
      .map(({ body }) => siteAt(code, body, 'expression', true)),
  ];
}

export function siteAt(code: ParsedCode, span: Span, form: ProbeSite['form'], isEntry = false): ProbeSite {
  return { ...withoutLastComment(code, span), line: code.lineOf(span.from), form, isEntry };
}

/** A statement without a semicolon takes in the comment after it, which would swallow what is put at its end. */
export function withoutLastComment(code: ParsedCode, { from, to }: Span): Span {
  const comment = code.around({ from: to - 1, to }, 'comment');
  return comment ? withoutLastComment(code, code.trimmed({ from, to: comment.from })) : { from, to };
}

function startOf(code: ParsedCode, { from }: Span): string {
  return code.text.slice(from, from + 20);
}
