import type { Language } from '../../text/human-language';

export type Translated<T = string> = Readonly<Record<Language, T>>;

/** What fills each `{name}` of a template. */
export type Slots = Readonly<Record<string, Slot | undefined>>;

/** A string is code. */
export type Slot = string | Phrase | { readonly prose: string };

/** A piece of a sentence, in each language. */
export interface Phrase extends Translated {
  readonly slots: Slots;
}

/** Code is never cut short: a question that would need more than this is not asked. */
const LONGEST_CODE = 110;

export function phrase(en: string, zh: string, slots: Slots = {}): Phrase {
  return { en, zh, slots };
}

/** "`a`, `b` and `c`" */
export function listOf(items: readonly string[], joinedBy: 'and' | 'or' = 'and'): Phrase {
  const names = items.map((_, index) => `{${index}}`);
  const join = (comma: string, word: string): string =>
    [names.slice(0, -1).join(comma), ...names.slice(-1)].filter(Boolean).join(word);
  const slots = Object.fromEntries(items.entries());
  return phrase(join(', ', ` ${joinedBy} `), join('、', joinedBy === 'and' ? ' 和 ' : ' 或 '), slots);
}

/** "`a`; `b`; `c`" */
export function sequenceOf(statements: readonly string[]): Phrase {
  const names = statements.map((_, index) => `{${index}}`);
  return phrase(names.join('; '), names.join('；'), Object.fromEntries(statements.entries()));
}

/** Whether the slot can stand in a sentence, whole and with its backticks in pairs. */
export function isQuotable(slot: Slot | undefined): boolean {
  if (slot === undefined) return true;
  if (typeof slot === 'string')
    return slot.trim() !== '' && slot.length <= LONGEST_CODE && !/[`\n]/.test(slot);
  if ('prose' in slot) return slot.prose.split('`').length % 2 === 1 && !slot.prose.includes('``');
  return slot.en !== '' && Object.values(slot.slots).every(isQuotable);
}

/** The template with its slots filled, as a sentence. */
export function sentenceFrom(template: string, slots: Slots, language: Language): string {
  const text = fill(template, slots, language)
    .split('`')
    // Templates put a space on each side of a slot, which suits code. Between Chinese characters it must go.
    .map((piece, index) => (index % 2 === 0 ? piece.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '') : piece))
    .join('`');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function fill(template: string, slots: Slots, language: Language): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const slot = slots[name];
    if (slot === undefined) throw new Error(`Nothing fills {${name}} in: ${template}`);
    if (typeof slot === 'string') return `\`${slot.replaceAll('`', '')}\``;
    return 'prose' in slot ? slot.prose : fill(slot[language], slot.slots, language);
  });
}
