import { basename } from 'node:path/posix';
import { addTo } from '../group-by';
import type { Fold } from '../journal/log';
import type { CardAnchor } from '../review/card';
import type { Day } from '../time/day';

/** What the journal knows of the notes. Notes go by their file names, which a move leaves alone. */
export interface NoteIndex {
  /** For each note, in lower case as some disks compare names, the source file that it is about. */
  readonly sourcePaths: Map<string, string>;
  /** For each note, the anchors of its entries, oldest first. */
  readonly anchors: Map<string, CardAnchor[]>;
}

export const noteIndexFold: Fold<NoteIndex, 'attempt' | 'link'> = {
  types: ['attempt', 'link'],
  start: () => ({ sourcePaths: new Map(), anchors: new Map() }),
  apply(index, { note, anchor, commit }) {
    if (!note || !anchor) return;
    index.sourcePaths.set(basename(note).toLowerCase(), anchor.path);
    addTo(index.anchors, basename(note), { ...anchor, commit });
  },
};

/** Leaves room for the day within the 255 bytes that a file name may have, also in Chinese. */
const MAX_TOPIC_LENGTH = 70;

/** `2026-03-15-agent.py.md`, with as many folders in the name as it takes to tell two files apart. */
export function noteName(index: NoteIndex, day: Day, path: string | undefined): string {
  if (path === undefined) return `${day}-cards.md`;
  const parts = path.split('/');
  for (let taken = 1; ; taken++) {
    const topic = Array.from(
      parts
        .slice(-taken)
        .join('-')
        .replace(/[^\p{L}\p{N}._-]+/gu, '-'),
    );
    const serial = taken > parts.length ? `-${taken - parts.length + 1}` : '';
    const name = `${day}-${topic.slice(-MAX_TOPIC_LENGTH).join('')}${serial}.md`;
    if ((index.sourcePaths.get(name.toLowerCase()) ?? path) === path) return name;
  }
}
