import { uniqueBy } from '../group-by';
import { symbolAround, type OutlineSymbol } from '../outline/outline';
import type { Language } from '../text/human-language';
import type { LineRange } from '../text/line-range';
import type { AnalyzedFile } from './code/analyzed-file';
import { stepsIn } from './code/calls';
import { headOf } from './code/control-flow';
import type { Span } from './code/syntax-facts';
import { factOf, evidenceOf } from './evidence/choose-evidence';
import type { Label } from './evidence/labels';
import { quoteCode, type Quotation } from './evidence/quotations';
import { symbolIdentity } from './plain-question';
import type { Evidence, Question } from './question';
import { keyOf } from './question-key';
import { functionName } from './wording/function-names';
import { worded } from './wording/wording';

const WORDINGS = {
  steps: {
    en: {
      ask: 'From memory, explain {fn} as a chain of steps: what it checks, what it changes, and how it ends.',
      hint: 'Start from what it is given, and take the ordinary case before the exceptions.',
    },
    zh: {
      ask: '凭记忆把 {fn} 讲成一串步骤：它检查什么、改变什么、怎样结束。',
      hint: '从它的输入说起，先讲正常情况，再讲例外。',
    },
  },
  rewrite: {
    en: {
      ask: 'Rewrite {fn} from memory. Pseudocode will do, as long as every branch and effect is there.',
      hint: 'Write the ordinary case first, then add what can go wrong.',
    },
    zh: {
      ask: '凭记忆重写 {fn}。伪代码也可以，但每个分支和副作用都要写到。',
      hint: '先写正常情况，再补上可能出错的地方。',
    },
  },
};

/** Nobody checks a memory against more. Of a longer function, the least nested steps are kept. */
const MOST_STEPS = 24;

/** Closed-book recall. Its facts are the function's own branches and effects, in order. */
export function recallQuestion(
  file: AnalyzedFile,
  symbol: OutlineSymbol,
  mode: 'steps' | 'rewrite',
  language: Language,
): Question {
  const key = keyOf(`recall:${mode}`, symbolIdentity(file, symbol));
  const words = worded(WORDINGS[mode], { fn: functionName(file, symbol) }, language);
  return {
    kind: 'explain',
    topic: 'explain',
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
  const depth = ({ line }: Quotation): number => file.lines[line - 1]?.search(/\S/) ?? 0;
  const steps = uniqueBy(stepsOf(file, file.code.spanOf({ start, end: range.end })), ({ line }) => line)
    .sort((a, b) => depth(a) - depth(b) || a.line - b.line)
    .slice(0, MOST_STEPS)
    .sort((a, b) => a.line - b.line);
  if (steps.length === 0) return evidenceOf(file, { kind: 'explain', range }, language);
  return { facts: steps.map((step) => factOf(file, step, symbol, language)) };
}

function stepsOf(file: AnalyzedFile, body: Span): Quotation[] {
  const { code } = file;
  const opening = ({ from }: Span): Span => ({ from, to: from + 1 });
  const effects = code
    .within(body, 'assign')
    .filter(({ target }) => code.exactly(target, 'index') ?? /\.|->/.test(code.source(target)));
  const steps: [Label, readonly Span[]][] = [
    ['handler', [...code.within(body, 'catch'), ...code.within(body, 'finally')].map(opening)],
    ['branch', code.within(body, 'if').map(headOf)],
    ['branch', [...code.within(body, 'else'), ...code.within(body, 'case')].map(opening)],
    ['loop', code.within(body, 'loop').map(opening)],
    ['failure', code.within(body, 'raise')],
    ['result', [...code.within(body, 'return'), ...code.within(body, 'yield')]],
    ['effect', effects],
    ['branch', code.within(body, 'ternary')],
    ['call', stepsIn(code, body)],
  ];
  return steps.flatMap(([label, spans]) =>
    spans.filter((span) => !code.isNearGap(span)).map((span) => quoteCode(file, label, span)),
  );
}
