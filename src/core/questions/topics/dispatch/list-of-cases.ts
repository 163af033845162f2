import type { AnalyzedFile } from '../../code/analyzed-file';
import { testsType } from '../../code/conditions';
import { casesOf, chainOf, exitOf, isLone, statementAt, type Branch } from '../../code/control-flow';
import { memberUsesIn } from '../../code/enum-members';
import { isCapitalised } from '../../code/expressions';
import type { ParsedCode } from '../../code/parsed-code';
import { encloses, spanning } from '../../code/spans';
import type { Construct, Span } from '../../code/syntax-facts';
import { usesOf } from '../../code/variables';
import { quoteEach, quoteMessage } from '../../evidence/quotations';
import { listOf, phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { armsBeside, caseIn, FEWEST_ARMS } from '../shared/dispatch-arms';
import type { Finding, Topic } from '../topic';

interface Choice {
  readonly site: Span;
  readonly subject: string;
  readonly cases: readonly string[];
  /** What takes anything that no case does. */
  readonly rest?: Span;
}

const MOST_NAMED = 4;
/** In a case's pattern: its fields, its alternatives or its guard. */
const AFTER_NAME = /(?<=\w)\s*[({].*$| [|] .*$| if .*$/;

export const listOfCases: Topic = {
  id: 'dispatch.list-of-cases',
  finds: 'A switch, or a chain of tests of one value.',
  why: 'What happens to anything else is easy to miss.',
  tier: 'detail',
  keyPrefix: 'cases',
  en: {
    ask: '{fn} branches on {subject} for {cases}, with no branch for anything else. Can anything else arrive, and what happens to it?',
    rejected:
      '{fn} handles {cases} as cases of {subject}, and fails on the rest. Can anything else really arrive, and why is failing better than a default?',
    shared:
      '{fn} branches on {subject} for {cases}, with one branch for everything else. What actually ends up in that branch, and is it right for all of it?',
    hint: 'List what {subject} can be, starting from where it is produced.',
  },
  zh: {
    ask: '{fn} 根据 {subject} 区分 {cases}，却没有处理其他情况的分支。会有别的情况吗？出现了会怎样？',
    rejected:
      '{fn} 把 {subject} 分成 {cases} 来处理，其余一律报错。真的会有别的值传来吗？为什么报错比给个默认处理好？',
    shared:
      '{fn} 根据 {subject} 区分 {cases}，其余情况 共用一个分支。实际有哪些值会落进这个分支？这样处理对它们都合适吗？',
    hint: '从 {subject} 的来源出发，列出它所有可能的取值。',
  },
  examples: {
    python: `
      if isinstance(block, Text): show(block)
      elif isinstance(block, Image): draw(block)
      match kind:
          case "a": read(open_a())
          case "b": read(open_b())
          case "c": read(open_c())
          case _: raise Unknown()
      match mode:
          case "x": read(open_a())
          case "y": read(open_b())
          case "z": read(open_c())
          case _: skip()`,
  },
  nearMisses: {
    python: `
      if value is UNSET: value = from_environment()
      if value is UNSET: value = from_defaults()
      if value is UNSET: value = prompt()`,
  },
  find: (file, span) => {
    const { code } = file;
    const choices = [
      ...code.touching(span, 'if').flatMap((branch) => chainAt(code, branch) ?? []),
      ...code.touching(span, 'switch').flatMap((choice) => switchAt(code, choice) ?? []),
    ];
    return choices.filter((choice) => !isTable(code, choice)).map((choice) => findingOn(file, choice));
  },
};

function findingOn(file: AnalyzedFile, { site, subject, cases, rest }: Choice): Finding {
  const { code } = file;
  const [first = '', second = ''] = cases;
  const more = { prose: String(cases.length - 2) };
  const isProduced = (use: Span): boolean =>
    !encloses(site, use) &&
    (code.around(use, 'call')?.name.to === use.to ||
      memberUsesIn(file, use).some(({ mode }) => mode === 'set'));
  return {
    site,
    focus: rest,
    identity: [subject, first, second],
    slots: {
      subject,
      cases:
        cases.length <= MOST_NAMED
          ? listOf(cases)
          : phrase('{first}, {second} and {more} others', '{first}、{second} 和另外 {more} 种情况', {
              first,
              second,
              more,
            }),
    },
    variant: rest && (code.first(rest, 'raise') && !code.first(rest, 'if') ? 'rejected' : 'shared'),
    obviousWhen: { 'it has a default': rest, 'there are only two cases': cases.length === 2 },
    evidence: () => [
      ...(rest ? quoteMessage(file, rest) : []),
      ...quoteEach(
        file,
        'used',
        cases
          .slice(0, MOST_NAMED)
          .filter(isCapitalised)
          .flatMap((name) => usesOf(code, name).find(isProduced) ?? []),
        3,
      ),
    ],
  };
}

function chainAt(code: ParsedCode, branch: Branch): Choice | undefined {
  const first = branch.tag ? undefined : caseIn(code, branch.condition);
  if (!first || armsBeside(code, branch, 'before', 1).length > 0) return undefined;
  const chain = chainOf(code, branch);
  const isChained = chain.arms.length > 1;
  const arms = isChained ? chain.arms : [branch, ...armsBeside(code, branch, 'after', Infinity)];
  const tests = arms.map(({ condition }) => caseIn(code, condition));
  const cases = [...new Set(tests.flatMap((test) => (test?.subject === first.subject ? test.name : [])))];
  if (
    cases.length < arms.length ||
    cases.length < (isChained && testsType(code, branch.condition) ? 2 : FEWEST_ARMS)
  )
    return undefined;
  // A run that ends in an `else` has more cases than were counted.
  if (!isChained && !arms.every((arm) => isLone(code, arm))) return undefined;
  // Where the arms leave, what follows is the default, and there is no telling how far that reaches.
  const exits = arms.map(({ then }) => exitOf(code, then)?.way);
  if (!chain.otherwise && (exits.includes('return') || exits.every(Boolean))) return undefined;
  return {
    site: isChained ? branch : spanning(arms),
    subject: first.subject,
    cases,
    rest: chain.otherwise,
  };
}

function switchAt(code: ParsedCode, choice: Construct<'switch'>): Choice | undefined {
  const arms = casesOf(code, choice);
  const cases = [
    ...new Set(arms.flatMap(({ pattern }) => (pattern ? code.inline(pattern).replace(AFTER_NAME, '') : []))),
  ];
  if (cases.length < FEWEST_ARMS || cases.some((name) => NAMES.wrapsResult.is(name) || /^[([]/.test(name)))
    return undefined;
  const rest = arms.find(({ pattern }) => !pattern);
  const [next] = statementAt(code, choice)?.after ?? [];
  const isCovered =
    choice.tag === 'exhaustive' || (next && exitOf(code, next) && code.first(choice, 'return'));
  return !rest && isCovered
    ? undefined
    : { site: choice, subject: code.inline(choice.subject).replace(/^[*&]/, ''), cases, rest };
}

/** Cases that each only name a value are a table. All there is to ask of one is what it lacks. */
function isTable(code: ParsedCode, { site, cases, rest }: Choice): boolean {
  const steps = (['call', 'if', 'loop'] as const).flatMap((role): Span[] => code.within(site, role));
  const tests = code.within(site, 'typetest').length + (code.opening(site, 'if') ? cases.length : 0);
  const fn = code.around(site, 'function');
  const areCommandOptions = cases.every((name) => name.charAt(1) === '-');
  return (
    (fn !== undefined && NAMES.derivable.is(code.source(fn.name))) ||
    areCommandOptions ||
    (rest !== undefined && steps.length - tests <= cases.length)
  );
}
