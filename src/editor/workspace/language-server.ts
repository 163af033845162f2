import { once } from 'node:events';
import * as vscode from 'vscode';
import { isNoiseFolder } from '../../core/files/skipped-files';
import { uniqueBy } from '../../core/group-by';
import type { OutlineSymbol } from '../../core/outline/outline';
import type { Source } from '../../core/text/source';
import type { Sources } from '../../study/files/sources';
import type { Link, Lookup, Mention, ProjectIndex } from '../../study/ports/project-index';
import { hasLinesOf, lineOf, positionAt } from '../common/line-numbers';

const MAX_NAMES_LOOKED_UP = 6;
const MAX_REFERENCES_READ = 20;
/** Where a guess will do, a server that is still starting is not waited for. */
const TIMEOUT_MS = { certain: 15_000, possible: 1000 };

interface IndexedRoot {
  readonly study: { readonly sources: Sources };
  pathOf(uri: vscode.Uri): string | undefined;
  uriOf(path: string): vscode.Uri;
}

/** Asks the editor's language server, and `fallback` about the names that it leaves open. */
export class LanguageServerIndex implements ProjectIndex {
  constructor(
    private readonly root: IndexedRoot,
    private readonly fallback: ProjectIndex,
  ) {}

  async callersOf(source: Source, symbol: OutlineSymbol, lookup: Lookup): Promise<Link[]> {
    const provider = 'vscode.executeReferenceProvider';
    const references = await this.ask(provider, source, nameIn(source, symbol), timed(lookup));
    const callers: Link[] = [];
    for (const link of references.slice(0, MAX_REFERENCES_READ)) {
      const text = (await this.root.study.sources.find(link.path))?.lines[link.line - 1] ?? '';
      // References also hold imports and overrides, which are not calls.
      if (text.includes(`${link.name}(`) && !/^\s*(async |pub )?(def|fn|func|function)\b/.test(text))
        callers.push(link);
    }
    return callers;
  }

  async definitionsOf(source: Source, mentions: readonly Mention[], lookup: Lookup): Promise<Link[]> {
    const signal = timed(lookup);
    const named = uniqueBy(mentions, ({ name }) => name);
    const links: Link[] = [];
    for (const mention of named.slice(0, MAX_NAMES_LOOKED_UP))
      links.push(...(await this.ask('vscode.executeDefinitionProvider', source, mention, signal)));
    const open = named.filter(({ name }) => !links.some((link) => link.name === name));
    links.push(...(await this.fallback.definitionsOf(source, open, lookup)));
    return named.flatMap(({ name }) => links.find((link) => link.name === name) ?? []);
  }

  private async ask(
    provider: string,
    source: Source,
    { name, line, column }: Mention,
    signal: AbortSignal,
  ): Promise<Link[]> {
    if (line === undefined) return [];
    const document = await vscode.workspace
      .openTextDocument(this.root.uriOf(source.path))
      .then(undefined, () => undefined);
    if (!document || !hasLinesOf(document, source) || signal.aborted) return [];
    type Found = (vscode.Location | vscode.LocationLink)[] | undefined;
    // These commands take no cancellation, so the most that can be done is to stop waiting.
    const found = await Promise.race([
      vscode.commands.executeCommand<Found>(provider, document.uri, positionAt(line, column)),
      once(signal, 'abort').then(() => undefined),
    ]).catch(() => undefined);
    return (found ?? []).flatMap((each) => {
      const { uri, range } =
        'targetUri' in each
          ? { uri: each.targetUri, range: each.targetSelectionRange ?? each.targetRange }
          : each;
      const path = this.root.pathOf(uri);
      const isElsewhere = path !== undefined && path !== source.path && !path.split('/').some(isNoiseFolder);
      return isElsewhere ? [{ name, path, line: lineOf(range.start) }] : [];
    });
  }
}

function timed({ certainty, signal }: Lookup): AbortSignal {
  return AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS[certainty]), ...(signal ? [signal] : [])]);
}

/** Where the function's name stands in its signature. */
function nameIn({ lines }: Source, { name, range, signatureEnd }: OutlineSymbol): Mention {
  for (let line = range.start; line <= signatureEnd; line++) {
    const words = [...(lines[line - 1] ?? '').matchAll(/(?<![@.\p{L}\p{N}_$])[\p{L}\p{N}_$#]+/gu)];
    const word = words.find(([text]) => text === name);
    if (word) return { name, line, column: word.index };
  }
  return { name };
}
