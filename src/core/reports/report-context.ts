import { codeLink, hrefTo } from '../notes/code-link';
import { codeSpan } from '../notes/markdown-escaping';
import { isCheckedByRun, runBehind, type Attempt, type Card } from '../review/card';
import type { Language } from '../text/human-language';
import type { LineRange } from '../text/line-range';
import { ENGLISH } from './wording/en';
import { CHINESE } from './wording/zh';

/** Where the things that the journal names are today. */
export interface LinkTargets {
  /** By recorded path: today's, or undefined if the file is gone. A path that is not listed is today's. */
  readonly files: ReadonlyMap<string, string | undefined>;
  /** By event: the note that holds its entry. */
  readonly entries: ReadonlyMap<string, string>;
  /** A path as a link in the report must spell it. */
  readonly spell: (path: string) => string;
}

/** What a report is written with: its words, and links that lead from where it will be. */
export class ReportContext {
  readonly words: typeof ENGLISH;

  constructor(
    readonly path: string,
    private readonly destinations: LinkTargets,
    readonly language: Language,
  ) {
    this.words = language === 'zh' ? CHINESE : ENGLISH;
  }

  /** A link to the code, or only its path if the file is gone. */
  readonly code = (path: string, range?: LineRange): string => {
    const today = this.pathToday(path);
    return today === undefined
      ? codeSpan(path)
      : codeLink(this.path, this.destinations.spell(today), range, today);
  };

  pathToday(path: string): string | undefined {
    const { files } = this.destinations;
    return files.has(path) ? files.get(path) : path;
  }

  /** A link to the note that holds the event's entry, or only the label if none does. */
  entry(label: string, event: string | undefined): string {
    const note = this.destinations.entries.get(event ?? '');
    return note ? `[${label}](${hrefTo(this.path, this.destinations.spell(note))})` : label;
  }

  duration(seconds: number): string {
    const minutes = Math.round(seconds / 60);
    if (minutes === 0 && seconds > 0) return `< ${this.words.duration(0, 1)}`;
    return this.words.duration(Math.floor(minutes / 60), minutes % 60);
  }

  /** The mark of an answer that was checked by a run, or whose check was not recorded. */
  checkMark(card: Card, attempt: Attempt): string | undefined {
    if (runBehind(card, attempt)) return `**${this.words.checkedByRun}**`;
    if (attempt.check) return undefined;
    const wasRun = card.attempts.slice(0, card.attempts.indexOf(attempt)).some(isCheckedByRun);
    return `_${wasRun ? this.words.runOnOldCode : this.words.unverified}_`;
  }
}
