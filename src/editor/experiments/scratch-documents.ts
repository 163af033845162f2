import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import * as z from 'zod';
import { anchor } from '../../core/journal/fields';
import { orUndefined } from '../../core/or-undefined';
import { linesIn } from '../../core/text/lines';
import type { StateStore } from '../../study/ports/stores';
import { l10n } from '../common/l10n';
import { positionAt } from '../common/line-numbers';
import { TextFileSystem } from '../common/text-file-system';
import type { Studies } from '../workspace/studies';

export const SCRATCH_SCHEME = 'peruse-scratch';
const TEXTS_KEY = 'scratch.texts';
const TEXTS_KEPT = 20;

/** All that a scratch document is about is in its address, so that the editor can restore it by itself. */
const scratchSchema = z.object({
  root: z.string(),
  anchor,
  /** The doubt that it is an experiment for. */
  suspicion: z.string().optional(),
  /** The page whose rewrite it began as, which keeps it apart from other copies of the function. */
  rewrite: z.string().optional(),
  /** It is the left side of the diff. */
  isOriginal: z.boolean().optional(),
});
const textsSchema = z.array(z.object({ query: z.string(), text: z.string(), mtime: z.number() })).catch([]);

export type Scratch = z.infer<typeof scratchSchema>;

/** Serves editable copies of some lines. Saving one keeps it in the extension's storage, and never in the project. */
export class ScratchDocuments extends TextFileSystem {
  constructor(
    private readonly studies: Studies,
    private readonly store: StateStore,
  ) {
    super();
  }

  /** Opens the copy beside the lines as they were, at one of the file's lines. A copy that is new starts as `text`. */
  async open(scratch: Scratch, { line, text }: { line?: number; text?: string }): Promise<void> {
    const { path, range } = scratch.anchor;
    const uri = uriOf(scratch);
    const isOpen = vscode.workspace.textDocuments.some((document) => document.uri.query === uri.query);
    if (text !== undefined && !isOpen && !this.saved(uri)) await this.writeFile(uri, Buffer.from(text));
    const position = line === undefined ? undefined : positionAt(Math.max(1, line - range.start + 1));
    await vscode.commands.executeCommand(
      'vscode.diff',
      uriOf({ ...scratch, isOriginal: true }),
      uri,
      l10n.t('Copy of {0} (Ctrl/⌘+Enter tries it)', basename(path)),
      { preview: false, selection: position && new vscode.Range(position, position) },
    );
  }

  override async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    const permissions = scratchAt(uri)?.isOriginal ? vscode.FilePermission.Readonly : undefined;
    return { ...(await super.stat(uri)), mtime: this.saved(uri)?.mtime ?? 0, permissions };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    const saved = this.saved(uri);
    if (saved) return Buffer.from(saved.text);
    const scratch = scratchAt(uri);
    if (!scratch) throw vscode.FileSystemError.FileNotFound(uri);
    await this.studies.ready;
    const { source, range } = await this.studies
      .rootWithId(scratch.root)
      .study.snapshots.passage(scratch.anchor);
    return Buffer.from(`${linesIn(source.lines, range).join('\n')}\n`);
  }

  writeFile({ query }: vscode.Uri, bytes: Uint8Array): Promise<void> {
    const others = this.texts().filter((each) => each.query !== query);
    const saved = { query, text: Buffer.from(bytes).toString(), mtime: Date.now() };
    return this.store.update(TEXTS_KEY, [...others, saved].slice(-TEXTS_KEPT));
  }

  private saved(uri: vscode.Uri): { text: string; mtime: number } | undefined {
    return this.texts().find(({ query }) => query === uri.query);
  }

  private texts(): z.infer<typeof textsSchema> {
    return textsSchema.parse(this.store.get(TEXTS_KEY, []));
  }
}

/** Undefined for any other document. */
export function scratchAt({ scheme, query }: vscode.Uri): Scratch | undefined {
  return scheme === SCRATCH_SCHEME ? orUndefined(() => scratchSchema.parse(JSON.parse(query))) : undefined;
}

/** The name ends as the file's does, so that the text is coloured as its language. */
function uriOf(scratch: Scratch): vscode.Uri {
  const query = JSON.stringify(scratchSchema.parse(scratch));
  const name = `/${l10n.t('(scratch copy)')} ${basename(scratch.anchor.path)}`;
  return vscode.Uri.from({ scheme: SCRATCH_SCHEME, path: name, query });
}
