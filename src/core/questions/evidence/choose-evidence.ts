import { uniqueBy } from '../../group-by';
import type { Authorship } from '../../history/commit-evidence';
import { symbolAround, type OutlineSymbol } from '../../outline/outline';
import type { Language } from '../../text/human-language';
import { hasLine, type LineRange } from '../../text/line-range';
import type { AnalyzedFile } from '../code/analyzed-file';
import { testedIn } from '../code/conditions';
import { restOfScope } from '../code/control-flow';
import { certainCallers, definitionAround } from '../code/project-lookup';
import { writesReaching } from '../code/reaching-writes';
import { LONGEST_QUOTATION } from '../code/sentences';
import { symbolOf } from '../code/symbol-lookup';
import type { Evidence, Fact, QuestionKind } from '../question';
import { KINDS } from '../topics/kinds';
import type { Finding } from '../topics/topic';
import { displayName } from '../wording/function-names';
import { cluesIn } from './clues';
import {
  quoteCall,
  quoteCalledCode,
  quoteNamed,
  quoteWritersElsewhere,
  withItsFunction,
} from './code-elsewhere';
import { quoteDocs } from './docs-passages';
import { quoteHandlersAbove, quoteHandlersBeyond } from './handlers-above';
import { commentsAt, quoteForFinding, quoteForLines } from './in-file';
import { labelFor, sourceOf } from './labels';
import { quotePinningTests } from './pinning-tests';
import type { Quotation } from './quotations';

const MOST_FACTS = 4;
/** Beside facts that settle a question, others only distract. */
const MOST_WHEN_SETTLED = 3;
const MOST_NAMED = 2;
const FEWEST_FACTS = 2;
const HALF_A_SCREEN = 20;
/** So few callers are all the cases there are. One of many is only an example. */
const FEW_CALLERS = 2;

/** What evidence is wanted for. The plain question, and the reader's own, have no finding. */
export interface Asked {
  readonly kind: QuestionKind;
  readonly finding?: Finding;
  readonly range: LineRange;
}

/** What lies beyond the file takes time, and is searched only if `wider` is given. */
export interface WiderSearch {
  readonly commit?: Authorship;
  /** The code that a question of the reader's own mentions. */
  readonly names?: readonly string[];
}

/** First the tests that pin the lines, then stated reasons, and then other code. */
export function evidenceOf(
  file: AnalyzedFile,
  asked: Asked,
  language: Language,
  wider?: WiderSearch,
): Evidence {
  const { kind, finding, range } = asked;
  const here = symbolAround(file.outline, range);
  const factsOf = (quotations: readonly Quotation[]): Fact[] =>
    quotations
      .filter((each) => isShowable(file, each, range))
      .map((each) => factOf(file, each, here, language));
  // What such a topic quotes is the whole answer, or the whole case.
  const own = KINDS[kind].quotesItsAnswer || kind === 'suspect' ? factsOf(finding?.evidence?.() ?? []) : [];
  if (KINDS[kind].quotesItsAnswer) return { facts: withoutRepeats(own).slice(0, MOST_FACTS) };

  const inFile = finding ? quoteForFinding(file, finding, range) : quoteForLines(file, range);
  const found = wider ? inProject(file, asked, wider) : undefined;
  const { fact, saysWhy, isMainAuthor } = wider?.commit ?? {};
  const settling = [
    ...factsOf(found?.tests ?? []).slice(0, finding ? 1 : 2),
    ...factsOf(inFile.filter(({ givesReason }) => givesReason)),
    ...(fact && saysWhy ? [fact] : []),
    ...factsOf(found?.docs ?? []).slice(0, 1),
  ];
  // A comment beside the lines often is their reason, in whatever words.
  const isInView = ({ line, label, path = file.path }: Quotation): boolean =>
    path === file.path &&
    (hasLine(range, line) ||
      (label !== 'comment' &&
        here?.kind === 'function' &&
        hasLine(here.range, line) &&
        Math.abs(line - range.start) < HALF_A_SCREEN));
  const { project } = file;
  const further = inFile
    // The index has the callers too, with what they do around the call.
    .filter(
      (each) =>
        !isInView(each) && !(found && each.label === 'caller' && (!finding || KINDS[kind].dependsOnCallers)),
    )
    .map((each) =>
      project && !hasLine(here?.range ?? range, each.line) ? withItsFunction(project, each) : each,
    );
  const telling = further.filter(({ label, text }) => label !== 'definition' || text.includes('\n'));
  const others = factsOf([...telling.slice(0, finding ? 2 : 1), ...(found?.code ?? []), ...telling]);
  own.push(...factsOf(found?.named.filter((each) => !isInView(each)) ?? []).slice(0, MOST_NAMED));
  const most =
    settling.length > 0 && own.length === 0 ? Math.max(MOST_WHEN_SETTLED, settling.length) : MOST_FACTS;
  const chosen = withoutRepeats([...own, ...settling, ...others]).slice(0, Math.min(most, MOST_FACTS));
  // What is in view is no news, and nor is a commit that only says what it did. They stand in for want of anything else.
  const lastResort = [...(fact && isMainAuthor ? [fact] : []), ...factsOf(inFile)];
  const facts =
    chosen.length >= FEWEST_FACTS
      ? chosen
      : withoutRepeats([...chosen, ...lastResort]).slice(0, FEWEST_FACTS);
  return settling.length > 0 && kind !== 'suspect'
    ? { facts }
    : { facts, experiment: KINDS[kind].howToCheck[language] };
}

/** The label names the function that holds the quotation, unless that is `here`. */
export function factOf(
  file: AnalyzedFile,
  quotation: Quotation,
  here: OutlineSymbol | undefined,
  language: Language,
): Fact {
  const { label, text, form, line, path = file.path, within, moreLines } = quotation;
  const symbol = within && symbolOf(file, within);
  const holder = quotation.holder ?? (symbol && symbol !== here ? displayName(file, symbol) : undefined);
  const fact = {
    label: labelFor(label, holder, language),
    text,
    form,
    source: sourceOf(label),
    line,
    ...(moreLines && { moreLines }),
  };
  return path === file.path ? fact : { ...fact, path };
}

function inProject(
  file: AnalyzedFile,
  { kind, finding, range }: Asked,
  { commit, names = [] }: WiderSearch,
): Record<'named' | 'tests' | 'docs' | 'code', Quotation[]> | undefined {
  const { project, code } = file;
  if (!project) return undefined;
  const lines = code.spanOf(range);
  const fn = definitionAround(project, finding?.site ?? code.trimmed(lines));
  const clues = cluesIn(file, project.own, lines, finding ? commentsAt(file, finding) : []);
  const condition = finding && code.opening(finding.site, 'if')?.condition;
  // A check of a call's result is about that call.
  const tested =
    condition &&
    writesReaching(file, testedIn(code, condition), condition).find(
      ({ to }) => fn && to > fn.from && to <= condition.from,
    );
  const isWhole = !finding && fn !== undefined && range.start <= fn.signatureEnd && range.end >= fn.range.end;
  const raise = finding && code.first(lines, 'raise');
  const handler = finding?.body && kind === 'error' ? code.around(finding.body, 'catch') : undefined;
  const isAboutCallers = finding ? KINDS[kind].dependsOnCallers : fn && range.start <= fn.signatureEnd;
  const callers = fn && isAboutCallers ? certainCallers(project, fn) : [];
  return {
    named: quoteNamed(file, project, lines, names),
    tests: KINDS[kind].isBeyondTests
      ? []
      : quotePinningTests(project, fn, clues, commit?.added.test ?? [], isWhole),
    docs: quoteDocs(
      project.graph.files,
      fn,
      finding ? clues : { ...clues, names: [] },
      commit?.added.docs ?? [],
    ),
    code: [
      ...(fn && raise ? quoteHandlersAbove(project, code, fn, raise) : []),
      ...(fn && handler && !raise && handler.to === finding?.site.to
        ? quoteHandlersBeyond(project, code, fn, handler)
        : []),
      ...(finding ? quoteCalledCode(project, condition ?? lines) : []),
      ...(tested ? quoteCalledCode(project, tested) : []),
      // What a check keeps out would go on to the next call.
      ...(finding && condition ? quoteCalledCode(project, restOfScope(code, finding.site)) : []),
      ...(condition ? quoteWritersElsewhere(file, project, condition) : []),
      ...(callers.length <= FEW_CALLERS ? callers : callers.slice(0, finding ? 0 : 1)).map((link) =>
        quoteCall(project, link),
      ),
      ...(finding ? [] : quoteCalledCode(project, lines)),
    ],
  };
}

/** The question's own code is never its evidence. */
function isShowable(
  file: AnalyzedFile,
  { form, label, line, text, within, path }: Quotation,
  range: LineRange,
): boolean {
  const isOwnCode =
    (path ?? file.path) === file.path && form === 'code' && label !== 'message' && hasLine(range, line);
  if (text === '' || isOwnCode || (form === 'code' && within && file.code.isNearGap(within))) return false;
  return path !== undefined || text.length <= LONGEST_QUOTATION;
}

/** Leaves out a fact that an earlier one shows too. */
function withoutRepeats(facts: readonly Fact[]): Fact[] {
  const shows = (fact: Fact, other: Fact): boolean =>
    fact.path === other.path &&
    fact.line !== undefined &&
    (fact.form === other.form || fact.text.includes(other.text)) &&
    hasLine({ start: fact.line, end: fact.line + fact.text.split('\n').length - 1 }, other.line ?? 0);
  const distinct = uniqueBy(facts, ({ text, form, line, path }) =>
    form === 'prose' ? text : `${path ?? ''} ${line ?? 0}`,
  );
  return distinct.filter((fact, index) => !distinct.slice(0, index).some((earlier) => shows(earlier, fact)));
}
