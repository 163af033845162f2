import { authorsOf, commitFact, isBulk, isFix, type LineCommit } from '../../core/history/commit-evidence';
import { functionAt } from '../../core/outline/outline';
import type { Evidence, Fact } from '../../core/questions/question';
import type { Language } from '../../core/text/human-language';
import { linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import type { Outlines } from '../files/outlines';
import type { LineProjector } from '../files/line-projector';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';
import type { Link, ProjectIndex } from '../ports/project-index';

const MAX_COMMITS_WEIGHED = 5;
const LINKS_OF_EACH_KIND = 2;

const LINK_LABELS = {
  en: {
    caller: (name: string) => `A caller of \`${name}\``,
    definition: (name: string) => `Where \`${name}\` is defined`,
  },
  zh: {
    caller: (name: string) => `\`${name}\` 的调用方`,
    definition: (name: string) => `\`${name}\` 的定义`,
  },
};

/** The facts to check an answer against. They are quoted afresh each time, and never stored. */
export class EvidenceFinder {
  constructor(
    private readonly files: {
      sources: Sources;
      outlines: Outlines;
      projector: LineProjector;
    },
    private readonly history: History,
    private readonly index: ProjectIndex,
  ) {}

  /** What the file itself says. It is quick. `key` is that of a generated question. */
  async inFile(passage: Passage | undefined, key: string | undefined, language: Language): Promise<Evidence> {
    if (!passage) return { facts: [] };
    return this.files.outlines.analyze(passage.source, 'evidence', passage.range, key, language);
  }

  /** The commit that wrote the lines, passing over bulk and formatting ones. It can take seconds. */
  async fromHistory({ source, range }: Passage, language: Language, signal?: AbortSignal): Promise<Fact[]> {
    const head = await this.history.head(source.path);
    const atHead = head && (await this.files.sources.atCommit(source.path, head));
    if (!atHead) return [];
    const location =
      atHead.hash === source.hash
        ? { range }
        : await this.files.projector.locateBetween(source, range, atHead);
    if (!('range' in location)) return [];

    const commits: LineCommit[] = [];
    for (const commit of await this.history.commitsOn(head, source.path, location.range, signal)) {
      const removed = await this.files.sources.textOf(source.path, commit.removed);
      const added = await this.files.sources.textOf(source.path, commit.added);
      commits.push({ ...commit, removed: removed ?? '', added: added ?? '' });
    }
    const small: LineCommit[] = [];
    for (const commit of authorsOf(linesIn(source.lines, range), commits).slice(0, MAX_COMMITS_WEIGHED)) {
      const size = await this.history.sizeOf(commit, source.path, signal);
      if (size && !isBulk(size)) small.push(commit);
    }
    const chosen = small.find(isFix) ?? small[0];
    return chosen ? [commitFact(chosen, language)] : [];
  }

  /** The function's callers, and the definitions of what the lines call, in other files. It can take seconds. */
  async fromProject({ source, range }: Passage, language: Language, signal?: AbortSignal): Promise<Fact[]> {
    const { outlines } = this.files;
    const lookup = { certainty: 'certain', signal } as const;
    const symbol = functionAt(await outlines.of(source), range.start);
    const callers = symbol ? await this.index.callersOf(source, symbol, lookup) : [];
    const calls = (await outlines.analyze(source, 'calls', [range])).filter(({ target }) => !target);
    const definitions = await this.index.definitionsOf(source, calls, lookup);
    return [
      ...(await this.quote(callers, LINK_LABELS[language].caller)),
      ...(await this.quote(definitions, LINK_LABELS[language].definition)),
    ];
  }

  private async quote(links: readonly Link[], labelFor: (name: string) => string): Promise<Fact[]> {
    const facts: Fact[] = [];
    for (const { name, path, line } of links.slice(0, LINKS_OF_EACH_KIND)) {
      const text = (await this.files.sources.find(path))?.lines[line - 1]?.trim();
      if (text) facts.push({ label: labelFor(name), text, form: 'code', line, path });
    }
    return facts;
  }
}
