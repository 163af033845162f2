import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters' with { 'resolution-mode': 'import' };
import { succeeds } from '../run-program';
import { removeFolder, root, scratchFolder } from '../folders';
import { runInExtensionHost } from './extension-host';
import { testFiles } from './find-test-files';
import { withRunnerFailure, ONE_FAILURE, ONE_PASS, type ResultCounts } from './result-counts';

/** Takes parts of the names of the files to run, or none for all of them. */
type Layer = (names: string[]) => Promise<ResultCounts>;

export const LAYERS = {
  lint: check('lint'),
  format: check('format:check'),
  types: check('typecheck'),
  unit,
  editor: async (names) => runInExtensionHost(testFiles('test/editor', '.test.ts', names)),
  e2e,
} satisfies Record<string, Layer>;

export type LayerName = keyof typeof LAYERS;

/** A script of package.json that counts as one test. It takes only the processor time that nothing else wants. */
function check(script: string): Layer {
  return async (names) => {
    if (names.length > 0)
      throw new Error(`${script} checks the whole project, and takes no "${names.join(' ')}".`);
    return (await succeeds('npm', ['run', '--silent', script], { isLowPriority: true }))
      ? ONE_PASS
      : ONE_FAILURE;
  };
}

async function unit(names: string[]): Promise<ResultCounts> {
  const files = names.length > 0 ? testFiles('test/unit', '.test.ts', names) : [];
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  return withReport(
    (report) =>
      succeeds(process.execPath, [
        vitest,
        'run',
        '--reporter=default',
        '--reporter=json',
        `--outputFile=${report}`,
        ...files,
      ]),
    (report) => {
      const {
        numTotalTests: total,
        numPassedTests: passed,
        numFailedTests: failed,
        testResults,
      } = report as JsonTestResults;
      const failures = testResults.flatMap(({ name, assertionResults }) =>
        assertionResults
          .filter(({ status }) => status === 'failed')
          .map(
            ({ title, failureMessages }) =>
              `${relative(root, name)} › ${title}: ${failureMessages?.[0]?.slice(0, 300) ?? ''}`,
          ),
      );
      return { passed, failed, skipped: total - passed - failed, failures };
    },
  );
}

async function e2e(names: string[]): Promise<ResultCounts> {
  const files = testFiles('test/e2e', '.spec.ts', names);
  const playwright = require.resolve('@playwright/test/cli');
  return withReport(
    (report) =>
      succeeds(process.execPath, [playwright, 'test', '--reporter=list,json', ...files], {
        env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
      }),
    (report) => {
      const { stats } = report as { stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> };
      return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
    },
  );
}

/** Runs a test runner that writes a JSON report to the given path, and counts from that report. */
async function withReport(
  run: (path: string) => Promise<boolean>,
  count: (report: unknown) => ResultCounts,
): Promise<ResultCounts> {
  const folder = scratchFolder('report');
  try {
    const path = join(folder, 'report.json');
    const succeeded = await run(path);
    if (!existsSync(path)) throw new Error('The test runner stopped without a report.');
    return withRunnerFailure(count(JSON.parse(readFileSync(path, 'utf8'))), succeeded);
  } finally {
    removeFolder(folder);
  }
}
