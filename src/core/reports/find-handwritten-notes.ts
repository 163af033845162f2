import { findCodeLinks } from '../notes/code-link';
import type { JournalEvent } from '../journal/events';
import { NOTE_WORDING } from '../notes/wording';
import { isBlank } from '../text/lines';
import { sameRange } from '../text/line-range';

/** Those of a note's links under which the reader has written. The heading and the link are generated. */
export function linksWithOwnText(
  links: readonly JournalEvent<'link'>[],
  note: string,
  text: string,
): JournalEvent<'link'>[] {
  const written = text.split(/^## /m).flatMap((section) => {
    const [, link = '', ...own] = section.split('\n').filter((line) => !isBlank(line));
    const isRated = Object.values(NOTE_WORDING).some(({ rating }) => section.includes(`\n**${rating}** `));
    return own.length > 0 && !isRated ? findCodeLinks(note, link).slice(0, 1) : [];
  });
  return links.filter(({ anchor }) => {
    const index = written.findIndex(
      ({ path, range }) => path === anchor.path && sameRange(range, anchor.range),
    );
    return index >= 0 && written.splice(index, 1).length > 0;
  });
}
