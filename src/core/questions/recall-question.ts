import { symbolAround, type OutlineSymbol } from '../outline/outline';
import type { Language } from '../text/language';
import type { LineRange } from '../text/range';
import { stepsIn } from './code/expressions';
import { headOf } from './code/control-flow';
import { uniqueBy } from '../groups';
import { codeClue, type Clue } from './evidence/quotations';
import { factOf, generalEvidence } from './evidence/choose-evidence';
import { identityOf } from './plain-question';
import type { Span } from './code/syntax-facts';
import type { AnalyzedFile } from './code/analyzed-file';
import { keyOf } from './question-key';
import type { Evidence, Question } from './question';
import { subjectFor } from './wording/function-names';
import type { Label } from './wording/catalogue';
import { wordsFor } from './wording/render';

/** Nobody checks a memory against more. Of a longer function, the least nested steps are kept. */
const MOST_STEPS = 24;

/** Closed-book recall. Its facts are the function's own branches and effects, in order. */
export function recallQuestion(
  file: AnalyzedFile,
  symbol: OutlineSymbol,
  mode: 'steps' | 'rewrite',
  language: Language,
): Question {
  const key = keyOf(`recall:${mode}`, identityOf(file, symbol));
  const words = wordsFor(`explain.${mode}`, key, { fn: subjectFor(file, symbol) }, language);
  return {
    kind: 'explain',
    key,
    ...words,
    range: symbol.range,
    evidence: recallEvidence(file, symbol.range, language),
  };
}

export function isRecallKey(key: string): boolean {
  return key.startsWith('recall:');
}

export function recallEvidence(file: AnalyzedFile, range: LineRange, language: Language): Evidence {
  const symbol = symbolAround(file.outline, range);
  const start = Math.min(range.end, Math.max(range.start, (symbol?.signatureEnd ?? 0) + 1));
  const depth = ({ line }: Clue): number => file.lines[line - 1]?.search(/\S/) ?? 0;
  const steps = uniqueBy(stepsOf(file, file.code.spanOf({ start, end: range.end })), ({ line }) => line)
    .sort((a, b) => depth(a) - depth(b) || a.line - b.line)
    .slice(0, MOST_STEPS)
    .sort((a, b) => a.line - b.line);
  if (steps.length === 0) return generalEvidence(file, range, language);
  return { facts: steps.map((step) => factOf(file, step, symbol, language)) };
}

function stepsOf(file: AnalyzedFile, body: Span): Clue[] {
  const { code } = file;
  const opening = ({ from }: Span): Span => ({ from, to: from + 1 });
  const effects = code.within(body, 'assign').filter(({ target }) => /[.[]/.test(code.source(target)));
  const steps: [Label, readonly Span[]][] = [
    ['handler', [...code.within(body, 'catch'), ...code.within(body, 'finally')].map(opening)],
    ['branch', code.within(body, 'if').map(headOf)],
    ['branch', [...code.within(body, 'else'), ...code.within(body, 'case')].map(opening)],
    ['loop', code.within(body, 'loop').map(opening)],
    ['failure', code.within(body, 'raise')],
    ['result', [...code.within(body, 'return'), ...code.within(body, 'yield')]],
    ['effect', effects],
    ['call', stepsIn(code, body)],
  ];
  return steps.flatMap(([label, spans]) =>
    spans.filter((span) => !code.isNearGap(span)).map((span) => codeClue(file, label, span)),
  );
}
