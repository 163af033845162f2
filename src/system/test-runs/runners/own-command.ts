import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import * as z from 'zod';
import type { TestResult } from '../../../core/experiments/test-run';
import { orUndefined } from '../../../core/or-undefined';
import type { Runner, Subject } from './runner';

const LARGEST_REPORT = 20 * 2 ** 20;

const problem = z
  .array(z.object({ message: z.string().optional(), '#text': z.string().optional() }).catch({}))
  .optional();
const caseSchema = z.object({
  name: z.string(),
  classname: z.string().optional(),
  failure: problem,
  error: problem,
  skipped: problem,
});

/** The reader's own command. It is read by its exit status, and by what a pytest in it reports, or else any JUnit XML that it writes in the copy. */
export function ownCommandRunner({ rootInTop, tree }: Subject, line: string): Runner {
  return {
    name: 'own',
    commands: [{ line, folder: rootInTop }],
    testFiles: [],
    keepsBuildOutput: true,
    async starts({ paths, report }) {
      // The folder of the marks is new, and is timed by the same clock as a report.
      const since = (await stat(paths.marks)).mtimeMs;
      await writeFile(join(paths.marks, 'chosen.json'), 'null');
      const afterExit = async (): Promise<void> => {
        if ((await stat(join(paths.marks, 'report.jsonl'))).size > 0) return;
        for (const folder of [paths.copy, join(paths.folder, 'target')])
          for (const file of await xmlFilesIn(folder, since))
            for (const test of casesIn(await readFile(file, 'utf8'))) {
              const place = placeIn(test);
              const path = place && tree.files.find((each) => posix.basename(each) === place.file);
              const at = path ? { path: join(paths.copy, path), line: place.line } : undefined;
              const message = test.message?.replace(/\n\s+at .*/g, '');
              report({ ...test, file: join(paths.copy, rootInTop), message, at });
            }
      };
      const [folder, env] = [join(paths.copy, rootInTop), { PERUSE_OWN_COMMAND: '1' }];
      return [{ program: line, args: [], isShellLine: true, folder, env, afterExit }];
    },
  };
}

async function xmlFilesIn(folder: string, since: number): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(...(await xmlFilesIn(path, since)));
    const stats = entry.isFile() && entry.name.endsWith('.xml') ? await stat(path) : undefined;
    if (stats && stats.mtimeMs >= since && stats.size <= LARGEST_REPORT) found.push(path);
  }
  return found;
}

function casesIn(xml: string): Omit<TestResult, 'file'>[] {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    alwaysCreateTextNode: true,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It decodes `&#10;`, for which its successor takes another package.
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  const visit = (node: unknown): unknown[] => {
    const {
      testsuites = [],
      testsuite = [],
      testcase = [],
    } = (node ?? {}) as Partial<Record<string, unknown[]>>;
    return [...testcase, ...[...testsuites, ...testsuite].flatMap(visit)];
  };
  return (orUndefined(() => visit(parser.parse(xml))) ?? []).flatMap((node) => {
    const { data } = caseSchema.safeParse(node);
    if (!data) return [];
    const [first] = data.failure ?? data.error ?? [];
    const name = [data.classname, data.name].filter(Boolean).join('.');
    const message = first && (first['#text'] || first.message);
    return {
      name,
      status: first ? 'failed' : data.skipped ? 'skipped' : 'passed',
      message,
      kind: data.failure && 'assertion',
    };
  });
}

/** The first place in its message that is in a file named as the test is. */
function placeIn({
  name,
  message = '',
}: Pick<TestResult, 'name' | 'message'>): { file: string; line: number } | undefined {
  const places = [...message.matchAll(/(([\w-]+)\.\w+):(\d+)/g)];
  const [, file, , line] = places.find(([, , stem = '']) => name.split(/\W/).includes(stem)) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}
