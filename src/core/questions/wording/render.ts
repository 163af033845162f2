import type { Language } from '../../text/language';
import { hashOf } from '../question-key';
import type { QuestionKind } from '../question';
import type { Catalogue, Label, Slot, Slots, Topic } from './catalogue';
import { ENGLISH } from './en';
import { CHINESE } from './zh';

export const CATALOGUES: Readonly<Record<Language, Catalogue>> = { en: ENGLISH, zh: CHINESE };

/** Code is never cut short: a question that would need more than this is not asked. */
const LONGEST_CODE = 110;
const LONGEST_LIST = 12;
const SLOT = /\{(\w+)\}/g;

/** The key picks the wording, so a question reads the same each time and its neighbours read differently. */
export function wordsFor(
  topic: Topic,
  key: string,
  slots: Slots,
  language: Language,
): { text: string; hint: string } {
  const catalogue = CATALOGUES[language];
  const { ask, sharper = [], hint } = catalogue.topics[topic];
  const fitting = sharper.filter((template) =>
    template.match(SLOT)?.every((slot) => slot.slice(1, -1) in slots),
  );
  const wordings = fitting.length > 0 ? fitting : ask;
  const sentence = (template: string): string => {
    const text = fill(template, slots, catalogue)
      .split('`')
      .map((piece, index) => (index % 2 === 0 ? catalogue.polish(piece) : piece))
      .join('`');
    return text.charAt(0).toUpperCase() + text.slice(1);
  };
  return { text: sentence(wordings[(hashOf(key) >>> 8) % wordings.length] ?? ask[0]), hint: sentence(hint) };
}

export function labelFor(label: Label, holder: string | undefined, language: Language): string {
  const [alone, within] = CATALOGUES[language].labels[label];
  return holder !== undefined && within !== undefined ? within.replace('{fn}', () => holder) : alone;
}

export function experimentFor(kind: QuestionKind, language: Language): string {
  return CATALOGUES[language].experiments[kind];
}

/** Whether the slot can stand in a sentence, whole and with its backticks in pairs. */
export function isQuotable(slot: Slot): boolean {
  if (typeof slot === 'string') {
    return slot.trim() !== '' && slot.length <= LONGEST_CODE && !/[`\n]/.test(slot);
  }
  if ('list' in slot)
    return slot.list.length > 0 && slot.list.length <= LONGEST_LIST && slot.list.every(isQuotable);
  if ('prose' in slot) return slot.prose.split('`').length % 2 === 1 && !slot.prose.includes('``');
  return Object.values(slot.slots).every(isQuotable);
}

function fill(template: string, slots: Slots, catalogue: Catalogue): string {
  return template.replace(SLOT, (_, name: string) => {
    const slot = slots[name];
    if (slot === undefined) throw new Error(`Nothing fills {${name}} in: ${template}`);
    return wordsOf(slot, catalogue);
  });
}

function wordsOf(slot: Slot, catalogue: Catalogue): string {
  if (typeof slot === 'string') return `\`${slot.replaceAll('`', '')}\``;
  if ('prose' in slot) return slot.prose;
  if ('phrase' in slot) return fill(catalogue.phrases[slot.phrase], slot.slots, catalogue);
  const items = slot.list.map((item) => wordsOf(item, catalogue));
  const last = items.pop() ?? '';
  return items.length === 0
    ? last
    : items.join(catalogue.phrases.comma) + catalogue.phrases[slot.joinedBy] + last;
}
