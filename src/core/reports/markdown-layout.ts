import { blocks, codeSpan, type Block } from '../notes/markdown-escaping';
import type { RatingCounts } from './rating-counts';

/** Nothing at all, if there is nothing to put under the heading. */
export function section(heading: string, ...parts: Block[]): string {
  const body = blocks(...parts);
  return body && `## ${heading}\n\n${body}`;
}

export function bullets(items: readonly Block[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');
}

/** The first column names the row, and the others hold figures. Nothing at all without rows. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  // A bar ends a cell even inside a code span.
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  const rule = head.map((_, index) => (index === 0 ? '---' : '--:'));
  return rows.length > 0 ? [head, rule, ...rows].map(line).join('\n') : '';
}

/** `1,198`, in both languages. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export const RATING_COLUMNS = ['✅', '⚠️', '❌'];

/** The three counts, and the average. */
export function ratingCells({ solid, shallow, missing, average }: RatingCounts): string[] {
  return [...[solid, shallow, missing].map(formatCount), average?.toFixed(2) ?? '–'];
}

/** At most `limit` of the items, and how many more there are. */
export function capped(items: readonly string[], limit: number, more: (count: number) => string): string[] {
  return items.length > limit ? [...items.slice(0, limit), more(items.length - limit)] : [...items];
}

export function functionIn(path: string, symbol: string | undefined, link: (path: string) => string): string {
  return symbol ? `${codeSpan(symbol)} · ${link(path)}` : link(path);
}
