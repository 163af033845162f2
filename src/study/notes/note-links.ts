import { Memo } from '../../core/memo';
import type { LinkedLines } from '../../core/notes/anchored-links';
import type { FileLines } from '../../core/routes/route';
import { formatRange } from '../../core/text/line-range';
import type { ProjectFiles } from '../files/project-files';
import type { History } from '../ports/history';
import { EarlierCode } from '../routes/earlier-code';

/** Finds where the code is now that a note's link was written for. */
export class NoteLinks {
  private readonly sinceCommit = new Memo<FileLines | null>({ maxSize: 2_000 });

  constructor(
    private readonly files: ProjectFiles<'sources' | 'locator' | 'projector'>,
    private readonly history: History,
  ) {}

  /** Undefined if it is gone. */
  async placeOf(linked: LinkedLines): Promise<(FileLines & { isChanged?: boolean }) | undefined> {
    if ('snapshot' in linked) {
      const place = await this.files.locator.placeOf(linked);
      return place.state === 'missing' ? undefined : { ...place, isChanged: place.state === 'changed' };
    }
    const { path, range, commit } = linked;
    const { sources } = this.files;
    const key = [commit, (await sources.find(path))?.hash, formatRange(range), path].join(' ');
    const found = await this.sinceCommit.get(key, async () => {
      // On the same commit, the note may well have counted the reader's edits already.
      const source = commit !== (await this.history.head(path)) && (await sources.atCommit(path, commit));
      if (!source) return { path, range };
      return (await new EarlierCode(commit, this.history, this.files).placeOf({ source, range })) ?? null;
    });
    return found ?? undefined;
  }
}
