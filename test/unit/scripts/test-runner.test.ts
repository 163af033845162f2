import { describe, expect, it } from 'vitest';
import { testFiles } from '../../../scripts/test/find-test-files';
import { withRunnerFailure } from '../../../scripts/test/result-counts';

describe('a layer of tests', () => {
  it.each([
    ['passes when its tests and its runner do', { passed: 3, failed: 0, skipped: 1 }, true, 0],
    ['keeps the count of its failures', { passed: 3, failed: 2, skipped: 0 }, false, 2],
    ['fails when its runner fails and no test does', { passed: 3, failed: 0, skipped: 0 }, false, 1],
    ['fails when every test was skipped', { passed: 0, failed: 0, skipped: 4 }, true, 1],
  ])('%s', (_, counts, runnerSucceeded, failed) => {
    expect(withRunnerFailure(counts, runnerSucceeded)).toEqual({ ...counts, failed });
  });

  it.each(['test-runner', 'scripts/test-run', 'test/unit/scripts/test-runner.test.ts'])(
    'finds a file by %s',
    (name) => {
      expect(testFiles('test/unit', '.test.ts', [name])).toEqual(['test/unit/scripts/test-runner.test.ts']);
    },
  );

  it('refuses a name that matches nothing, even beside one that does', () => {
    expect(() => testFiles('test/unit', '.test.ts', ['test-runner', 'no-such'])).toThrow('matches "no-such"');
  });
});
