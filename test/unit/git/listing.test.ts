import { Dirent, renameSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listFiles } from '../../../src/system/disk/list-project-files';
import { Git } from '../../../src/system/git/git-client';
import { Project } from '../study/project';
import { hasNoShell, setEnv } from './surroundings';

const filesNamed = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, 'x = 1\n']));

async function listed(root: string, folder = '.', mayRunGit = true) {
  const files = await listFiles(root, folder, undefined, new Git(root, () => mayRunGit));
  return files.filter((file) => file.endsWith('.py'));
}

describe('the project’s files', () => {
  it('include an ignored one that was added by force, unless git may not be asked', async () => {
    const project = new Project({ '.gitignore': 'gen/\n', ...filesNamed('gen/kept.py', 'gen/out.py') });
    project.git('add', '--force', 'gen/kept.py');
    expect([await listed(project.root), await listed(project.root, '.', false)]).toEqual([
      ['gen/kept.py'],
      [],
    ]);
  });

  it('leave out what the user’s own excludes name', async () => {
    const [project, home] = [new Project(), new Project({ excludes: 'scratch*\n' }, { git: false })];
    home.git('config', '--file', 'config', 'core.excludesFile', home.file('excludes'));
    project.write(filesNamed('a.py', 'scratch.py'));
    setEnv({ GIT_CONFIG_GLOBAL: home.file('config') });
    expect(await listed(project.root)).toEqual(['a.py']);
  });

  it('obey info/exclude in a linked worktree', async () => {
    const [project, tree] = [new Project(filesNamed('a.py')), new Project({}, { git: false })];
    project.git('worktree', 'add', '-b', 'side', tree.root);
    project.write({ '.git/info/exclude': 'mine.py\n' });
    tree.write(filesNamed('mine.py', 'new.py'));
    expect(await listed(tree.root)).toEqual(['a.py', 'new.py']);
  });

  it('obey the rules above a journal in a subfolder, unless they ignore that folder', async () => {
    const project = new Project({
      '.gitignore': 'out/\n',
      ...filesNamed('top.py', 'app/a.py', 'app/out/b.py'),
    });
    expect([await listed(project.file('app')), await listed(project.file('app/out'))]).toEqual([
      ['a.py'],
      ['b.py'],
    ]);
  });

  it.each([
    ['true', []],
    ['false', ['build/a.py']],
  ])('follow core.ignorecase=%s', async (ignoreCase, files) => {
    const project = new Project({ '.gitignore': 'BUILD/\n' });
    project.git('config', 'core.ignorecase', ignoreCase);
    project.write(filesNamed('build/a.py'));
    expect(await listed(project.root)).toEqual(files);
  });

  it('are spelt as on the disk, where git has kept another case', async () => {
    const project = new Project(filesNamed('Pkg/Main.py'));
    project.git('config', 'core.ignorecase', 'true');
    renameSync(project.file('Pkg/Main.py'), project.file('Pkg/main.py'));
    renameSync(project.file('Pkg'), project.file('pkg'));
    expect(await listed(project.root)).toEqual(['pkg/main.py']);
  });

  it('are on the disk: not deleted, nor outside a sparse checkout', async () => {
    const project = new Project(filesNamed('in/a.py', 'in/gone.py', 'out/b.py'));
    project.git('sparse-checkout', 'set', 'in');
    rmSync(project.file('in/gone.py'));
    expect(await listed(project.root)).toEqual(['in/a.py']);
  });

  it.each([true, false])(
    'follow a submodule’s or a nested repository’s own rules (git may run: %s)',
    async (mayRun) => {
      const library = new Project({ '.gitignore': 'own.py\n', ...filesNamed('outer.py') });
      const project = new Project({ '.gitignore': 'outer.py\n' });
      for (const name of ['sub', 'empty'])
        project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, name);
      project.git('submodule', 'deinit', '--force', 'empty');
      project.git('clone', library.root, 'nested');
      project.write(filesNamed('outer.py', 'sub/own.py', 'nested/own.py'));
      expect(await listed(project.root, '.', mayRun)).toEqual(['nested/outer.py', 'sub/outer.py']);
      expect(await listed(project.root, 'empty', mayRun)).toEqual([]);
    },
  );

  it('are asked of each repository in a folder that is none', async () => {
    const project = new Project(
      { 'one/.gitignore': '*.py\n', ...filesNamed('one/a.py', 'b.py') },
      { git: false },
    );
    project.git('init', 'one');
    project.git('-C', 'one', 'add', '--force', 'a.py');
    expect(await listed(project.root)).toEqual(['b.py', 'one/a.py']);
  });

  it.each(['env', 'env/lib/pkg'])(
    'include those of the ignored folder %s, when it is asked for',
    async (folder) => {
      const project = new Project({ '.gitignore': 'env/\n', ...filesNamed('env/lib/pkg/a.py') });
      expect(await listed(project.root, folder)).toEqual(['env/lib/pkg/a.py']);
    },
  );

  it('still leave out what a list of exceptions does not name', async () => {
    const project = new Project({
      '.gitignore': 'src/*\n!src/a.py\n',
      ...filesNamed('src/a.py', 'src/b.py'),
    });
    expect(await listed(project.root, 'src')).toEqual(['src/a.py']);
  });

  it.skipIf(hasNoShell)('are none that a link leads to, whatever the index says', async () => {
    const project = new Project(filesNamed('a.py', 'was/b.py'));
    renameSync(project.file('was'), project.file('is'));
    symlinkSync('is', project.file('was'));
    symlinkSync('a.py', project.file('link.py'));
    for (const mayRun of [true, false])
      expect(await listed(project.root, '.', mayRun)).toEqual(['a.py', 'is/b.py']);
  });

  it('are found where every directory entry looks like a link, as under OneDrive', async () => {
    const project = new Project(filesNamed('src/a.py'), { git: false });
    onTestFinished(() => void vi.restoreAllMocks());
    vi.spyOn(Dirent.prototype, 'isFile').mockReturnValue(false);
    vi.spyOn(Dirent.prototype, 'isDirectory').mockReturnValue(false);
    expect(await listed(project.root)).toEqual(['src/a.py']);
  });
});
