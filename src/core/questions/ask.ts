import { symbolAround } from '../outline/outline';
import type { Language } from '../text/language';
import { formatRange, type LineRange } from '../text/range';
import type { AnalyzedFile } from './file';
import type { Evidence, Question, QuestionKind } from './question';

export interface Reader {
  readonly language: Language;
  readonly retired: ReadonlySet<string>;
  readonly scores: ReadonlyMap<QuestionKind, readonly number[]>;
  isRead(range: LineRange): boolean;
}

export function questionsFor(file: AnalyzedFile, range: LineRange, reader: Reader): Question[] {
  return [explainQuestion(file, range, reader.language)].filter(({ key }) => !reader.retired.has(key));
}

export function explainQuestion(file: AnalyzedFile, range: LineRange, language: Language): Question {
  const name = symbolAround(file.outline, range)?.qualifiedName ?? file.path;
  return {
    kind: 'explain',
    key: `explain:${name}:${formatRange(range)}`,
    text:
      language === 'en'
        ? `Explain \`${name}\` to a newcomer, with no jargon.`
        : `不用术语，向新人解释 \`${name}\`。`,
    hint: language === 'en' ? 'Start from who needs it.' : '先想想谁需要它。',
    range,
    evidence: evidenceFor(file, range, undefined, language),
  };
}

export function evidenceFor(
  file: AnalyzedFile,
  range: LineRange,
  _key: string | undefined,
  language: Language,
): Evidence {
  const { code } = file;
  const label = language === 'en' ? 'Comment' : '注释';
  const comments = code.within(code.spanOf(range), 'comment').slice(0, 4);
  return {
    facts: comments.map((comment) => ({
      label,
      text: code.source(comment),
      form: 'prose',
      line: code.lineOf(comment.from),
    })),
  };
}
