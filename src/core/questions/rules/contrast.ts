import { holds, type OutlineSymbol } from '../../outline/outline';
import { calleesIn, callersOf, definitionOf, holderOf } from '../code/call-graph';
import { calleeOf, isLogging, stepsIn, wordsOf } from '../code/expressions';
import { bodyOf, chainOf, statementsOf } from '../code/control-flow';
import { groupBy } from '../../groups';
import { displayName } from '../code/function-scopes';
import { extentOf, symbolOf } from '../code/symbol-lookup';
import { codeClues, definitionClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import { perFile, type AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { subjectAt } from '../wording/function-names';
import { phrase } from '../wording/catalogue';
import { conditionText } from './phrases';

interface Step {
  readonly text: string;
  readonly site: Span;
  readonly isCheck: boolean;
}
type Steps = ReadonlyMap<string, Step>;

/** Siblings that are alike but for one thing. */
export const contrasts: Rule = (file, span) =>
  file.code.touching(span, 'function').flatMap((fn) => {
    const symbol = symbolOf(file, fn);
    if (symbol?.kind !== 'function') return [];
    const siblings = stemsOf(symbol)
      .flatMap((stem) => familiesOf(file).get(stem)?.slice(0, MOST_RELATIVES) ?? [])
      .map(({ member }) => member)
      .filter(
        (other) =>
          other.qualifiedName !== symbol.qualifiedName && !holds(other, symbol) && !holds(symbol, other),
      )
      .slice(0, MOST_SIBLINGS)
      .filter((sibling) => !file.code.hasGap(extentOf(file.code, sibling)));
    return siblings
      .flatMap(
        (sibling) =>
          extraStep(file, symbol, sibling) ??
          twoRoutes(file, fn, symbol, sibling) ??
          (siblings.length <= MOST_VARIANTS ? variants(file, fn, symbol, sibling) : undefined) ??
          [],
      )
      .slice(0, 1);
  });

/** In a large family such as `visit_*`, the members are meant to differ. */
const MOST_SIBLINGS = 6;
/** Of each family, enough to find that many besides the function's own namesakes. */
const MOST_RELATIVES = 4 * MOST_SIBLINGS;
const MOST_VARIANTS = 3;
const FEWEST_SHARED_STEPS = 3;

/** Everything that the sibling does, and one thing more, which its name does not announce. */
function extraStep(file: AnalyzedFile, symbol: OutlineSymbol, sibling: OutlineSymbol): Finding | undefined {
  const { code } = file;
  if (!isComparable(file, symbol, sibling)) return undefined;
  const [ownWords, theirWords] = [wordsOf(symbol.name), wordsOf(sibling.name)];
  const telling = [
    ...ownWords.filter((word) => !theirWords.includes(word)),
    ...theirWords.filter((word) => !ownWords.includes(word)),
  ];
  const [own, theirs] = [stepsOf(file, symbol), stepsOf(file, sibling)];
  if (theirs.size < FEWEST_SHARED_STEPS || own.size <= theirs.size || own.size > theirs.size + 3) {
    return undefined;
  }
  const isAnnounced = (text: string): boolean => wordsOf(text).some((word) => telling.includes(word));
  const only = (a: Steps, b: Steps): Step[] =>
    [...a.values()].filter(({ text }) => !b.has(text) && !isAnnounced(text));
  const extras = only(own, theirs);
  const [extra] = extras;
  const shared = [...theirs.keys()].filter((text) => own.has(text)).length;
  if (!extra || shared < FEWEST_SHARED_STEPS || only(theirs, own).length > 0) return undefined;
  const { text, site, isCheck } = extra;
  if (extras.some((other) => other.site.from < site.from || other.site.to > site.to)) return undefined;
  // Names that differ in their verb, as `begin` and `end` do, promise different calls.
  const isSameJob = symbol.name !== sibling.name && ownWords[0] === theirWords[0];
  const isStep = stepsIn(code, extentOf(code, symbol)).some((call) => call === site);
  // Which types each accepts is in their names.
  if (isCheck && code.within(site, 'typetest').length > 0) return undefined;
  if (!isCheck && !(isSameJob && isStep)) return undefined;
  const theirFn = definitionOf(file, sibling);
  return {
    topic: 'contrast.extra',
    site,
    slots: {
      fn: displayName(file, symbol),
      sibling: displayName(file, sibling),
      extra: phrase(isCheck ? 'checks' : 'calls', { code: text }),
    },
    // Between types, the difference is mostly what each type is for.
    weight: holderOf(symbol) === holderOf(sibling) ? 64 : 35,
    identity: [symbol.qualifiedName, text],
    clues: () => [
      ...definitionClue(file, sibling),
      ...codeClues(file, 'sibling', theirFn ? bodyOf(code, theirFn) : []),
    ],
  };
}

/** Two ways to do one job, between which a third function chooses. */
function twoRoutes(
  file: AnalyzedFile,
  fn: Construct<'function'>,
  symbol: OutlineSymbol,
  sibling: OutlineSymbol,
): Finding | undefined {
  const { code } = file;
  const [own, theirs] = [wordsOf(symbol.name), wordsOf(sibling.name)];
  if (
    own.length < 3 ||
    own.length !== theirs.length ||
    own[0] !== theirs[0] ||
    holderOf(symbol) !== holderOf(sibling)
  ) {
    return undefined;
  }
  for (const call of callersOf(file, symbol)) {
    const branch = code.around(call, 'if');
    const { arms = [], otherwise } = branch ? chainOf(code, branch) : {};
    const bodies = [...arms.map(({ then }) => then), ...(otherwise ? [otherwise.body] : [])];
    const armOf = ({ from }: Span): number => bodies.findIndex((body) => body.from <= from && from < body.to);
    const rival = callersOf(file, sibling).find(
      (other) => armOf(other) >= 0 && armOf(call) >= 0 && armOf(other) !== armOf(call),
    );
    if (!rival || bodies.length > 3) continue;
    return {
      topic: 'contrast.routes',
      site: { from: fn.from, to: fn.name.to },
      slots: { fn: symbol.name, sibling: sibling.name, chooser: subjectAt(file, call) },
      // Routes that wait differ in what can happen meanwhile. Of others, the names have mostly told.
      weight: (['await', 'yield'] as const).some((role) => code.within(fn.body, role).length > 0) ? 58 : 35,
      identity: [symbol.name, sibling.name].sort(),
      clues: () => [
        ...definitionClue(file, sibling),
        ...definitionClue(file, symbol),
        ...codeClues(
          file,
          'choice',
          arms.map(({ condition }) => condition),
        ),
      ],
    };
  }
  return undefined;
}

/** `read` and `read_all`, where neither calls the other and both rest on one function of the same stem. */
function variants(
  file: AnalyzedFile,
  fn: Construct<'function'>,
  symbol: OutlineSymbol,
  sibling: OutlineSymbol,
): Finding | undefined {
  const [own, theirs] = [wordsOf(symbol.name), wordsOf(sibling.name)];
  const isOneCall =
    file.code.within(fn.body, 'call').length === 1 && statementsOf(file.code, fn.body).length === 1;
  if (own.length === theirs.length || isOneCall) return undefined;
  const [ours, others] = [symbol, sibling].map((each) => calleesIn(file, extentOf(file.code, each)));
  if (ours?.includes(sibling) || others?.includes(symbol)) return undefined;
  // A longer name than either is a side job that both happen to need.
  const isBase = (words: readonly string[]): boolean =>
    words[0] === own[0] && words.length <= Math.max(own.length, theirs.length);
  const base = ours?.find(
    (callee) => others?.includes(callee) && callee !== symbol && isBase(wordsOf(callee.name)),
  );
  if (!base) return undefined;
  return {
    topic: 'contrast.variants',
    site: { from: fn.from, to: fn.name.to },
    slots: { sibling: displayName(file, sibling), callee: base.name },
    // Names that differ by one plain word have mostly said how.
    weight: 35,
    identity: [symbol.name, sibling.name].sort(),
    clues: () => [symbol, sibling, base].flatMap((each) => definitionClue(file, each)),
  };
}

/** The function's checks and calls by their code, in source order. */
function stepsOf(file: AnalyzedFile, symbol: OutlineSymbol): Steps {
  const { code } = file;
  const body = definitionOf(file, symbol)?.body ?? { from: 0, to: 0 };
  const checks = code
    .within(body, 'if')
    .map((site) => ({ text: conditionText(code, site), site, isCheck: true }));
  const calls = code
    .within(body, 'call')
    .filter((call) => !isLogging(code, call))
    .map((site) => ({ text: calleeOf(code, site), site, isCheck: false }));
  return new Map(
    [...checks, ...calls].sort((a, b) => a.site.from - b.site.from).map((step) => [step.text, step]),
  );
}

/** The name with one word left open or added, within its holder; and the name alone, for the same method of other types. */
function stemsOf(symbol: OutlineSymbol): string[] {
  if (/^__|^(constructor|new)$/.test(symbol.name)) return [];
  const words = wordsOf(symbol.name);
  const open = words.length > 1 ? words.map((_, index) => words.with(index, '*')) : [];
  return [...[...open, [...words, '*']].map((stem) => `${holderOf(symbol)} ${stem.join()}`), symbol.name];
}

const familiesOf = perFile(({ outline }) =>
  groupBy(
    outline
      .filter(({ kind }) => kind === 'function')
      .flatMap((member) => stemsOf(member).map((stem) => ({ stem, member }))),
    ({ stem }) => stem,
  ),
);

/** A quick test that spares most pairs the full comparison. */
function isComparable({ code }: AnalyzedFile, symbol: OutlineSymbol, sibling: OutlineSymbol): boolean {
  const checks = (each: OutlineSymbol): number => code.within(extentOf(code, each), 'if').length;
  return [0, 1].includes(checks(symbol) - checks(sibling));
}
