import type { Code } from '../code/parsed-code';
import { isConstantName, isNegative, literalKind, operatorOf } from '../code/expressions';
import { casesOf, chainOf, exitOf, isLone, placeOf } from '../code/control-flow';
import { usesOf } from '../code/variables';
import { encloses } from '../code/spans';
import { memberUsesIn } from '../code/enum-members';
import { symbolOf } from '../code/symbol-lookup';
import { callerClues, codeClues, messageClue, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { listOf, phrase, type Slot } from '../wording/catalogue';

interface Choice {
  readonly site: Span;
  readonly subject: string;
  readonly cases: readonly string[];
  /** What takes anything that no case does. */
  readonly rest: Span | 'nothing' | 'unknown';
}

const MOST_NAMED = 4;

/** Code that tells cases apart: a chain of tests, a switch, a parameter of many types. */
export const dispatches: Rule = (file, span) => {
  const { code } = file;
  const choices = [
    ...code.touching(span, 'if').flatMap((branch) => chainAt(code, branch) ?? []),
    ...code.touching(span, 'switch').flatMap((choice) => switchAt(code, choice) ?? []),
  ];
  return [
    ...choices.filter((choice) => !isTable(code, choice)).map((choice) => findingFor(file, choice)),
    ...code.touching(span, 'parameter').flatMap((parameter) => unionAt(file, parameter) ?? []),
  ];
};

/** One of three or more `if`s in a row that each test the same thing for a different case. */
export function isDispatchArm(code: Code, branch: Construct<'if'>): boolean {
  return runAround(code, branch, { back: 2, on: 2 }).length >= 3;
}

/** Cases that each only name a value are a table. All there is to ask of one is what it lacks. */
function isTable(code: Code, { site, cases, rest }: Choice): boolean {
  const steps = (['call', 'if', 'loop'] as const).flatMap((role): Span[] => code.within(site, role));
  const tests = code.within(site, 'typetest').length + (code.opening(site, 'if') ? cases.length : 0);
  const isDerivable = /^(clone|fmt|eq|source|description)$/.test(
    code.source(code.around(site, 'function')?.name ?? site),
  );
  const areOptions = cases.every((name) => /^['"]--?\w/.test(name));
  return isDerivable || areOptions || (rest !== 'nothing' && steps.length - tests <= cases.length);
}

function findingFor(file: AnalyzedFile, { site, subject, cases, rest }: Choice): Finding {
  const { code } = file;
  const rejects =
    typeof rest === 'object' && code.within(rest, 'raise').length > 0 && code.within(rest, 'if').length === 0;
  const producers = (): Span[] =>
    cases.slice(0, MOST_NAMED).flatMap((name) =>
      /^[A-Z]/.test(name)
        ? usesOf(code, name)
            .filter((use) => !encloses(site, use) && isProduced(file, use))
            .slice(0, 1)
        : [],
    );
  return {
    topic: rest === 'nothing' ? 'dispatch.open' : rejects ? 'dispatch.closed' : 'dispatch.cases',
    site,
    slots: {
      subject,
      cases: casesPhrase(cases),
      ...(typeof rest === 'object' && { rest: phrase('everythingElse') }),
    },
    weight: rest === 'nothing' && cases.length > 2 ? 44 : rest === 'unknown' ? 27 : 35,
    identity: [subject, ...cases.slice(0, 2)],
    clues: () => [
      ...(typeof rest === 'object' ? messageClue(file, rest) : []),
      ...codeClues(file, 'used', producers(), 3),
    ],
  };
}

function chainAt(code: Code, branch: Construct<'if'>): Choice | undefined {
  if (branch.tag || runAround(code, branch, { back: 1, on: 0 }).length > 1) return undefined;
  const chain = chainOf(code, branch);
  const arms = chain.arms.length > 1 ? chain.arms : runAround(code, branch, { back: 1, on: Infinity });
  const tests = arms.map(({ condition }) => caseIn(code, condition));
  const [first] = tests;
  const fewest = chain.arms.length > 1 && first?.isType ? 2 : 3;
  if (!first || arms.length < fewest || tests.some((test) => test?.subject !== first.subject)) {
    return undefined;
  }
  // A run that ends in an `else` has more cases than were counted.
  if (chain.arms.length === 1 && !arms.every((arm) => isLone(code, arm))) return undefined;
  const site = { from: branch.from, to: Math.max(branch.to, arms.at(-1)?.to ?? 0) };
  const rest =
    chain.otherwise?.body ??
    (arms.some(({ then }) => exitOf(code, then)?.way === 'return') ||
    arms.every(({ then }) => exitOf(code, then))
      ? 'unknown'
      : 'nothing');
  return { site, subject: first.subject, cases: tests.flatMap((test) => test?.name ?? []), rest };
}

function switchAt(code: Code, choice: Construct<'switch'>): Choice | undefined {
  const arms = casesOf(code, choice);
  const cases = [
    ...new Set(
      arms.flatMap(({ pattern }) =>
        pattern ? [code.inline(pattern).replace(/(?<=\w)\s*[({].*$| [|] .*$| if .*$/, '')] : [],
      ),
    ),
  ];
  if (cases.length < 3 || cases.some((name) => /^(Ok|Err|Some|None)$|^[([]/.test(name))) return undefined;
  // Where the cases return, the statement after the switch is its default.
  const [next] = placeOf(code, choice)?.after ?? [];
  const isCovered =
    choice.tag === 'exhaustive' || (next && exitOf(code, next) && code.within(choice, 'return').length > 0);
  const rest = arms.find(({ pattern }) => !pattern) ?? (isCovered ? 'unknown' : 'nothing');
  return { site: choice, subject: code.inline(choice.subject).replace(/^[*&]/, ''), cases, rest };
}

function unionAt(file: AnalyzedFile, parameter: Construct<'parameter'>): Finding | undefined {
  const { code } = file;
  const type = parameter.type && code.inline(parameter.type);
  if (!type?.includes('|') || type.includes('=>') || !code.around(parameter, 'function')) return undefined;
  const cases = topLevelParts(type).filter((name) => !/^(None|null|undefined|)$/.test(name));
  if (cases.filter((name) => /^[A-Z]/.test(name)).length < 3) return undefined;
  const subject = code.inline(parameter.name);
  const clues = (): Clue[] => callerClues(file, symbolOf(file, parameter));
  return {
    topic: 'dispatch.union',
    site: parameter,
    slots: { subject, cases: listOf(cases, 'or') },
    // A long run of cases is a table, which takes whatever there is.
    weight: cases.length > 6 ? 35 : 44,
    identity: cases,
    clues,
  };
}

/** The `if`s in a row with this one that test the same thing, looking no further than `reach` each way. */
function runAround(
  code: Code,
  branch: Construct<'if'>,
  reach: { back: number; on: number },
): Construct<'if'>[] {
  const own = caseIn(code, branch.condition);
  if (!own || !isLone(code, branch) || !placeOf(code, branch)) return [];
  const alike = (side: 'before' | 'after', most: number): Construct<'if'>[] => {
    const run: Construct<'if'>[] = [];
    for (let last = branch; run.length < most;) {
      const statement = placeOf(code, last)?.[side].at(side === 'before' ? -1 : 0);
      const next = statement && code.opening(statement, 'if');
      if (!next || caseIn(code, next.condition)?.subject !== own.subject) break;
      run.push((last = next));
    }
    return run;
  };
  return [...alike('before', reach.back).reverse(), branch, ...alike('after', reach.on)];
}

function caseIn(code: Code, condition: Span): { subject: string; name: string; isType: boolean } | undefined {
  const test = code.exactly(condition, 'typetest');
  if (test) return { subject: code.inline(test.subject), name: code.inline(test.type), isType: true };
  const compare = code.exactly(condition, 'compare');
  const operator = compare && operatorOf(code, compare);
  if (!compare || operator === undefined || !/^(===?|is)$/.test(operator) || isNegative(operator)) {
    return undefined;
  }
  const name = code.inline(compare.right);
  const isCase =
    literalKind(code, compare.right) === 'string' ||
    isConstantName(name) ||
    code.exactly(compare.right, 'member');
  return isCase ? { subject: code.inline(compare.left), name, isType: false } : undefined;
}

function casesPhrase(cases: readonly string[]): Slot {
  if (cases.length <= MOST_NAMED) return listOf(cases);
  const [first = '', second = ''] = cases;
  return phrase('manyCases', { first, second, more: { prose: String(cases.length - 2) } });
}

function topLevelParts(union: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of union) {
    if ('[(<{'.includes(character)) depth++;
    if ('])>}'.includes(character)) depth--;
    if (character === '|' && depth === 0) parts.push('');
    else parts.push((parts.pop() ?? '') + character);
  }
  return parts.map((part) => part.trim());
}

function isProduced(file: AnalyzedFile, use: Span): boolean {
  const isBuilt = file.code.around(use, 'call')?.name.to === use.to;
  return isBuilt || memberUsesIn(file, use).some(({ mode }) => mode === 'set');
}
