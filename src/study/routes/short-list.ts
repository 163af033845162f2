const MOST_ITEMS = 5;

/** The first items, for a message in any language: `a, b, c (+7)`. */
export function shortList(items: readonly (string | number)[]): string {
  const more = items.length - MOST_ITEMS;
  return items.slice(0, MOST_ITEMS).join(', ') + (more > 0 ? ` (+${more})` : '');
}
