import * as vscode from 'vscode';
import { isNoiseFolder } from '../../core/files/noise';
import { functionAt } from '../../core/outline/outline';
import type { Fact } from '../../core/questions/question';
import type { Language } from '../../core/text/language';
import type { Passage } from '../../study/reading/reading';
import { hasLinesOf, lineOf, positionAt } from '../shell/lines';
import type { Root } from '../workspace/root';

const FACTS_OF_EACH_KIND = 2;
const MAX_CALLS_LOOKED_UP = 6;
const PATIENCE_MS = 15_000;

const LABELS = {
  en: {
    caller: (name: string) => `A caller of \`${name}\``,
    definition: (name: string) => `Where \`${name}\` is defined`,
  },
  zh: {
    caller: (name: string) => `\`${name}\` 的调用方`,
    definition: (name: string) => `\`${name}\` 的定义`,
  },
};

/** Callers and definitions in the project's other files. Without a language server there are none. */
export async function factsFromLanguageServer(
  root: Root,
  passage: Passage,
  language: Language,
  signal: AbortSignal,
): Promise<Fact[]> {
  const { source, range } = passage;
  const [document] = root.documentsOf(source.path);
  if (!document || !hasLinesOf(document, source)) return [];
  const patience = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
  const lookUp = async (provider: string, position: vscode.Position, label: string): Promise<Fact[]> => {
    const places = await ask<(vscode.Location | vscode.LocationLink)[]>(
      provider,
      document.uri,
      position,
      patience,
    );
    return quoteAll(root, source.path, places ?? [], label);
  };

  const { outlines } = root.study;
  const symbol = functionAt(await outlines.of(source), range.start);
  const namePosition =
    symbol && positionOfName(source.lines, symbol.name, symbol.range.start, symbol.signatureEnd);
  const uses = namePosition
    ? await lookUp('vscode.executeReferenceProvider', namePosition, LABELS[language].caller(symbol.name))
    : [];
  // References also hold imports and overrides, which are not calls.
  const callers = uses.filter(
    ({ text }) =>
      text.includes(`${symbol?.name ?? ''}(`) && !/^(async |pub )?(def|fn|func|function)\b/.test(text),
  );

  const definitions = new Map<string, Fact>();
  const calls = (await outlines.analyze(source, 'calls', [range])).filter(({ target }) => !target);
  for (const { name, line, column } of calls.slice(0, MAX_CALLS_LOOKED_UP)) {
    if (definitions.has(name) || definitions.size === FACTS_OF_EACH_KIND) continue;
    const [fact] = await lookUp(
      'vscode.executeDefinitionProvider',
      positionAt(line, column),
      LABELS[language].definition(name),
    );
    if (fact) definitions.set(name, fact);
  }
  return [...callers.slice(0, FACTS_OF_EACH_KIND), ...definitions.values()];
}

/** These commands take no cancellation, so the most that can be done is to stop waiting. */
function ask<T>(
  command: string,
  uri: vscode.Uri,
  position: vscode.Position,
  signal: AbortSignal,
): Promise<T | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    signal.addEventListener('abort', () => resolve(undefined), { once: true });
    vscode.commands
      .executeCommand<T | undefined>(command, uri, position)
      .then(resolve, () => resolve(undefined));
  });
}

function positionOfName(
  lines: readonly string[],
  name: string,
  from: number,
  to: number,
): vscode.Position | undefined {
  for (let line = from; line <= to; line++) {
    const word = [...(lines[line - 1] ?? '').matchAll(/(?<![@.\p{L}\p{N}_$])[\p{L}\p{N}_$#]+/gu)].find(
      ([text]) => text === name,
    );
    if (word) return positionAt(line, word.index);
  }
  return undefined;
}

const MAX_PLACES_QUOTED = 20;

async function quoteAll(
  root: Root,
  ownPath: string,
  places: readonly (vscode.Location | vscode.LocationLink)[],
  label: string,
): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const place of places) {
    const { uri, range } =
      'targetUri' in place
        ? { uri: place.targetUri, range: place.targetSelectionRange ?? place.targetRange }
        : place;
    const path = root.pathOf(uri);
    if (path === undefined || path === ownPath || path.split('/').some(isNoiseFolder)) continue;
    const line = lineOf(range.start);
    const text = (await root.study.sources.find(path))?.lines[line - 1]?.trim();
    if (text) facts.push({ label, text, form: 'code', line, path });
    if (facts.length === MAX_PLACES_QUOTED) break;
  }
  return facts;
}
