import { mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ROOT } from '../../../src/core/files/paths';
import { findCodeLinks } from '../../../src/core/notes/code-link';
import { findProject } from '../../../src/system/disk/project-folder';
import { DiskTree } from '../../../src/system/disk/working-tree';
import { Shell, useBuiltCommand } from '../cli/shell';
import { contentsOf, remove } from '../data/studied';
import { connect } from '../mcp/connect';
import { answer, linkedPlaces, mark, passage, Project, states, whereIs } from '../study/project';

const RETRY = `from tardy.clock import pause


def retry(send, attempts):
    for attempt in range(attempts):
        try:
            return send()
        except ConnectionError:
            pause(attempt)
    raise TimeoutError(attempts)
`;
const UPGRADED = `"""Retries."""\n${RETRY.replace('ConnectionError', 'OSError')}`;
const CLOCK = `import time


def pause(attempt):
    if attempt > 5:
        raise OverflowError(attempt)
    time.sleep(2**attempt)
`;
const LIBRARY = '@lib/python/tardy/retry.py';
const SITE = '.venv/lib/python3.11/site-packages';

function environment(folder: string, version: string, retry = RETRY) {
  const site = `${folder}/lib/python${version}/site-packages`;
  return {
    [`${folder}/pyvenv.cfg`]: `version = ${version}.1\n`,
    [`${site}/tardy/__init__.py`]: '',
    [`${site}/tardy/retry.py`]: retry,
    [`${site}/tardy/clock.py`]: CLOCK,
  };
}

function link(project: Project, path: string, target: string) {
  mkdirSync(dirname(project.file(path)), { recursive: true });
  symlinkSync(target, project.file(path), 'junction');
}

const folderWith = (files: Record<string, string> = {}) => new Project(files, { git: false });
const textOf = async (project: Project, path: string) =>
  (await (await project.open()).sources.find(path))?.text;

beforeEach(() => {
  for (const name of ['VIRTUAL_ENV', 'UV_PROJECT_ENVIRONMENT', 'CONDA_PREFIX', 'GOROOT'])
    vi.stubEnv(name, '');
});
afterEach(() => void vi.unstubAllEnvs());

describe('a library path', () => {
  it.each([
    ['env/lib/python3.12/site-packages/tardy/a.py', '@lib/python/tardy/a.py'],
    ['env/Lib/site-packages/six.py', '@lib/python/six.py'],
    ['usr/lib/python3/dist-packages/yaml/a.py', '@lib/python/yaml/a.py'],
    ['py/lib/python3.13t/json/a.py', '@lib/python-std/json/a.py'],
    ['py/lib/python3.13t/site-packages/json/a.py', '@lib/python/json/a.py'],
    ['win/Lib/json/a.py', '@lib/python-std/json/a.py'],
    ['node_modules/a/node_modules/@s/b/lib/a.js', '@lib/npm/@s/b/lib/a.js'],
    ['node_modules/.pnpm/a@1.2.0_b@3.0.0/node_modules/a/a.js', '@lib/npm/a/a.js'],
    ['mod/github.com/!burnt/toml/v2@v2.0.1/a/b.go', '@lib/go/github.com+Burnt+toml+v2/a/b.go'],
    ['go/src/net/http/a.go', '@lib/go-std/net/http/a.go'],
    ['cargo/registry/src/index-1/sha-1-0.10.1-rc.1/src/a.rs', '@lib/cargo/sha-1/src/a.rs'],
    ['node_modules/.bin/a', undefined],
    ['other/src/a.go', undefined],
    ['other/lib/python3.12/a.py', undefined],
    ['other/a@v1.0.0/a.go', undefined],
  ])('for %s is %s, once the reader has opened that file', async (file, path) => {
    const landmarks =
      'py/lib/python3.13t/os.py win/Lib/os.py win/python.exe mod/cache/download/a go/src/builtin/builtin.go';
    const machine = folderWith({
      ...Object.fromEntries(landmarks.split(' ').map((each) => [each, ''])),
      [file]: 'a\n',
    });
    const project = folderWith();
    expect(findProject(project.root).pathOf(machine.file(file))).toBeUndefined();
    await findProject(project.root).libraries.follow(machine.file(file));
    expect(findProject(project.root).pathOf(machine.file(file))).toBe(path);
    if (path) expect(await textOf(project, path)).toBe('a\n');
  });

  it('is not given to a workspace’s own package, nor to a package that is opened as the project', () => {
    const project = folderWith({ 'packages/own/a.js': '', ...environment('.venv', '3.11') });
    link(project, 'node_modules/own', project.file('packages/own'));
    expect(findProject(project.root).pathOf(project.file('node_modules/own/a.js'))).toBe('packages/own/a.js');
    const tardy = project.file(`${SITE}/tardy`);
    expect(findProject(tardy).pathOf(join(tardy, 'retry.py'))).toBe('retry.py');
  });

  it('is no file of the project, even where nothing ignores the environment', async () => {
    const project = new Project({ 'a.py': 'a = 1\n', ...environment('env', '3.11') });
    const { tree, targets } = await project.open();
    expect(await tree.list(ROOT)).toEqual(['a.py', 'env/pyvenv.cfg']);
    await expect(targets.track('env/lib/python3.11/site-packages')).rejects.toThrow('Track one of them');
    await targets.track(ROOT);
    expect(targets.covers(LIBRARY)).toBe(false);
    await targets.track('@lib/python/tardy');
    expect(await targets.files()).toContain(LIBRARY);
  });
});

describe('the copy that is followed', () => {
  it('is the one that the project points to, on a machine where nothing was opened', async () => {
    const machine = folderWith({
      'mod/cache/download/a': '',
      ...Object.fromEntries(['v1.0.0', 'v1.2.0', 'v1.9.0'].map((v) => [`mod/a.io/!b@${v}/b.go`, `${v}\n`])),
      'registry/src/index-1/c-1.0.0/c.rs': 'locked\n',
      'registry/src/index-1/c-2.0.0/c.rs': 'newer\n',
      'py/lib/python3.11/os.py': 'own\n',
      'py/lib/python3.12/os.py': 'newer\n',
      'go/src/builtin/builtin.go': 'go\n',
    });
    vi.stubEnv('GOMODCACHE', machine.file('mod'));
    vi.stubEnv('CARGO_HOME', machine.root);
    vi.stubEnv('GOROOT', machine.file('go'));
    const project = folderWith({
      'service/go.mod':
        '\uFEFFmodule m\r\nexclude (\r\n\ta.io/B v1.9.0\r\n)\r\nrequire (\r\n\ta.io/B v1.2.0 // indirect\r\n)\r\n',
      'Cargo.lock': '[[package]]\r\nname = "c"\r\nversion = "1.0.0"\r\n',
      'api/.venv/pyvenv.cfg': `\uFEFFhome = ${machine.file('py/bin')}\r\nversion_info = 3.11.2\r\n`,
      'web/node_modules/.pnpm/d@1.0.0/node_modules/d/d.js': 'indirect\n',
    });
    link(
      project,
      'web/node_modules/.pnpm/node_modules/d',
      project.file('web/node_modules/.pnpm/d@1.0.0/node_modules/d'),
    );
    const paths = [
      'go/a.io+B/b.go',
      'cargo/c/c.rs',
      'python-std/os.py',
      'go-std/builtin/builtin.go',
      'npm/d/d.js',
    ];
    const texts = await Promise.all(paths.map((path) => textOf(project, `@lib/${path}`)));
    expect(texts.join('')).toBe('v1.2.0\nlocked\nown\ngo\nindirect\n');
    project.write({ 'service/go.mod': 'require a.io/B v1.2.0\nreplace a.io/B v1.2.0 => a.io/B v1.0.0\n' });
    expect(await textOf(project, '@lib/go/a.io+B/b.go')).toBe('v1.0.0\n');
  });

  it('is in the active environment only if the project has none', async () => {
    vi.stubEnv('VIRTUAL_ENV', folderWith(environment('.', '3.12', UPGRADED)).root);
    expect(await textOf(folderWith(), LIBRARY)).toBe(UPGRADED);
    expect(await textOf(folderWith(environment('.venv', '3.11')), LIBRARY)).toBe(RETRY);
  });

  it('is that of an environment’s own Python, although it still holds another’s', async () => {
    const project = folderWith({
      ...environment('.venv', '3.12'),
      ...environment('.venv', '3.11', UPGRADED),
    });
    expect(await textOf(project, LIBRARY)).toBe(UPGRADED);
  });

  it('is the one opened last, until the project points to another', async () => {
    const copy = (version: string) => `node_modules/.pnpm/a@${version}/node_modules/a`;
    const project = folderWith(Object.fromEntries(['1', '2', '3'].map((v) => [`${copy(v)}/a.js`, `${v}\n`])));
    link(project, 'node_modules/a', project.file(copy('2')));
    const editor = findProject(project.root);
    await new DiskTree(editor).read('@lib/npm/a/a.js');
    expect(editor.libraries.recheck()).toEqual([]);

    await findProject(project.root).libraries.follow(project.file(`${copy('1')}/a.js`));
    expect(await textOf(project, '@lib/npm/a/a.js')).toBe('1\n');
    expect(editor.libraries.recheck()).toEqual(['@lib/npm/a']);
    expect(editor.pathOf(project.file('node_modules/a/a.js'))).toBeUndefined();

    remove(project, 'node_modules/a');
    link(project, 'node_modules/a', project.file(copy('3')));
    expect(await textOf(project, '@lib/npm/a/a.js')).toBe('3\n');
  });
});

describe('reading a library', () => {
  it('keeps marks, cards and links through an uninstall and a new environment, and shows what changed', async () => {
    const project = new Project({ '.gitignore': '.venv\n', ...environment('.venv', '3.11') });
    const study = await project.open();
    await mark(study, LIBRARY);
    await answer(study, LIBRARY, 4, 10);
    const [{ id }] = study.cards.all();
    const note = study.notes.noteFor(LIBRARY);
    expect(project.read(note)).toContain(`[\`${LIBRARY}:4-10\`](../../${SITE}/tardy/retry.py#L4-L10)\n`);

    // A tracked copy in the project must not stand in for it.
    remove(project, '.venv');
    project.write({ 'retry.py': RETRY });
    await study.targets.track(ROOT);
    const without = await project.open();
    expect(await whereIs(without, id)).toBe('missing');
    await expect(without.sources.get(LIBRARY)).rejects.toThrow('no installed copy of @lib/python/tardy');

    project.write(environment('.venv', '3.12', UPGRADED.replace('send()', 'send()  # May block.')));
    const upgraded = await project.open();
    expect(await states(upgraded, LIBRARY)).toMatchObject({ read: '2-7 10-11', changed: '8-9' });
    expect(await whereIs(upgraded, id)).toBe(`changed ${LIBRARY}:5-11`);
    expect(await linkedPlaces(project, upgraded, note)).toMatchObject([
      { path: LIBRARY, range: { start: 5 } },
    ]);
  });

  it('follows code that an upgrade moved within its package', async () => {
    const project = folderWith(environment('.venv', '3.11'));
    const study = await project.open();
    await answer(study, LIBRARY, 4, 10);
    await mark(study, '@lib/python/tardy/clock.py');
    renameSync(project.file(`${SITE}/tardy/clock.py`), project.file(`${SITE}/tardy/_time.py`));
    project.write({
      [`${SITE}/tardy/retry.py`]: 'from tardy._core import retry\n',
      [`${SITE}/tardy/_core.py`]: `${'import os\n'.repeat(30)}${RETRY}`,
    });
    const upgraded = await project.open();
    expect(await whereIs(upgraded, study.cards.all()[0].id)).toBe('same @lib/python/tardy/_core.py:34-40');
    expect((await states(upgraded, '@lib/python/tardy/_time.py')).read).toBe('1-7');
  });

  it('follows a Python module that an upgrade made a folder', async () => {
    const project = folderWith({ '.venv/pyvenv.cfg': '', [`${SITE}/tardy.py`]: RETRY });
    await mark(await project.open(), '@lib/python/tardy.py');
    remove(project, '.venv');
    project.write(environment('.venv', '3.12'));
    expect((await states(await project.open(), LIBRARY)).read).toBe('1-10');
  });

  it('keeps a note’s link to a package outside the project working, also when the notes move', async () => {
    const [project, machine] = [folderWith(), folderWith(environment('.', '3.11'))];
    vi.stubEnv('VIRTUAL_ENV', machine.root);
    const study = await project.open();
    await answer(study, LIBRARY, 4, 10);
    await study.notes.move('.peruse/notes', 'docs/my/notes');
    const note = study.notes.noteFor(LIBRARY);
    const [{ href, path }] = project
      .read(note)
      .split('\n')
      .flatMap((line) => findCodeLinks(note, line));
    expect(path).toBe(LIBRARY);
    expect(readFileSync(resolve(dirname(project.file(note)), href.replace(/#.*/, '')), 'utf8')).toBe(RETRY);
  });

  it.each([
    ['python/tardy', 'retry.py', 4, 'clock.py', environment('.venv', '3.11')],
    [
      'npm/@a/test',
      'a.cjs',
      2,
      'b.cjs',
      {
        'node_modules/@a/test/a.cjs':
          "const { pause } = require('./b.cjs');\nfunction retry() { pause(); }\n",
        'node_modules/@a/test/b.js': 'export function pause() { return wait(1); }\n',
        'node_modules/@a/test/b.cjs': 'function pause() { return wait(1); }\nmodule.exports = { pause };\n',
      },
    ],
    [
      'go/a.io+old',
      'a.go',
      3,
      'clock/b.go',
      {
        'go.mod': 'module m\nrequire a.io/old v2.0.0+incompatible\n',
        'mod/cache/download/a': '',
        'mod/a.io/old@v2.0.0+incompatible/a.go':
          'package old\nimport "a.io/old/clock"\nfunc Retry() { clock.Pause() }\n',
        'mod/a.io/old@v2.0.0+incompatible/clock/b.go': 'package clock\nfunc Pause() { wait(1) }\n',
      },
    ],
  ])('has a route within %s', async (name, from, line, to, files) => {
    const project = folderWith(files);
    vi.stubEnv('GOMODCACHE', project.file('mod'));
    const path = `@lib/${name}/${from}`;
    const { routes } = await project.open();
    const { stops } = await routes.find({ from: 'place', path, range: { start: line, end: line } });
    expect(stops.map((stop) => stop.path)).toEqual([path, `@lib/${name}/${to}`]);
  });

  it('takes evidence from the package alone, and runs no experiment or trace', async () => {
    const caller = 'from tardy.clock import pause\n\n\ndef main():\n    pause(9)\n';
    const project = new Project({ 'main.py': caller, ...environment('.venv', '3.11') });
    const study = await project.open();
    const lines = await passage(study, '@lib/python/tardy/clock.py', 4, 7);
    const { facts } = await study.evidence.search(lines, {}, 'en');
    expect(facts.flatMap(({ path }) => path ?? [])).toContain(LIBRARY);
    expect(facts.filter(({ path, source }) => path === 'main.py' || source === 'commit')).toEqual([]);
    await expect(study.ownChanges.anchorAround(lines)).rejects.toThrow('belongs to an installed package');
    await expect(study.traces.prepare(lines)).rejects.toThrow('belongs to an installed package');
  });

  it.each([
    ['is still there', SITE, `same ${LIBRARY}:4-10`],
    ['has been made again', '.venv/lib/python3.9/site-packages', `same ${LIBRARY}:4-10`],
  ])('carries over what was stored on a path in an environment that %s', async (_, site, place) => {
    const project = folderWith({ 'old/tardy/retry.py': RETRY });
    const before = await project.open();
    await before.targets.track('old/tardy');
    await mark(before, 'old/tardy/retry.py');
    await answer(before, 'old/tardy/retry.py', 4, 10);
    for (const name of Object.keys(contentsOf(project, '.peruse/journal'))) {
      const path = `.peruse/journal/${basename(name)}`;
      project.write({ [path]: project.read(path).replaceAll('"old/', `"${site}/`) });
    }
    remove(project, 'old');
    project.write(environment('.venv', '3.11'));

    const study = await project.open();
    expect(await whereIs(study, study.cards.all()[0].id)).toBe(place);
    expect(await states(study, LIBRARY)).toEqual({ read: '1-10', changed: '', explained: '4-10' });
    expect(await study.targets.list()).toEqual([{ path: '@lib/python/tardy', kind: 'folder', exists: true }]);
  });
});

describe.skipIf(process.platform === 'win32')('what a repository brings', () => {
  it('makes no file outside the project and its packages readable', async () => {
    const outside = folderWith({
      'secret/a.py': 'secret\n',
      'node_modules/private/a.js': 'secret\n',
      'lib/python3.11/a.py': 'secret\n',
      'mod/cache/download/a': '',
      'x@v1.0.0/a.go': 'secret\n',
      ...environment('env', '3.11', 'secret\n'),
    });
    vi.stubEnv('GOMODCACHE', outside.file('mod'));
    const paths = [
      ...['npm/link/a.py', 'npm/private/a.js', 'npm/real/a.py', 'npm/real/in/a.py', 'npm/fake/a.py'],
      ...['python/tardy/retry.py', 'python/secret/a.py', 'python/a.py', 'python-std/a.py', 'go/..+x/a.go'],
    ].map((path) => `@lib/${path}`);
    const envelope = { v: 1, at: '2026-03-01T10:00:00.000Z', day: '2026-03-01', type: 'track', kind: 'file' };
    const project = folderWith({
      'node_modules/real/index.js': '',
      'go.mod': 'require ../x v1.0.0\n',
      '.venv/pyvenv.cfg': `home = ${outside.file('bin')}\nversion = 3.11.0\n`,
      [`${SITE}/evil.pth`]: `${outside.root}\n${outside.file('secret')}\n`,
      'other/pyvenv.cfg': '',
      '@lib/npm/real/index.js': 'not the package\n',
      '.peruse/libraries.json': JSON.stringify({ followed: [{ path: '@lib/python', folder: outside.root }] }),
      '.peruse/journal/brought.jsonl': [
        ...paths,
        'node_modules/private/a.js',
        'env/lib/python3.11/site-packages/tardy/retry.py',
      ]
        .map((path, at) => `${JSON.stringify({ ...envelope, id: `brought-${at}`, path })}\n`)
        .join(''),
    });
    for (const [path, target] of Object.entries({
      'node_modules/link': 'secret',
      'node_modules/private': 'node_modules/private',
      'node_modules/real/a.py': 'secret/a.py',
      'node_modules/real/in': 'secret',
      '@lib/npm/fake': 'secret',
      env: 'env',
      'other/lib': 'env/lib',
      [`${SITE}/secret`]: 'secret',
      'innocent.py': 'env/lib/python3.11/site-packages/tardy/retry.py',
    }))
      link(project, path, outside.file(target));
    await findProject(project.root).libraries.follow(project.file('innocent.py'));

    const study = await project.open();
    expect(study.journal.damage).toEqual([]);
    for (const path of [...paths, '@lib/npm/real/../../../secret/a.py'])
      expect(await study.sources.find(path), path).toBeUndefined();
    expect(await study.targets.files()).toEqual([]);
    expect(await study.tree.list('@lib/npm/real')).toEqual(['@lib/npm/real/index.js']);
    expect(await textOf(project, '@lib/npm/real/index.js')).toBe('');
  });
});

describe('the command', () => {
  useBuiltCommand();

  it('remembers the environment of a file that the reader names, and serves an agent none of it', async () => {
    const [named, other] = [folderWith(environment('.', '3.11')), folderWith(environment('.', '3.12'))];
    const shell = new Shell({ 'src/a.py': 'a = 1\n' });
    expect(shell.peruse('read', named.file('lib/python3.11/site-packages/tardy/retry.py:4-10'))).toContain(
      `${LIBRARY}: 7/10 read`,
    );

    const agent = await connect(shell);
    expect(await agent.refusal('show_code', { place: LIBRARY })).toContain('not served');
    const place = other.file('lib/python3.12/site-packages/tardy/retry.py');
    expect(await agent.refusal('show_code', { place })).toContain('outside this project');

    shell.folder = 'src';
    expect(shell.peruse('route', '--from', `${LIBRARY}::retry`)).toContain(
      `@lib/python/tardy is ${named.file('lib/python3.11/site-packages/tardy')}`,
    );
  });
});
