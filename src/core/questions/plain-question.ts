import { implementationFor, symbolAround, type OutlineSymbol } from '../outline/outline';
import type { Language } from '../text/human-language';
import type { LineRange } from '../text/line-range';
import { linesIn, trimBlank } from '../text/lines';
import type { AnalyzedFile } from './code/analyzed-file';
import { docOf } from './code/comments';
import { evidenceOf } from './evidence/choose-evidence';
import type { Question } from './question';
import { keyOf } from './question-key';
import { fileName, functionName } from './wording/function-names';
import { isQuotable } from './wording/phrase';
import { worded } from './wording/wording';

const WHOLE = {
  en: {
    ask: 'Explain {fn} to a newcomer, with no jargon. What is it for, and why is it written this way?',
    hint: 'Start with who needs it, and what they would have to do without it.',
  },
  zh: {
    ask: '不用术语，向新人解释 {fn}：它是做什么用的？为什么这样写？',
    hint: '先说谁需要它，以及没有它的话他们得怎么办。',
  },
};
const STUB = {
  en: {
    ask: '{fn} is only declared here. What may a caller expect of it, and what must an implementation do?',
    hint: 'Start from its name, what it is given and what it returns.',
  },
  zh: {
    ask: '{fn} 在这里只有声明。调用方可以对它有什么期待？它的实现必须做到什么？',
    hint: '从它的名字、参数和返回值说起。',
  },
};
const OPENING = {
  en: {
    ask: 'Explain how {fn} begins to a newcomer, with no jargon. What is it given, and what does it see to first?',
    hint: 'Say what the rest of the function can rely on once these lines have run.',
  },
  zh: {
    ask: '不用术语，向新人解释 {fn} 的开头部分。它接收什么？最先处理的是什么？',
    hint: '说说这几行执行完之后，函数的其余部分可以依赖什么。',
  },
};
const HEADING = {
  en: {
    ask: 'These lines only describe {fn}. In your own words: what does it promise its callers, and which part of that is hardest to keep?',
    hint: 'Pick one promise, and think of a case that would break it.',
  },
  zh: {
    ask: '这几行只是在描述 {fn}。用自己的话说：它向调用方承诺了什么？其中哪一点最难做到？',
    hint: '挑一条承诺，想一个会打破它的情形。',
  },
};
const PART = {
  en: {
    ask: 'Explain this part of {fn} to a newcomer, with no jargon. Why is it there?',
    from: 'Explain the part of {fn} that starts at {start} to a newcomer, with no jargon. Why is it there?',
    hint: 'Say what is true before these lines, and what is true after them.',
  },
  zh: {
    ask: '不用术语，向新人解释 {fn} 中的这一段：为什么需要它？',
    from: '不用术语，向新人解释 {fn} 中从 {start} 开始的这一段：为什么需要它？',
    hint: '说说这几行执行之前和之后，各有什么是成立的。',
  },
};

/** The plain question, which any range of any language gets. */
export function explainQuestion(file: AnalyzedFile, selection: LineRange, language: Language): Question {
  const range = withoutStub(file, trimBlank(file.lines, selection) ?? selection);
  const symbol = symbolAround(file.outline, range);
  const fn = symbol ? functionName(file, symbol) : fileName(file);
  const lines = linesIn(file.lines, range);
  const start = lines
    .filter((_, index) => !beginsInProse(file, range.start + index))
    .map((line) => line.trim())
    .find((line) => /\p{L}{2}/u.test(line) && !/^(#|\/[/*]|\*|"""|''')/.test(line));
  const isWhole = symbol && range.start <= symbol.signatureEnd && range.end === symbol.range.end;
  const key = isWhole
    ? keyOf('explain', symbolIdentity(file, symbol))
    : keyOf('explain.part', [
        symbol?.qualifiedName ?? '',
        ...lines,
        String(copiesAbove(file, range, symbol)),
      ]);
  const isOpening = symbol && range.start <= symbol.signatureEnd;
  const words = isOpening
    ? worded(
        isWhole ? (symbol.isStub ? STUB : WHOLE) : hasNoCode(file, range, symbol) ? HEADING : OPENING,
        { fn },
        language,
      )
    : worded(PART, { fn, start }, language, start !== undefined && isQuotable(start) ? 'from' : 'ask');
  return {
    kind: 'explain',
    topic: 'explain',
    key,
    ...words,
    range,
    evidence: evidenceOf(file, { kind: 'explain', range }, language),
  };
}

/** Whether the lines end within the function's signature or its docstring. */
function hasNoCode(file: AnalyzedFile, { end }: LineRange, symbol: OutlineSymbol): boolean {
  const doc = docOf(file, symbol);
  return doc?.form === 'docstring' && end <= file.code.rangeOf(doc).end;
}

/** A stub has nothing to ask about, so its lines stand for those of its implementation. */
export function withoutStub({ outline }: AnalyzedFile, range: LineRange): LineRange {
  return implementationFor(outline, range)?.range ?? range;
}

/** Overloads share a name, so their order tells them apart. */
export function symbolIdentity({ outline }: AnalyzedFile, symbol: OutlineSymbol): string[] {
  const namesakes = outline.filter(({ qualifiedName }) => qualifiedName === symbol.qualifiedName);
  return [symbol.qualifiedName, String(namesakes.indexOf(symbol))];
}

function beginsInProse({ code }: AnalyzedFile, line: number): boolean {
  const { from } = code.spanOf({ start: line, end: line });
  return (['docstring', 'comment'] as const).some((role) => code.around({ from, to: from + 1 }, role));
}

function copiesAbove({ lines }: AnalyzedFile, range: LineRange, symbol: OutlineSymbol | undefined): number {
  const own = linesIn(lines, range).map((line) => line.trim());
  let copies = 0;
  for (let start = symbol?.range.start ?? 1; start < range.start; start++) {
    if (own.every((line, index) => lines[start - 1 + index]?.trim() === line)) copies++;
  }
  return copies;
}
