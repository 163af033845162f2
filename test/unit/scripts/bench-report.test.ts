import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { markdownTable, replaceSection } from '../../../scripts/bench/report';
import { root } from '../../../scripts/folders';
import { testFiles } from '../../../scripts/test/find-test-files';

describe('the benchmarks’ report', () => {
  it('gives each ratio, and marks a figure that misses its limit', () => {
    const baseline = { name: 'a parse', value: 20 };
    const rows = markdownTable([
      { name: 'Quick', value: 50, unit: 'ms', limit: { times: 3, baseline } },
      { name: 'Large', value: 6, unit: 'MB', limit: { atMost: 5 } },
    ]).split('\n');
    expect(rows.slice(2)).toEqual([
      '| Quick | 50 ms | 2.5× a parse (20 ms) | 3× |',
      '| Large | 6 MB |  | 5 MB, **missed** |',
    ]);
  });

  it('replaces only its own section of a page', () => {
    const page = (text: string) => `Before\n<!-- cli -->\n\n${text}\n\n<!-- /cli -->\nAfter`;
    expect(replaceSection(page('old'), 'cli', 'new')).toBe(page('new'));
    expect(() => replaceSection(page('old'), 'editor', 'new')).toThrow('<!-- editor -->');
  });

  it('has a section in docs/performance.md for every benchmark', () => {
    const page = readFileSync(join(root, 'docs/performance.md'), 'utf8');
    const names = testFiles('test/bench', '.bench.ts', []).map((file) => basename(file, '.bench.ts'));
    for (const name of ['machine', ...names])
      expect(replaceSection(page, name, 'FIGURES')).toContain('FIGURES');
  });
});
