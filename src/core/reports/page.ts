import { baseName } from '../files/paths';
import { codeLink, hrefTo } from '../notes/code-link';
import type { Attempt } from '../review/card';
import type { Language } from '../text/language';
import type { LineRange } from '../text/range';
import { ENGLISH } from './wording/en';
import { CHINESE } from './wording/zh';

/** What a report is written with: its words, and links that lead from where it will be. */
export class Page {
  readonly words: typeof ENGLISH;

  constructor(
    readonly path: string,
    private readonly notesFolder: string,
    readonly language: Language,
  ) {
    this.words = language === 'zh' ? CHINESE : ENGLISH;
  }

  readonly code = (path: string, range?: LineRange): string => codeLink(this.path, path, range);

  /** `recorded` is the note's path in the journal. The notes may have been moved since. */
  note(label: string, recorded: string | undefined): string {
    return recorded ? `[${label}](${hrefTo(this.path, `${this.notesFolder}/${baseName(recorded)}`)})` : label;
  }

  duration(seconds: number): string {
    const minutes = Math.round(seconds / 60);
    return this.words.duration(Math.floor(minutes / 60), minutes % 60);
  }

  /** The mark of an answer whose check was not recorded. */
  caveat({ check }: Attempt): string | undefined {
    return check ? undefined : `_${this.words.unverified}_`;
  }
}
