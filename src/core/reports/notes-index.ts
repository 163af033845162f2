import { groupBy } from '../group-by';
import { blocks, codeSpan, dotted, sentence } from '../notes/markdown-escaping';
import { NOTE_WORDING } from '../notes/wording';
import { latestRating, signed, type Card } from '../review/card';
import { SCORE_SYMBOLS } from '../review/rating';
import { formatRange } from '../text/line-range';
import type { Activity } from './period-totals';
import { bullets, section } from './markdown-layout';
import type { ReportContext } from './report-context';
import { isWritten, type CardAttempt } from './rating-counts';

interface Entry {
  readonly path: string | undefined;
  readonly text: string;
}

/** Every note in the reader's own words, by file and question. */
export function notesIndex(
  page: ReportContext,
  { attempts, ownNotes }: Activity,
  pathOf: (card: Card) => string | undefined,
): string {
  const { words } = page;
  const written = attempts.filter((each) => isWritten(each) && each.card.status !== 'removed');
  const entries: Entry[] = [
    ...Array.from(
      groupBy(written, ({ card }) => card),
      ([card, own]) => ({ path: pathOf(card), text: questionLine(page, card, own) }),
    ),
    ...ownNotes.map(({ id, anchor, day }) => ({
      path: page.pathToday(anchor.path) ?? anchor.path,
      text: `${NOTE_WORDING[page.language].ownNote} · L${formatRange(anchor.range)} · ${page.entry(day, id)}`,
    })),
  ];
  const files = [...groupBy(entries, ({ path }) => path ?? '')].sort(([a], [b]) => (a < b ? -1 : 1));
  return blocks(
    `# ${words.index.title}`,
    entries.length > 0 ? words.index.legend : words.index.empty,
    ...files.map(([path, own]) =>
      section(path ? codeSpan(path) : words.noFile, bullets(own.map(({ text }) => text))),
    ),
  );
}

/** The check of an earlier answer does not vouch for a later one. */
function questionLine(page: ReportContext, card: Card, written: readonly CardAttempt[]): string {
  const score = latestRating(card)?.score;
  const latest = written.at(-1)?.attempt;
  const notes = new Set(written.map(({ attempt }) => page.entry(attempt.day, attempt.id)));
  return dotted(
    `${score === undefined ? '' : `${SCORE_SYMBOLS[score]} `}${sentence(signed(card.question, card.model))}`,
    card.symbol && codeSpan(card.symbol),
    [...notes].join(page.words.separator),
    latest && page.checkMark(card, latest),
  );
}
