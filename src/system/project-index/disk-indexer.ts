import { join } from 'node:path';
import { isMinified } from '../../core/project/file-role';
import { NO_INDEX_FACTS, type IndexFacts } from '../../core/project/index-facts';
import { IndexedFile } from '../../core/project/indexed-file';
import { ProjectGraph } from '../../core/project/project-graph';
import { isBinary, unicodeText } from '../../core/text/decode';
import { normalize } from '../../core/text/lines';
import type { Indexer } from '../../study/ports/indexer';
import { readRegularFile } from '../disk/regular-files';
import { ANALYSES } from '../syntax/analyses';
import type { AnalyzedFiles } from '../syntax/analyzed-files';
import type { FactReaders } from '../syntax/fact-readers';
import { grammarFor, grammarsLike, languageName } from '../syntax/grammars';
import { FactsCache, keyOf } from './facts-cache';
import { QUERIES } from './queries';

/** A larger file is data. */
const MAX_INDEXED_BYTES = 1024 * 1024;
/** Other requests to the worker wait no longer than this, and one file. */
const SLICE_MS = 50;
/** Writing the cache is worth it once this many characters, and this share of the project, have been parsed. */
const WORTH_SAVING = { characters: 100_000, share: 0.02 };

/** Indexes the files below the root. It reads saved files itself, so that they do not pass through the editor's thread. */
export function createDiskIndexer(root: string, readers: FactReaders, analyzed: AnalyzedFiles): Indexer {
  const known = new Map<string, { file: IndexedFile; key?: string } | undefined>();
  const cache = new FactsCache(root, readers.assetsDir);
  let cached: Map<string, IndexFacts> | undefined;
  let parsedCharacters = 0;
  let current: ProjectGraph | undefined;

  const graph = (): ProjectGraph =>
    (current ??= new ProjectGraph(
      new Map([...known].flatMap(([path, each]) => (each ? [[path, each.file]] : []))),
    ));

  async function put(path: string, text: string | undefined): Promise<void> {
    if (known.has(path) && known.get(path)?.file.text === text) return;
    const entry =
      text === undefined || text.length > MAX_INDEXED_BYTES ? undefined : await indexed(path, text);
    known.set(path, entry);
    current = undefined;
  }

  async function indexed(path: string, text: string): Promise<{ file: IndexedFile; key?: string }> {
    const grammar = isMinified(text) ? undefined : grammarFor(path);
    if (!grammar) return { file: new IndexedFile(path, text, undefined, NO_INDEX_FACTS) };
    const key = keyOf(grammar.wasm, text);
    let facts = (cached ??= cache.load()).get(key);
    if (!facts) parsedCharacters += text.length;
    facts ??= (await readers.of(grammar)).indexFacts(text);
    return { file: new IndexedFile(path, text, languageName(grammar), facts), key };
  }

  return {
    put,
    keepOnly(paths) {
      const wanted = new Set(paths);
      for (const path of known.keys()) if (!wanted.has(path) && known.delete(path)) current = undefined;
      return Promise.resolve(paths.filter((path) => !known.has(path)));
    },
    async readSaved(paths) {
      const deadline = performance.now() + SLICE_MS;
      const result = { count: 0, notUnicode: [] as string[] };
      for (const path of paths) {
        const bytes = readRegularFile(join(root, path), MAX_INDEXED_BYTES);
        const text = bytes && !isBinary(bytes) ? (unicodeText(bytes) ?? null) : undefined;
        if (text === null) result.notUnicode.push(path);
        else await put(path, text && normalize(text));
        result.count++;
        if (performance.now() > deadline) break;
      }
      return result;
    },
    async saveCache() {
      cached?.clear();
      if (parsedCharacters < WORTH_SAVING.characters) return;
      const entries = [...known.values()].flatMap((each) => (each?.key ? { ...each, key: each.key } : []));
      if (
        parsedCharacters <
        WORTH_SAVING.share * entries.reduce((sum, { file }) => sum + file.text.length, 0)
      )
        return;
      parsedCharacters = 0;
      await cache.save(entries.map(({ key, file }) => [key, file.facts] as const));
    },
    query: (name, ...args) => Promise.resolve(QUERIES[name](graph(), ...args)),
    async analyze(subject, analysis, ...args) {
      // TypeScript has two grammars, and a topic cannot wait for one.
      for (const grammar of grammarsLike(subject.path)) await readers.of(grammar);
      if (grammarFor(subject.path)) await put(subject.path, subject.text);
      const file = await analyzed.of(subject);
      const own = graph().files.get(subject.path);
      const project = own && {
        graph: graph(),
        own,
        analyzed: (other: IndexedFile) => analyzed.ifLoaded(other),
      };
      return ANALYSES[analysis]({ ...file, project }, ...args);
    },
  };
}
