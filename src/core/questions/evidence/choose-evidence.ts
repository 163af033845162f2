import { uniqueBy } from '../../group-by';
import type { Authorship } from '../../history/commit-evidence';
import { symbolAround, type OutlineSymbol } from '../../outline/outline';
import type { Language } from '../../text/human-language';
import { hasLine, type LineRange } from '../../text/line-range';
import type { AnalyzedFile } from '../code/analyzed-file';
import { certainCallers, definitionAround } from '../code/project-lookup';
import { givesReason, LONGEST_QUOTATION } from '../code/sentences';
import { symbolOf } from '../code/symbol-lookup';
import type { Evidence, Fact, QuestionKind } from '../question';
import { KINDS } from '../topics/kinds';
import type { Finding } from '../topics/topic';
import { displayName } from '../wording/function-names';
import { cluesIn } from './clues';
import { quoteCall, quoteCalledCode, quoteWritersElsewhere } from './code-elsewhere';
import { quoteDocs } from './docs-passages';
import { commentsAt, quoteForFinding, quoteForLines } from './in-file';
import { labelFor, sourceOf } from './labels';
import { quotePinningTests } from './pinning-tests';
import type { Quotation } from './quotations';

const MOST_FACTS = 4;
/** Beside facts that settle a question, others only distract. */
const MOST_WHEN_SETTLED = 3;

/** What evidence is wanted for. The plain question, and the reader's own, have no finding. */
export interface Asked {
  readonly kind: QuestionKind;
  readonly finding?: Finding;
  readonly range: LineRange;
}

/** What lies beyond the file takes time, and is searched only if `wider` is given. */
export interface WiderSearch {
  readonly commit?: Authorship;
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
  const isOnScreen = ({ path = file.path, line }: Quotation): boolean =>
    path === file.path && hasLine(range, line);
  const factsOf = (
    quotations: readonly Quotation[],
    isWanted = (each: Quotation) => !isOnScreen(each),
  ): Fact[] =>
    quotations
      .filter((each) => isWanted(each) && isShowable(file, each))
      .map((each) => factOf(file, each, here, language));
  // What such a topic quotes is the whole answer, or the whole case.
  const own = KINDS[kind].quotesItsAnswer || kind === 'suspect' ? factsOf(finding?.evidence?.() ?? []) : [];
  if (KINDS[kind].quotesItsAnswer) return { facts: own.slice(0, MOST_FACTS) };

  const inFile = finding ? quoteForFinding(file, finding, range) : quoteForLines(file, range);
  const found = wider ? inProject(file, asked, wider) : undefined;
  const commit = wider?.commit ? [wider.commit.fact] : [];
  const settling = [
    ...factsOf(found?.tests ?? []).slice(0, finding ? 2 : 1),
    ...factsOf(inFile, (each) => each.givesReason === true),
    ...commit.filter(({ text }) => givesReason(text)),
    ...factsOf(found?.docs ?? []).slice(0, 1),
  ];
  const nearby = factsOf(inFile);
  const others = [...nearby.slice(0, 1), ...factsOf(found?.code ?? []).slice(0, 2), ...commit, ...nearby];
  const most =
    settling.length >= 2 && own.length === 0 ? Math.max(MOST_WHEN_SETTLED, settling.length) : MOST_FACTS;
  const chosen = withoutRepeats([...own, ...settling, ...others]).slice(0, Math.min(most, MOST_FACTS));
  // What the question's own lines say is in view already. It is pointed at only for want of anything else.
  const inView = factsOf(
    inFile,
    (each) => isOnScreen(each) && (each.form === 'prose' || each.label === 'message'),
  );
  const facts = chosen.length >= 2 ? chosen : withoutRepeats([...chosen, ...inView]).slice(0, 2);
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
  const { label, text, form, line, path = file.path, within } = quotation;
  const symbol = within && symbolOf(file, within);
  const holder = quotation.holder ?? (symbol && symbol !== here ? displayName(file, symbol) : undefined);
  const fact = { label: labelFor(label, holder, language), text, form, source: sourceOf(label), line };
  return path === file.path ? fact : { ...fact, path };
}

function inProject(
  file: AnalyzedFile,
  { finding, range }: Asked,
  { commit }: WiderSearch,
): Record<'tests' | 'docs' | 'code', Quotation[]> | undefined {
  const { project, code } = file;
  if (!project) return undefined;
  const lines = code.spanOf(range);
  const fn = definitionAround(project, finding?.site ?? code.trimmed(lines));
  const clues = cluesIn(file, project.own, lines, finding ? commentsAt(file, finding) : []);
  const condition = finding && code.opening(finding.site, 'if')?.condition;
  const isWhole = !finding && fn !== undefined && range.start <= fn.signatureEnd;
  const callers = isWhole ? certainCallers(project, fn).slice(0, 1) : [];
  return {
    tests: quotePinningTests(project, fn, clues, commit?.added.test ?? []),
    docs: quoteDocs(
      project.graph.files,
      fn,
      finding ? clues : { ...clues, names: [] },
      commit?.added.docs ?? [],
    ),
    code: [
      ...callers.map((link) => quoteCall(project, link)),
      ...quoteCalledCode(project, condition ?? lines),
      ...(condition ? quoteWritersElsewhere(file, project, condition) : []),
    ],
  };
}

function isShowable({ code }: AnalyzedFile, { form, text, within, path }: Quotation): boolean {
  if (text === '' || path !== undefined) return text !== '';
  return text.length <= LONGEST_QUOTATION && !(form === 'code' && within && code.isNearGap(within));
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
