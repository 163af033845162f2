import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, watch, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { messageOf } from '../../src/core/refusal';
import { syntaxAssets } from '../../src/system/syntax/assets';
import { root } from '../project';
import { bundles, type Mode } from './bundles';
import { noticesFor } from './notices';

/** Writes the bundles, the grammars and the notices. Nothing is written unless every bundle compiles. */
export async function buildInto(dist: string, mode: Mode): Promise<void> {
  const results = await Promise.all(
    bundles(dist, mode).map((options) => build({ ...options, write: false, metafile: true })),
  );
  for (const file of results.flatMap(({ outputFiles }) => outputFiles)) {
    replaceFile(file.path, Buffer.from(file.contents), file.text.startsWith('#!') ? 0o755 : 0o644);
  }
  const assets = syntaxAssets();
  for (const { name, source } of assets) replaceFile(join(dist, 'syntax', name), readFileSync(source));

  const shipped = [
    ...results.flatMap(({ metafile }) => bundledFiles(metafile)),
    ...assets.map(({ source }) => source),
  ];
  replaceFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), Buffer.from(noticesFor(shipped)));
}

/** Builds now and after every change under src/. The task in .vscode/tasks.json waits for these two lines. */
export async function watchInto(dist: string, mode: Mode): Promise<void> {
  const rebuild = async (): Promise<void> => {
    console.log('Build started');
    await buildInto(dist, mode).catch((error: unknown) => console.error(messageOf(error)));
    console.log('Build finished');
  };
  let builds = rebuild();
  let quiet: NodeJS.Timeout | undefined;
  // esbuild's own watcher would miss the query files, which are copied and not bundled.
  watch(join(root, 'src'), { recursive: true }, () => {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      builds = builds.then(rebuild);
    }, 100);
  });
  await builds;
}

/** The sources that survived tree shaking. */
function bundledFiles({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => resolve(root, path));
}

/** By renaming, so that a running editor or a second build sees the old file or the new, never a part. */
function replaceFile(path: string, contents: Buffer, mode = 0o644): void {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.tmp`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}
