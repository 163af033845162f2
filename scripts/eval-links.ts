// Compares the index's links with those of a real resolver. docs/accuracy.md has the method.
import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ROOT } from '../src/core/files/paths';
import { groupBy } from '../src/core/group-by';
import { isDocsOrManifest } from '../src/core/project/file-role';
import type { IndexedFile } from '../src/core/project/indexed-file';
import type { Link, ProjectGraph } from '../src/core/project/project-graph';
import { listFiles } from '../src/system/disk/list-project-files';
import { DiskIndexer } from '../src/system/project-index/disk-indexer';
import { FactReaders } from '../src/system/syntax/fact-readers';
import { grammarFor } from '../src/system/syntax/grammars';
import { draw, type Place } from './eval-links/answers';
import { answersOf, RESOLVERS } from './eval-links/resolvers';
import { compare, KINDS, summarize } from './eval-links/score';
import { typedPath } from './folders';
import { runTask } from './run-task';

const USAGE = `Usage: npm run eval:links -- FOLDER [--sample COUNT] [--list ${Object.keys(KINDS).join('|')}]... [--draw COUNT]`;

runTask(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      sample: { type: 'string' },
      list: { type: 'string', multiple: true },
      draw: { type: 'string' },
    },
  });
  const { sample, list = [] } = values;
  if (positionals[0] === undefined || list.some((kind) => !(kind in KINDS))) throw new Error(USAGE);
  const root = realpathSync(typedPath(positionals[0]));
  const graph = await graphOf(root);
  const files = filesOfMainLanguage(graph);
  if (values.draw !== undefined) printDraw(graph, files, Number(values.draw));
  else await printComparison(root, graph, files, { sample, list });
});

async function printComparison(
  root: string,
  graph: ProjectGraph,
  files: readonly IndexedFile[],
  { sample, list }: { sample: string | undefined; list: readonly string[] },
): Promise<void> {
  const resolver = RESOLVERS[files[0]?.language ?? ''];
  if (!resolver) throw new Error('No resolver reads the main language of this folder. Use --draw.');

  const groups = groupBy(files, ({ role }) => (role === 'source' ? 'Source files' : 'Tests and other files'));
  const request = {
    root,
    groups: Array.from(groups.values(), (group) => group.map(({ path }) => path)),
    sample: sample === undefined ? resolver.sample : Number(sample),
  };
  const texts = files.map(({ text }) => text);
  const answers = groupBy(await answersOf(resolver, request, texts), ({ path }) => path);
  for (const [title, group] of [...groups].sort(([a], [b]) => a.localeCompare(b))) {
    const comparisons = group.flatMap((file) => compare(graph, file, answers.get(file.path) ?? []));
    console.log(`${title}: ${comparisons.length} calls, against ${resolver.name}`);
    for (const line of summarize(comparisons)) console.log(`  ${line}`);
    for (const kind of list) {
      for (const { file, answer, links } of comparisons.filter((each) => KINDS[kind]?.(each))) {
        const theirs = answer.targets.map((at) => (at ? `${at.path}:${at.line}` : 'outside'));
        console.log(`${kind} ${describe(file, answer, links)}; ${[...new Set(theirs)].join(' ')}`);
      }
    }
  }
}

async function graphOf(root: string): Promise<ProjectGraph> {
  const indexer = new DiskIndexer(root, new FactReaders());
  const paths = (await listFiles(root, ROOT)).filter((path) => grammarFor(path) ?? isDocsOrManifest(path));
  while (paths.length > 0) paths.splice(0, (await indexer.readSaved(paths)).count);
  return indexer.graph;
}

function filesOfMainLanguage({ files }: ProjectGraph): IndexedFile[] {
  const byLanguage = groupBy(
    files.all.filter(({ language }) => language),
    ({ language }) => language,
  );
  return [...byLanguage.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Certain links of the source files, for someone to judge. */
function printDraw(graph: ProjectGraph, files: readonly IndexedFile[], count: number): void {
  const links = files.flatMap((file) => (file.role === 'source' ? graph.linksIn(file) : []));
  const certain = links.filter(({ isCertain }) => isCertain);
  console.log(`${certain.length} certain links, and ${links.length - certain.length} possible ones`);
  for (const link of draw(certain, count, ({ file, name }) => `${file.path} ${name.to}`)) {
    const { file, name, target } = link;
    const line = file.lineOf(name.from);
    const signature = target.file.text.slice(target.from, target.file.offsetOf(target.signatureEnd + 1));
    console.log(describe(file, { path: file.path, line, column: name.to - file.offsetOf(line) }, [link]));
    console.log(`    ${target.file.path}:${target.range.start} ${signature.replace(/\s+/g, ' ')}`);
  }
}

/** The call's line, with a mark after its name, and where the index says that it leads. */
function describe(file: IndexedFile, at: Place & { column: number }, links: readonly Link[]): string {
  const text = file.text.slice(file.offsetOf(at.line), file.offsetOf(at.line + 1));
  const marked = `${text.slice(0, at.column).trim().slice(-60)}‸${text.slice(at.column, at.column + 40).trim()}`;
  return `${at.path}:${at.line} ${marked} → ${links.map(({ target }) => target.qualifiedName).join(' ')}`;
}
