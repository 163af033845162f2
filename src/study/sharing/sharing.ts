import pLimit from 'p-limit';
import { Refusal } from '../../core/refusal';
import type { Damage } from '../journal';
import type { History } from '../ports/history';
import type { SharedStore } from '../ports/sharing';
import { folderFor, isName, suggestName, parseName } from './journal-names';
import type { ExportFiles } from './export-files';

/** Keeps the journal in git. Peruse only writes and reads files: the reader commits, pulls and pushes. */
export class Sharing {
  private readonly queue = pLimit(1);

  constructor(
    private readonly store: SharedStore,
    private readonly exportFiles: ExportFiles,
    private readonly history: History,
  ) {}

  /** The reader's export files that could not be opened. */
  get damage(): readonly Damage[] {
    return this.exportFiles.damage;
  }

  /** The name under which the journal is kept in git, or undefined while it is not. */
  async name(): Promise<string | undefined> {
    const { name } = await this.store.choice();
    return name !== undefined && isName(name) ? name : undefined;
  }

  async suggestedName(): Promise<string> {
    return suggestName((await this.history.userName()) ?? '');
  }

  /** The names of all journals in the repository, whoever they belong to. */
  async names(): Promise<string[]> {
    return (await this.store.folders()).filter(isName);
  }

  /** The journals that may be the reader's, and that this clone has yet to ask about. */
  async unasked(): Promise<string[]> {
    const { name, declined } = await this.store.choice();
    return name === undefined ? (await this.names()).filter((each) => !declined.includes(each)) : [];
  }

  decline(names: readonly string[]): Promise<void> {
    return this.queue(async () => {
      const choice = await this.store.choice();
      await this.store.choose({ ...choice, declined: [...new Set([...choice.declined, ...names])] });
    });
  }

  /** Joins this journal with whatever is already kept under the name. Returns the name as it is stored. */
  async start(typed: string): Promise<string> {
    const name = parseName(typed);
    await this.queue(async () => {
      const rule = await this.history.ruleIgnoring(`${folderFor(name)}/export.json.gz`);
      if (rule !== undefined) {
        throw new Refusal(
          'Git would not see the journal, because of the ignore rule {0}. Remove that rule: .peruse hides its private files itself.',
          rule,
        );
      }
      await this.store.choose({ ...(await this.store.choice()), name });
    });
    await this.exportNew();
    return name;
  }

  /** Stops keeping the journal in git. What was exported or imported stays where it is. */
  stop(): Promise<void> {
    return this.queue(async () => {
      const { declined } = await this.store.choice();
      await this.store.choose({ declined: [...new Set([...declined, ...(await this.names())])] });
    });
  }

  /** Copies in what git has brought. */
  importNew(): Promise<void> {
    return this.ifSharing((folder) => this.exportFiles.importFrom(folder));
  }

  /** Exports whatever the folder lacks, so that the branch that is checked out gets the whole journal. */
  exportNew(): Promise<void> {
    return this.ifSharing((folder) => this.exportFiles.exportTo(folder));
  }

  private ifSharing(work: (folder: string) => Promise<unknown>): Promise<void> {
    return this.queue(async () => {
      const name = await this.name();
      if (name !== undefined) await work(folderFor(name));
    });
  }
}
