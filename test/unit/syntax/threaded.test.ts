import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { forNode } from '../../../scripts/build/bundles';
import type { Alignment } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { alignWithDelta } from '../../../src/core/locate/align-with-delta';
import { versionOf } from '../../../src/core/locate/version';
import type { Aligner } from '../../../src/study/ports/aligner';
import type { Syntax } from '../../../src/study/ports/syntax';
import { inlineAligner } from '../../../src/system/aligner';
import { syntaxAssets } from '../../../src/system/syntax/assets';
import { createInlineSyntax } from '../../../src/system/syntax/inline';
import { createThreadedSyntax } from '../../../src/system/syntax/threaded';

const PYTHON = 'def f(a):\n    if a:\n        return g(a)\n';
const BROKER = readFileSync(join(__dirname, '../../../sample/jobqueue/broker.py'), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'peruse-syntax-'));
const [workerFile, assetsDir] = [join(folder, 'worker.js'), join(folder, 'syntax')];

beforeAll(async () => {
  const entryPoints = ['worker', 'threaded'].map((name) =>
    join(__dirname, `../../../src/system/syntax/${name}.ts`),
  );
  await build({ ...forNode, entryPoints, outdir: folder });
  mkdirSync(assetsDir);
  for (const { name, source } of syntaxAssets()) copyFileSync(source, join(assetsDir, name));
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function start() {
  const syntax = createThreadedSyntax(workerFile, assetsDir);
  onTestFinished(() => syntax.dispose());
  return syntax;
}

describe('parsing in a bundled worker', () => {
  it('answers each of several requests as parsing in place does', async () => {
    const [threaded, inline] = [start(), createInlineSyntax()];
    const broker = { path: 'broker.py', text: BROKER, hash: 'b' };
    const all = { start: 1, end: 150 };
    const scores = new Map([['guard' as const, [0, 0]]]);
    const reader = { language: 'en' as const, retired: new Set<string>(), scores, read: [all] };
    const askAll = (syntax: Syntax) =>
      Promise.all([
        syntax.analyze(broker, 'questions', all, reader),
        syntax.analyze(broker, 'stateMaps'),
        syntax.outline('a.go', 'package a\nfunc F() {}\n'),
        syntax.analyze({ path: 'a.md', text: 'Words.', hash: 'a' }, 'explain', { start: 1, end: 1 }, 'zh'),
      ]);
    const answers = await askAll(threaded);
    expect(answers).toEqual(await askAll(inline));
    expect(answers[0].length).toBeGreaterThan(3);
  });

  it('aligns as the calling thread does, for every line and for a variant', async () => {
    const old = BROKER.split('\n');
    const now = [...old.slice(0, 30), ...old.slice(120), ...old.slice(40, 120)].map((line, at) =>
      at % 5 === 0 ? line.replace('self', 'this') : line,
    );
    const [before, after] = await Promise.all(
      [old, now].map(async (lines) =>
        versionOf('a.py', lines, await createInlineSyntax().outline('a.py', lines.join('\n'))),
      ),
    );
    const ranges = old.slice(3).map((_, at) => ({ start: at + 1, end: at + 3 }));
    const followed = (alignment: Alignment) =>
      ranges.map((range) => [locate(alignment, range), projectMarks(alignment, [range])]);
    const answersOf = async (aligner: Aligner) => {
      const base = await aligner.align(before, after);
      const variant = alignWithDelta(base, [{ after: 60, remove: 1, insert: [now[60], '# A note.'] }]);
      const elsewhere = await aligner.locateElsewhere(before, { start: 125, end: 140 }, after);
      return [followed(base), followed(variant), elsewhere];
    };
    expect(await answersOf(start())).toEqual(await answersOf(inlineAligner));
  });

  it('fails only the request that killed the worker, and recovers', async () => {
    const syntax = start();
    const query = join(assetsDir, 'rust.scm');
    renameSync(query, `${query}.away`);
    const [rust, python] = await Promise.allSettled([
      syntax.outline('a.rs', 'fn f() {}'),
      syntax.outline('a.py', PYTHON),
    ]);
    renameSync(`${query}.away`, query);
    expect(rust).toMatchObject({ status: 'rejected', reason: { code: 'ENOENT' } });
    expect(python).toMatchObject({ status: 'fulfilled', value: [{ name: 'f' }] });
    expect(await syntax.outline('a.rs', 'fn f() {}')).toHaveLength(1);
  });

  it('refuses waiting and later requests once disposed', async () => {
    const syntax = start();
    const waiting = syntax.outline('a.py', PYTHON);
    syntax.dispose();
    await expect(waiting).rejects.toThrow('shut down');
    await expect(syntax.outline('a.py', PYTHON)).rejects.toThrow('shut down');
  });

  it('keeps a process alive for an answer, and no longer', () => {
    const script = `require('./threaded.js').createThreadedSyntax('./worker.js', 'syntax')
      .outline('a.py', 'def f(): pass').then(([{ name }]) => console.log(name))`;
    expect(
      execFileSync(process.execPath, ['-e', script], { cwd: folder, encoding: 'utf8', timeout: 60_000 }),
    ).toBe('f\n');
  });
});
