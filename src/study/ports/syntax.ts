import type { Outline } from '../../core/outline/outline';
import type { SyntaxFacts } from '../../core/questions/facts';

export interface Syntax {
  hasGrammar(path: string): boolean;
  /** Empty without a grammar. Cheaper than `facts`. */
  outline(path: string, text: string): Promise<Outline>;
  /** Empty without a grammar. */
  facts(path: string, text: string): Promise<SyntaxFacts>;
}
