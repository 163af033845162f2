// A probe is a call, put into a copy of a file, that records that its line ran. It needs no coverage tool, and works
// in whatever process loads that text.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProbeSite } from '../../core/experiments/probe-sites';
import { keyOf, WHOLE_RUN, type TestId, type TestRun } from '../../core/experiments/test-run';
import type { RunRequest } from '../../study/ports/test-suites';
import { recorderInsertions } from './call-recorder';
import { definedInPython, type Insertion, type Target } from './insertions';
import type { ScratchPaths } from './runners/runner';

const literal = (text: string): string => JSON.stringify(text);
const NODE_FS = '(globalThis.process?.getBuiltinModule?.("fs") ?? require("fs"))';

/** What each language adds to a text. Unless it is probed, Python's lines stay where they are. */
const INSERTIONS: Partial<Record<string, (target: Target) => Promise<Insertion[]> | Insertion[]>> = {
  async python({ text, sites, topLevel, isProbed, mark, hook }) {
    const loaded = `__import__("os").makedirs(${mark('loaded')}, exist_ok=True)`;
    if (!isProbed) {
      const simple = topLevel.find(
        ({ from }) =>
          !/^(?:@|(?:async|def|class|if|for|while|try|with|match)\b)/.test(text.slice(from, from + 9)),
      );
      return [simple ? [simple.from, `${loaded}; `] : [text.length, `\n${loaded}\n`]];
    }
    const probe = definedInPython(literal(await hook('probe.py')), 'probe');
    return [
      [topLevel[0]?.from ?? text.length, `\n${loaded}; _peruse_ = ${probe}\n`],
      ...sites.flatMap(({ from, to, line, form }): Insertion[] => {
        if (form === 'expression')
          return [
            [from, `(_peruse_(${line}) or (`],
            [to, '))'],
          ];
        const before = text.slice(text.lastIndexOf('\n', from - 1) + 1, from);
        return [[from, `_peruse_(${line})${/\S/.test(before) ? '; ' : `\n${before}`}`]];
      }),
    ];
  },

  // What `eval` is given, no compiler checks and no bundler rewrites.
  async typescript({ text, sites, topLevel, isProbed, mark, evaluated }) {
    const start = topLevel[0]?.from ?? text.length;
    const loaded = `;eval(${literal(`try { ${NODE_FS}.mkdirSync(${mark('loaded')}) } catch {}`)});`;
    // A check that is taken out mostly narrowed a type, and a runner that checks types would refuse to show what happens.
    // In a component, all that stands before the script is markup.
    const top = /^<script\b/m.test(text.slice(0, start)) ? start : (/^#!.*\n/.exec(text)?.[0].length ?? 0);
    const unchecked: Insertion = [top, '// @ts-nocheck\n'];
    if (!isProbed) return [unchecked, [start, loaded]];
    const make = await evaluated('probe.js');
    const probe = `var _peruseProbe = eval("0"); function _peruse(line = 0) { (_peruseProbe = _peruseProbe || ${make})(line); } _peruse();`;
    return [
      [start, loaded + probe],
      ...sites.flatMap((site) => around(site, `_peruse(${site.line})`, ['(', ',', ')'])),
    ];
  },

  async go({ text, sites, topLevel, isProbed, mark, hook }) {
    const [, imports = '', code = ''] =
      /import \(([^)]*)\)([^]*)/.exec(isProbed ? await hook('probe.go') : '') ?? [];
    return [
      [topLevel[0]?.to ?? 0, `; import (peruseFiles "os";${imports.trim().replace(/\s*\n\s*/g, ';')})`],
      [text.length, `\nfunc init() { peruseFiles.Mkdir(${mark('loaded')}, 0700) }\n${code}`],
      ...(isProbed ? sites : []).flatMap((site) => around(site, `peruseProbe(${site.line})`)),
    ];
  },

  java: (target) => marksFor(target, (mark) => `new java.io.File(${mark}).mkdir()`),
  rust: (target) => marksFor(target, (mark) => `let _ = ::std::fs::create_dir(${mark})`),

  // A header may be included twice, and `#line` keeps the compiler's line numbers.
  async c({ text, sites, targets, isProbed, mark, hook }) {
    const name = `peruse_${createHash('sha1').update(text).digest('hex').slice(0, 8)}`;
    const [before = '', after = ''] = (await hook('probe.c'))
      .replaceAll('PROBE', name)
      .replace('LOADED', () => mark('loaded'))
      .split('/* THE FILE */\n');
    const reached = isProbed ? sites.filter(({ line }) => targets.includes(line)) : [];
    return [
      [0, before],
      ...reached.flatMap((site) => around(site, `${name}_ONCE(${mark(site.line)})`)),
      [text.length, `\n\n${after}`],
    ];
  },
};

export async function withProbes(
  { text, sites, traced, isProbed = false }: RunRequest,
  language: string,
  paths: ScratchPaths,
): Promise<string> {
  if (!sites) return text;
  const hook = async (...names: string[]): Promise<string> =>
    (await Promise.all(names.map((name) => readFile(join(paths.hooks, name), 'utf8'))))
      .join('')
      .replaceAll('(MARKS', () => `(${literal(paths.marks)}`);
  const target: Target = {
    ...{ ...sites, text, isProbed, hook },
    mark: (name) => literal(join(paths.marks, String(name))),
    evaluated: async (...names) =>
      `eval(${literal(`const FS = ${NODE_FS};\n${await hook('running-test.js', ...names)}`)})`,
  };
  const insertions = [
    ...(traced ? await recorderInsertions(target, traced, language) : []),
    ...((await INSERTIONS[language]?.(target)) ?? []),
  ];
  let from = 0;
  const parts = insertions
    .sort(([a], [b]) => a - b)
    .map(([offset, added]) => text.slice(from, (from = offset)) + added);
  return parts.join('') + text.slice(from);
}

/** Each `reach-*` file is one process's. A line of it is a line's number, or the file and the name of the test for those that follow. */
export async function readMarks(
  folder: string,
): Promise<Pick<TestRun, 'isLoaded' | 'isOtherCopyLoaded' | 'reach'>> {
  const names = (await readdir(folder)).sort();
  const reach = new Map<string, TestId & { lines: Set<number> }>();
  const note = (test: TestId, line: number): void => {
    const known = reach.get(keyOf(test)) ?? { ...test, lines: new Set() };
    reach.set(keyOf(test), known);
    known.lines.add(line);
  };
  for (const name of names) {
    if (/^\d+$/.test(name)) note(WHOLE_RUN, Number(name));
    let test = WHOLE_RUN;
    for (const record of name.startsWith('reach-')
      ? (await readFile(join(folder, name), 'utf8')).split('\n').slice(0, -1)
      : []) {
      const value = JSON.parse(record) as number | [string, string];
      if (typeof value === 'number') note(test, value);
      else test = { file: value[0], name: value[1] };
    }
  }
  return {
    isLoaded: names.includes('loaded'),
    isOtherCopyLoaded: names.includes('other-copy'),
    reach: [...reach.values()].map((each) => ({ ...each, lines: [...each.lines] })),
  };
}

/** `expression` is what stands before the call, between it and an expression, and after that. */
function around(
  { from, to, form }: ProbeSite,
  call: string,
  expression?: readonly [string, string, string],
): Insertion[] {
  if (form === 'statement') return [[from, `${call};`]];
  const [open, between, close] = form === 'body' ? ['{', ';', '}'] : (expression ?? []);
  return open
    ? [
        [from, `${open}${call}${between ?? ''}`],
        [to, close ?? ''],
      ]
    : [];
}

/** For a language that runs nothing when a file is loaded, any function that starts shows that it was built. */
function marksFor({ sites, targets, isProbed, mark }: Target, call: (mark: string) => string): Insertion[] {
  return sites.flatMap((site) => [
    ...(site.isEntry ? around(site, call(mark('loaded'))) : []),
    ...(isProbed && targets.includes(site.line) ? around(site, call(mark(site.line))) : []),
  ]);
}
