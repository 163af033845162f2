import { aliasesFold, namesOf } from '../../core/files/aliases';
import type { EventDraft } from '../../core/journal/events';
import type { Fold } from '../../core/journal/log';
import { snapshotReferencesOf } from '../../core/journal/snapshot-references';
import { Refusal } from '../../core/refusal';
import { certainEncoding, isBinary, legacyText, unicodeText } from '../../core/text/decode';
import type { Journal } from '../journal';
import { Listeners } from '../listeners';
import type { Snapshots } from './snapshots';

/** Journals from before the `encoding` event read every file that was not Unicode as this. */
const FORMER_ENCODING = 'gb18030';

type Fact = EventDraft<'encoding'>;

/** By path. The project's own has none. */
const encodingsFold: Fold<Map<string | undefined, Fact>, 'encoding'> = {
  types: ['encoding'],
  start: () => new Map(),
  apply: (facts, event) => void facts.set(event.path, event),
};

/** Which encoding each file is in. Unicode needs no question; any other is a fact that the journal keeps. */
export class Encodings {
  private readonly changed = new Listeners<string>();
  /** The file may read differently now. */
  readonly onChange = this.changed.add;
  /** What the reader has said to this front end, by path as in the fold. */
  private readonly stated = new Map<string | undefined, string>();
  /** The statements that the journal does not have yet. Once it has one, a later one from any writer replaces it. */
  private readonly fresh = new Map<string | undefined, string>();
  /** What the journal has yet to be told. */
  private readonly unrecorded = new Map<string | undefined, Fact>();
  private readonly notUnicode = new Set<string>();

  constructor(
    private readonly journal: Journal,
    private readonly snapshots: Snapshots,
  ) {
    let revision = journal.log.revision(encodingsFold);
    journal.onChange(() => {
      if (revision === journal.log.revision(encodingsFold)) return;
      revision = journal.log.revision(encodingsFold);
      for (const fact of this.unrecorded.values())
        if (this.isRecorded(fact)) this.unrecorded.delete(fact.path);
      for (const [path, encoding] of this.fresh)
        if (this.isRecorded({ type: 'encoding', path, encoding, stated: true })) this.fresh.delete(path);
      for (const path of this.notUnicode) this.changed.tell(path);
    });
    journal.precedeWith((drafts) => {
      const named = new Set<string | undefined>(drafts.flatMap(snapshotReferencesOf).map(({ path }) => path));
      return [...this.unrecorded.values()].filter(({ path, stated }) => stated || named.has(path));
    });
  }

  /** The reader's word on one file or, without a path, on the project. Undefined takes nothing back from the journal. */
  state(path: string | undefined, encoding: string | undefined): void {
    if (this.stated.get(path) === encoding) return;
    for (const said of [this.stated, this.fresh, this.unrecorded]) said.delete(path);
    if (encoding !== undefined) {
      const fact: Fact = { type: 'encoding', path, encoding, stated: true };
      this.stated.set(path, encoding);
      if (!this.isRecorded(fact)) this.fresh.set(path, encoding);
      if (path === undefined) this.remember(fact);
    }
    for (const each of path === undefined ? this.notUnicode : [path]) this.changed.tell(each);
  }

  isStated(path: string): boolean {
    return this.stated.has(path);
  }

  projectEncoding(): string | undefined {
    return this.fresh.get(undefined) ?? this.facts().get(undefined)?.encoding;
  }

  /** All that the reader has said which bears on how the file is read. */
  wordsOn(path: string): string {
    return `${this.saidOf(path) ?? ''} ${this.projectEncoding() ?? ''}`;
  }

  /** Records what the reader has stated, if there is a journal. Otherwise its first events will. */
  async save(): Promise<void> {
    const facts = [...this.unrecorded.values()].filter(({ stated }) => stated);
    if (this.journal.log.size === 0 || facts.length === 0) return;
    for (const { path } of facts) this.unrecorded.delete(path);
    await this.journal.record(...facts);
  }

  /**
   * The text of a project's file, as it is or was. Refuses a binary one, and one whose encoding is not known. The
   * project's encoding may fit any bytes at all, so no file is rewritten on its word.
   */
  async textOf(path: string, bytes: Uint8Array, use?: 'to be rewritten'): Promise<string> {
    if (isBinary(bytes)) throw binaryRefusal(path);
    const unicode = unicodeText(bytes);
    if (unicode !== undefined) return unicode;
    this.notUnicode.add(path);
    if (!this.recordedOf(path) && !this.fresh.has(path)) await this.keepFormerEncoding(path, bytes);
    const said = this.saidOf(path);
    const { text, encoding } = await this.decode(path, bytes, {
      said,
      known: this.recordedOf(path)?.encoding,
      usual: use ? undefined : this.projectEncoding(),
    });
    if (said !== undefined || encoding !== this.projectEncoding())
      this.remember({ type: 'encoding', path, encoding, stated: said !== undefined });
    return text;
  }

  /** The text of a file that is no part of the study, such as an import. Nothing is kept of it. */
  async textOfInput(name: string, bytes: Uint8Array, said: string | undefined): Promise<string> {
    if (isBinary(bytes)) throw binaryRefusal(name);
    return (
      unicodeText(bytes) ?? (await this.decode(name, bytes, { said, usual: this.projectEncoding() })).text
    );
  }

  /** What the reader said of this very file holds whatever its bytes are. Any other encoding must fit them all. */
  private async decode(
    name: string,
    bytes: Uint8Array,
    { said, known, usual }: { said?: string; known?: string; usual?: string },
  ): Promise<{ text: string; encoding: string }> {
    for (const candidate of [() => said, () => known, () => certainEncoding(bytes), () => usual]) {
      const encoding = await candidate();
      const text = encoding && (await legacyText(bytes, encoding));
      if (text && (encoding === said || !text.includes('\uFFFD'))) return { text, encoding };
    }
    throw new Refusal(
      '{0} is not Unicode, and its encoding is not certain. Say which it is: in the editor by Reopen with Encoding or files.encoding, or to the command by --encoding.',
      name,
    );
  }

  /**
   * A file whose snapshot has words that only the former encoding gives keeps that encoding, and so its marks. If some
   * bytes did not fit it then, they need not now.
   */
  private async keepFormerEncoding(path: string, bytes: Uint8Array): Promise<void> {
    const hash = this.namesOf(path)
      .map((name) => this.snapshots.latestOf(name))
      .find(Boolean);
    const saved = hash && (await this.snapshots.source(path, hash));
    const text = saved && (await legacyText(bytes, FORMER_ENCODING));
    if (!text) return;
    const words = new Set(foreignWordsIn(text));
    if (!foreignWordsIn(saved.text).some((word) => words.has(word))) return;
    const fact: Fact = {
      type: 'encoding',
      path,
      encoding: FORMER_ENCODING,
      stated: saved.text.includes('\uFFFD'),
    };
    // A journal that cannot be written to still opens.
    await this.journal.record(fact).catch(() => this.fresh.set(path, FORMER_ENCODING));
  }

  private recordedOf(path: string): Fact | undefined {
    return this.namesOf(path)
      .map((name) => this.facts().get(name))
      .find(Boolean);
  }

  private saidOf(path: string): string | undefined {
    const recorded = this.recordedOf(path);
    return this.fresh.get(path) ?? (recorded?.stated ? recorded.encoding : undefined);
  }

  private remember(fact: Fact): void {
    if (!this.isRecorded(fact)) this.unrecorded.set(fact.path, fact);
  }

  private isRecorded({ path, encoding, stated }: Fact): boolean {
    const recorded = this.facts().get(path);
    return recorded?.encoding === encoding && recorded.stated === stated;
  }

  private namesOf(path: string): string[] {
    return namesOf(this.journal.log.state(aliasesFold), path);
  }

  private facts(): ReadonlyMap<string | undefined, Fact> {
    return this.journal.log.state(encodingsFold);
  }
}

export function isBinaryRefusal(refusal: Refusal | undefined): boolean {
  return refusal?.template === binaryRefusal('').template;
}

function binaryRefusal(name: string): Refusal {
  return new Refusal('{0} is binary, and Peruse reads only text.', name);
}

function foreignWordsIn(text: string): string[] {
  return text.match(/\P{ASCII}+/gu) ?? [];
}
