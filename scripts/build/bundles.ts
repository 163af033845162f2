import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { root } from '../project';

/** A debug build has source maps; a release build is minified and has none. */
export type Mode = 'debug' | 'release';

/**
 * web-tree-sitter's ES module finds itself through `import.meta.url`, which a CommonJS bundle lacks, and
 * then fails in `init`. Its CommonJS build works, however the source spells the import.
 */
const treeSitterAsCommonJs: Plugin = {
  name: 'web-tree-sitter as CommonJS',
  setup(build) {
    build.onResolve({ filter: /^web-tree-sitter$/ }, ({ path }) => ({ path: require.resolve(path) }));
  },
};

/** Otherwise every file with `import * as vscode` makes its own copy of the whole API while Peruse loads. */
const oneCopyOfTheApi: Plugin = {
  name: 'one copy of the editor API',
  setup(build) {
    const namespace = 'shared';
    build.onResolve({ filter: /^vscode$/, namespace: 'file' }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /^vscode$/, namespace }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** Compiling these would add to every start, and many never run git or meet a file that is not Unicode. */
const SELDOM_NEEDED = ['simple-git', 'iconv-lite', 'chardet'];

const librariesApart: Plugin = {
  name: 'seldom needed libraries in bundles of their own',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${SELDOM_NEEDED.join('|')})$`) }, ({ path }) => ({
      path: `./${path}.js`,
      external: true,
    }));
  },
};

/** The parser and the question rules are half of the command's code, and most runs use neither. */
const syntaxApart: Plugin = {
  name: 'the parser and the rules in a bundle of their own',
  setup(build) {
    build.onResolve({ filter: /^\.\/inline$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './cli-syntax.js', external: true } : undefined,
    );
  },
};

/** For code that runs in Node: the extension host of VS Code 1.99 is Node 20. */
export const forNode = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: ['vscode'],
  plugins: [treeSitterAsCommonJs, oneCopyOfTheApi],
} satisfies BuildOptions;

const forWebview = {
  bundle: true,
  platform: 'browser',
  format: 'iife',
  target: 'es2022',
  // A file, not a data: URL, so that the webview's policy need only allow the extension's own resources.
  loader: { '.ttf': 'file' },
  assetNames: 'webview/[name]',
} satisfies BuildOptions;

export function bundles(dist: string, mode: Mode): BuildOptions[] {
  const common: BuildOptions = {
    absWorkingDir: root,
    outdir: dist,
    minify: mode === 'release',
    sourcemap: mode === 'debug',
    // The licences are gathered in one file instead.
    legalComments: 'none',
  };
  const program: BuildOptions = {
    ...common,
    ...forNode,
    plugins: [...forNode.plugins, librariesApart],
    // The command's launcher runs its bundle as a plain script, which has `require` but no `import()`.
    supported: { 'dynamic-import': false },
  };
  return [
    {
      ...program,
      entryPoints: {
        extension: 'src/editor/extension.ts',
        features: 'src/editor/features.ts',
        'syntax-worker': 'src/system/syntax/worker.ts',
      },
    },
    {
      ...program,
      plugins: [...(program.plugins ?? []), syntaxApart],
      entryPoints: {
        cli: 'src/cli/launch.ts',
        'cli-main': 'src/cli/main.ts',
        'cli-syntax': 'src/system/syntax/inline.ts',
      },
      external: [],
    },
    // The extension and the command share these, and load each when it is first needed.
    {
      ...common,
      ...forNode,
      entryPoints: {
        openai: 'src/system/models/openai.ts',
        ...Object.fromEntries(SELDOM_NEEDED.map((name) => [name, name])),
      },
    },
    { ...common, ...forWebview, entryPoints: webviews() },
  ];
}

function webviews(): Record<string, string> {
  const entries = readdirSync(join(root, 'src/webview'))
    .map((folder) => [`webview/${folder}`, `src/webview/${folder}/main.tsx`] as const)
    .filter(([, main]) => existsSync(join(root, main)));
  return Object.fromEntries(entries);
}
