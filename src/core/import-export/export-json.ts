import type { ExportedCard } from './exported-card';

/** Every card with its schedule, its history and its code. */
export function toJson(cards: readonly ExportedCard[]): string {
  return jsonText({
    version: 1,
    cards: cards.map(({ record, code }) => ({ ...record, code: code.length > 0 ? code.join('\n') : null })),
  });
}

/** JSON that is safe to print: it also escapes the controls above ASCII, which some terminals obey. */
export function jsonText(value: unknown): string {
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`;
}
