import type { OutlineSymbol } from '../outline/outline';
import type { Language } from '../text/language';
import { explainQuestion } from './ask';
import type { AnalyzedFile } from './file';
import type { Question } from './question';

export function recallQuestion(
  file: AnalyzedFile,
  symbol: OutlineSymbol,
  mode: 'steps' | 'rewrite',
  language: Language,
): Question {
  return { ...explainQuestion(file, symbol.range, language), key: `recall:${mode}:${symbol.qualifiedName}` };
}
