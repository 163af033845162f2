import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { noticesFor } from '../../../scripts/build/licence-notices';
import { root } from '../../../scripts/folders';
import { syntaxAssets } from '../../../src/system/syntax/asset-paths';

describe('third-party notices', () => {
  it('give the licence of each bundled package once, and of nothing else', () => {
    const files = ['src/cli/main.ts', 'node_modules/zod/index.js', 'node_modules/zod/v4/index.js'];
    const notices = noticesFor(files.map((file) => join(root, file)));

    expect(notices.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm)).toEqual(['zod']);
    expect(notices).toContain('Permission is hereby granted');
  });

  it("credit the authors of every grammar that comes from Microsoft's collection", () => {
    const collected = syntaxAssets().filter(({ source }) => source.includes('tree-sitter-wasm'));
    const notices = noticesFor(collected.map(({ source }) => source));

    expect(collected).not.toEqual([]);
    for (const { name } of collected) {
      expect(notices, 'add it to BUILT_FROM').toContain(`${name} is shipped unchanged. It is built from`);
    }
  });
});
