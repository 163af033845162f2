import { readFile } from 'node:fs/promises';
import { basename, join, relative } from 'node:path/posix';
import { Refusal } from '../../core/refusal';
import type { TestSuite } from '../../study/ports/test-suites';
import { listTree, topOf, type ProjectTree } from './project-tree';
import { goTest } from './runners/go-test';
import { javaScriptRunner } from './runners/javascript';
import { ownCommandRunner } from './runners/own-command';
import { pythonRunner } from './runners/python';
import type { Runner, Subject } from './runners/runner';
import { DiskScratchCopy } from './scratch-copy';

/** A name that more test files mention says nothing of which to run first. */
const MOST_NEAR_FILES = 8;

const RUNNERS: Partial<Record<string, (subject: Subject) => Promise<Runner>>> = {
  python: pythonRunner,
  typescript: javaScriptRunner,
  go: goTest,
};

interface Request {
  readonly root: string;
  readonly path: string;
  readonly language: string;
  readonly ownCommand?: string;
  readonly python?: string;
}

export async function findSuite({ root, path, language, ownCommand, python }: Request): Promise<TestSuite> {
  const detect = RUNNERS[language];
  if (!detect && !ownCommand)
    throw new Refusal(
      'Peruse finds the tests of Python, TypeScript, JavaScript and Go. For {0}, give it the command that runs them.',
      path,
    );
  const { top, rootInTop } = topOf(root);
  const list = async (): Promise<ProjectTree> => {
    const listed = await listTree(top);
    // Writing to an installed package would reach through its link, to the real one.
    if (listed.files.includes(join(rootInTop, path))) return listed;
    throw new Refusal(
      '{0} is not one of the project’s own saved files, so it cannot be changed in a copy.',
      path,
    );
  };
  const tree = await list();
  const subject = { tree, rootInTop, path: join(rootInTop, path), language, python };
  const runner = detect && !ownCommand ? await detect(subject) : ownCommandRunner(subject, ownCommand ?? '');
  const fromRoot = (file: string): string => relative(rootInTop, file) || '.';
  return {
    runner: runner.name,
    commands: runner.commands.map(({ line, folder }) => ({ line, folder: fromRoot(folder) })),
    async testsNear(word) {
      const near = runner.testsNear?.() ?? (await filesNear(subject, runner.testFiles, word));
      return near.length < runner.testFiles.length
        ? near.map((file) => ({ file: fromRoot(file), name: '' }))
        : [];
    },
    // The files are listed again, since the reader may have taken their time over saying yes.
    openCopy: async (signal) => DiskScratchCopy.open({ ...subject, tree: await list() }, runner, signal),
  };
}

async function filesNear(
  { tree, path }: Subject,
  testFiles: readonly string[],
  word: string | undefined,
): Promise<string[]> {
  const stemOf = (file: string): string =>
    basename(file).replace(/^(?:test)?_+|(?:_tests?|\.test|\.spec)?\.\w+$/g, '');
  const exact = testFiles.filter((file) => stemOf(file) === stemOf(path));
  // The tests of a large file are often split, as into `agent_basic_test.py` and `agent_stop_test.py`.
  const namesakes =
    exact.length > 0 ? exact : testFiles.filter((file) => stemOf(file).startsWith(`${stemOf(path)}_`));
  const beside = namesakes.filter((file) => join(file, '..') === join(path, '..'));
  const mention = word && new RegExp(`\\b${word.replace(/\W/g, '.')}\\b`);
  const mentioning: string[] = [];
  for (const file of mention ? testFiles : []) {
    if (mentioning.length > MOST_NEAR_FILES) break;
    if ((await readFile(join(tree.top, file), 'latin1').catch(() => '')).search(mention || '') >= 0)
      mentioning.push(file);
  }
  const groups = [beside.length > 0 ? beside : namesakes, mentioning];
  return [...new Set(groups.filter(({ length }) => length <= MOST_NEAR_FILES).flat())];
}
