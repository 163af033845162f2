import type { Language } from '../../text/human-language';
import { sentenceFrom, type Slots, type Translated } from './phrase';

/** A question in one language. `{name}` is a slot, and backticks enclose code. */
export interface Wording {
  readonly ask: string;
  /** Points somewhere without giving the answer. */
  readonly hint: string;
  /** Asked in place of `ask` where a finding names it. */
  readonly [variant: string]: string;
}

export function worded(
  wordings: Translated<Wording>,
  slots: Slots,
  language: Language,
  variant = 'ask',
): { text: string; hint: string } {
  const { [variant]: ask, hint } = wordings[language];
  if (ask === undefined) throw new Error(`No wording is named "${variant}" beside: ${wordings.en.ask}`);
  return { text: sentenceFrom(ask, slots, language), hint: sentenceFrom(hint, slots, language) };
}
