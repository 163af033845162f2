import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { keyOf, WHOLE_RUN, type TestResult, type TestRun } from '../../core/experiments/test-run';
import type { RunRequest, ScratchCopy } from '../../study/ports/test-suites';
import { explainWriteErrors } from '../disk/file-errors';
import { userCacheFolder } from '../disk/user-data-folder';
import { readCalls } from './call-recorder';
import { TreeCopy } from './copy-tree';
import { readMarks, withProbes } from './probes';
import { runProcess } from './run-process';
import type { Runner, ScratchPaths, Subject } from './runners/runner';
import { claimScratchFolder, removeFolder } from './scratch-folder';
import { environmentFor } from './test-environment';

const LONGEST_MESSAGE = 4000;
const SHOWN_OUTPUT = 1000;

/** A project's copy, in which one file is given a new text for each run. */
export class DiskScratchCopy implements ScratchCopy {
  private hasRun = false;

  private constructor(
    private readonly subject: Subject,
    private readonly runner: Runner,
    private readonly paths: ScratchPaths,
    private readonly copy: TreeCopy,
  ) {}

  static open(subject: Subject, runner: Runner, signal: AbortSignal): Promise<ScratchCopy> {
    return explainWriteErrors(userCacheFolder(), async () => {
      const folder = await claimScratchFolder(subject.tree.top);
      // For a browser-like environment, Vitest 3 loads nothing from outside the project unless it looks installed.
      const hooks = join(folder, 'hooks', 'node_modules');
      const [marks, temporary] = [join(folder, 'marks'), join(folder, 'tmp')];
      // The copy keeps its name, which some tests and tools go by.
      const paths = { folder, hooks, marks, temporary, copy: join(folder, 'p', basename(subject.tree.top)) };
      const copy = new TreeCopy(subject.tree, paths.copy);
      try {
        await mkdir(temporary);
        await cp(join(__dirname, 'hooks'), hooks, { recursive: true });
        await copy.fill(signal);
        return new DiskScratchCopy(subject, runner, paths, copy);
      } catch (error) {
        await removeFolder(folder);
        throw error;
      }
    }).finally(() => signal.throwIfAborted());
  }

  async run(request: RunRequest): Promise<TestRun> {
    const { subject, runner, paths } = this;
    await explainWriteErrors(paths.folder, () => this.prepare(request)).finally(() =>
      request.signal.throwIfAborted(),
    );
    const tests = new Map<string, TestResult>();
    let failures = 0;
    const report = (reported: TestResult): void => {
      if (reported.status === 'failed') failures++;
      const test = this.inProject(reported);
      const before = tests.get(keyOf(test));
      // Of tests that share a name, and of the phases of one test, the first failure counts.
      if (before?.status === 'failed' || (before?.status === 'passed' && test.status === 'skipped')) return;
      tests.set(keyOf(test), test);
      if (before?.status !== test.status) request.onTest?.(test);
    };
    const isWhole = request.tests?.some(({ file }) => file === '') ?? true;
    const chosen = isWhole
      ? undefined
      : request.tests?.map(({ file, name }) => ({ file: join(paths.copy, subject.rootInTop, file), name }));
    const started = performance.now();
    const run = { ending: 'exited' as TestRun['ending'], output: '', longestSilence: 0 };

    for (const start of await runner.starts({
      paths,
      chosen,
      isProbed: !!(request.isProbed ?? request.traced),
      report,
    })) {
      failures = 0;
      const limits = { ...request.limits, total: request.limits.total - (performance.now() - started) };
      const env = { ...environmentFor(subject, paths, start.folder), ...start.env };
      const ended = await runProcess({ ...start, env }, paths, { limits, signal: request.signal, report });
      Object.assign(run, ended, { longestSilence: Math.max(run.longestSilence, ended.longestSilence) });
      if (ended.ending !== 'exited') break;
      await start.afterExit?.();
      // The runner died in a test, or failed for a reason that it gave to none.
      const unfinished = [...tests.values()].filter(({ status }) => status === 'unfinished');
      const failed = { status: 'failed', message: lastLines(this.cleaned(ended.output).trim()) } as const;
      for (const test of unfinished) tests.set(keyOf(test), { ...test, ...failed, kind: 'fatal' });
      if (ended.status !== 0 && failures + unfinished.length === 0)
        tests.set(keyOf(WHOLE_RUN), { ...WHOLE_RUN, ...failed });
    }
    const { reach, ...marks } = await readMarks(paths.marks);
    const calls = await readCalls(paths.marks, (text) => this.cleaned(text));
    return {
      calls: calls?.map(({ test, ...call }) => ({
        ...call,
        test: { ...test, file: this.fromRoot(test.file) },
      })),
      ...{ ...run, ...marks, tests: [...tests.values()] },
      output: this.cleaned(run.output),
      reach: reach.map((each) => ({ ...each, file: this.fromRoot(each.file) })),
      milliseconds: performance.now() - started,
    };
  }

  dispose(): Promise<void> {
    return removeFolder(this.paths.folder);
  }

  /** No run sees what an earlier one did to the copy. */
  private async prepare(request: RunRequest): Promise<void> {
    const { subject, runner, paths, copy } = this;
    if (this.hasRun && !runner.keepsBuildOutput)
      for (const extra of await copy.extras()) await removeFolder(extra);
    if (this.hasRun) await copy.fill(request.signal);
    this.hasRun = true;
    await removeFolder(paths.marks);
    await mkdir(paths.marks);

    const file = join(paths.copy, subject.path);
    const text = await withProbes(request, subject.language, paths);
    const bytes = request.encoding
      ? (await import('iconv-lite')).default.encode(text, request.encoding)
      : text;
    await rm(file, { force: true });
    await writeFile(file, bytes, { mode: 0o755 });
    // Python takes a text of the same size, written in the same second, for the one that it has compiled.
    const compiled = join(dirname(file), '__pycache__');
    for (const name of await readdir(compiled).catch(() => []))
      if (name.startsWith(`${parse(file).name}.`)) await rm(join(compiled, name), { force: true });
  }

  private inProject(test: TestResult): TestResult {
    return {
      ...test,
      file: this.fromRoot(test.file),
      message: test.message && this.cleaned(test.message.slice(0, LONGEST_MESSAGE)),
      at: test.at && { ...test.at, path: this.fromRoot(test.at.path) },
    };
  }

  private fromRoot(file: string): string {
    return (
      file && (relative(join(this.paths.copy, this.subject.rootInTop), file).split(sep).join('/') || '.')
    );
  }

  /** With the paths that the reader knows, and no colours. */
  private cleaned(text: string): string {
    const root = join(this.paths.copy, this.subject.rootInTop, sep);
    return stripVTControlCharacters(text)
      .replaceAll(`file://${root}`, '')
      .replaceAll(root, '')
      .replaceAll(this.paths.temporary, '$TMPDIR');
  }
}

/** pytest marks the error in a traceback with `E`, and what leads up to it is noise. */
function lastLines(output: string): string {
  const marked = output.match(/^E {3}.*/gm)?.join('\n');
  if (marked) return marked.replace(/^E {3}/gm, '').slice(-SHOWN_OUTPUT);
  return output.length > SHOWN_OUTPUT ? output.slice(-SHOWN_OUTPUT).replace(/^.*\n/, '') : output;
}
