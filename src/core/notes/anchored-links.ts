import { basename } from 'node:path/posix';
import type { CardAnchor } from '../review/card';
import { formatRange, sameRange } from '../text/line-range';
import { findCodeLinks, type FoundLink } from './code-link';
import { linesOfNote } from './markdown-escaping';
import type { NoteIndex } from './note-index';

/** A file that an entry only quotes has no snapshot, so its lines are counted in the entry's commit. */
export type LinkedLines = CardAnchor | (Pick<CardAnchor, 'path' | 'range'> & { readonly commit: string });

export interface AnchoredLink extends FoundLink {
  /** In the note, from 1. */
  readonly line: number;
  readonly anchor: LinkedLines;
}

/**
 * The note's links to code, each with the text that its line numbers are counted in. An entry's first link
 * finds that entry's event in the journal, and its other links into the same file share the snapshot. A link
 * that was copied into another note still finds its entry. Links that the journal cannot place are left out.
 */
export function anchoredLinks(index: NoteIndex, note: string, text: string): AnchoredLink[] {
  const own = index.anchors.get(basename(note)) ?? [];
  const seen = new Map<string, number>();
  const links: AnchoredLink[] = [];
  let entry: CardAnchor | undefined;
  let isAtHeading = false;

  linesOfNote(text).forEach(({ text: content, isCode }, at) => {
    if (isCode) return;
    if (content.startsWith('## ')) [entry, isAtHeading] = [undefined, true];
    for (const link of findCodeLinks(note, content)) {
      const isLinked = ({ path, range }: CardAnchor): boolean =>
        path === link.path && sameRange(range, link.range);
      if (isAtHeading) {
        const place = `${link.path}:${formatRange(link.range)}`;
        const earlier = seen.get(place) ?? 0;
        entry = own.filter(isLinked)[earlier] ?? own.findLast(isLinked);
        seen.set(place, earlier + 1);
        isAtHeading = false;
      }
      const { path, range } = link;
      const anchor =
        entry?.path === path
          ? { ...entry, range }
          : ([...index.anchors.values()].flat().findLast(isLinked) ??
            (entry?.commit && { path, range, commit: entry.commit }));
      if (anchor) links.push({ ...link, line: at + 1, anchor });
    }
  });
  return links;
}
