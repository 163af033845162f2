import { chownSync, existsSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { Shell, useBuiltCommand } from '../cli/shell';
import { CODE } from '../data/studied';
import { answer, passage, Project, whereIs } from '../study/project';
import {
  hasNoShell,
  listening,
  putFirstOnPath,
  REAL_GIT,
  REASON,
  script,
  setEnv,
  withHistory,
} from './surroundings';

useBuiltCommand();

const STUB = 'echo "xcrun: error: invalid active developer path" >&2; exit 1';

describe.skipIf(hasNoShell)('a partial clone', () => {
  const gits = { 'this git': '', 'a git that knows no GIT_NO_LAZY_FETCH': 'unset GIT_NO_LAZY_FETCH' };
  const cases = Object.entries(gits).flatMap((git) =>
    ['blob:none', 'tree:0'].map((filter) => [filter, ...git]),
  );

  it.each(cases)(
    'with the filter %s fetches nothing under %s, and says so once',
    async (filter, _, prelude) => {
      const origin = withHistory();
      origin.git('config', 'uploadpack.allowFilter', 'true');
      origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
      origin.git('mv', 'a.py', 'b.py');
      origin.commit('Rename', { 'b.py': `${CODE}# More\n` });
      const project = new Project({}, { git: false });
      project.git('clone', `--filter=${filter}`, pathToFileURL(origin.root).href, '.');
      const contacts = origin.file('.git/contacts');
      project.git(
        'config',
        'remote.origin.uploadpack',
        script(`echo >> "${contacts}"; exec "${REAL_GIT}" upload-pack "$@"`),
      );
      // Older gits know a partial clone only by this.
      project.git('config', 'extensions.partialClone', 'origin');
      project.git('config', 'protocol.file.allow', 'always');
      const first = project.git('rev-parse', 'HEAD~2').trim();
      const { history, reasons, told } = await listening(project, [
        script(`${prelude}\nexec "${REAL_GIT}" "$@"`),
      ]);

      expect([await reasons('b.py'), await reasons('b.py')]).toEqual([[], []]);
      expect(await history.bytesAt(first, 'a.py')).toBeUndefined();
      expect(await history.has('1'.repeat(40), 'b.py')).toBe(false);
      await history.changesSince(first, 'b.py');
      await history.renamesSince(first, 'b.py');
      await history.earlierVersions('b.py');
      expect(existsSync(contacts)).toBe(false);
      expect(told).toEqual([expect.stringContaining('partial clone')]);

      project.git('cat-file', 'blob', `${first}:a.py`);
      expect(existsSync(contacts), 'git does fetch when it is let').toBe(true);
    },
  );
});

describe.skipIf(hasNoShell)('the executable', () => {
  it('is never the project’s, nor one from a relative PATH entry', async () => {
    const project = withHistory('docs/a.py');
    const marker = `echo > "${project.file('ran')}"`;
    const [own, elsewhere] = [script(marker, 'bin/git', project), script(marker)];
    script(marker, 'docs/git', project);
    putFirstOnPath('', '.', dirname(own), relative(process.cwd(), dirname(elsewhere)));

    expect(await (await listening(project, [own, './git'], project.file('docs'))).reasons()).toEqual([
      REASON,
    ]);
    expect(existsSync(project.file('ran'))).toBe(false);
  });

  it('is the first of the configured ones that works, whatever its name', async () => {
    const project = withHistory();
    const configured = ['/no/such/git', script(STUB), script(`exec "${REAL_GIT}" "$@"`, '程序 (x86)/git')];
    setEnv({ PATH: '' });
    const { reasons, told } = await listening(project, configured);
    expect([await reasons(), told]).toEqual([[REASON], []]);
  });
});

describe('evidence from history', () => {
  it.each([
    'i18n.logOutputEncoding=GBK',
    'i18n.logOutputEncoding=UTF-16',
    'diff.noprefix=true diff.relative=true',
    'diff.mnemonicPrefix=true diff.srcPrefix=old/ diff.dstPrefix=new/',
    'color.ui=always color.diff=always log.decorate=full log.date=relative format.pretty=oneline',
    'log.follow=true log.showSignature=true log.abbrevCommit=true log.showRoot=false core.quotepath=true',
  ])('is the same with %s, for a journal in a subfolder', async (settings) => {
    const project = withHistory('包/a.py');
    const long = Array.from({ length: 500 }, (_, index) => `x${index} = 0\n`).join('');
    project.commit('Import it', { '包/bulk.py': long });
    for (const setting of settings.split(' ')) project.git('config', ...setting.split('='));
    const { reasons } = await listening(project, [], project.file('包'));
    expect([await reasons(), await reasons('bulk.py')]).toEqual([[REASON], []]);
  });

  it('is the project’s own under the variables of another repository’s hook', async () => {
    const [project, other] = [withHistory(), new Project({ 'b.py': CODE })];
    setEnv({
      GIT_DIR: other.file('.git'),
      GIT_WORK_TREE: other.root,
      GIT_INDEX_FILE: other.file('.git/index'),
      GIT_CONFIG_PARAMETERS: "'core.pager=less'",
      GIT_EDITOR: ':',
      EDITOR: 'vi',
      PAGER: 'less',
    });
    const { reasons, tree } = await listening(project);
    expect([await reasons(), await tree.list('.')]).toEqual([[REASON], ['a.py']]);
  });

  it('is there for a file in GB18030', async () => {
    const source = (limit: string) =>
      iconv.encode(`def wait():\n    说明 = "最多等待${limit}秒，否则放弃"\n`, 'gb18030');
    const project = new Project();
    for (const [message, limit] of [
      ['Wait', '十'],
      [REASON, '三'],
    ]) {
      project.write({ 'a.py': source(limit) });
      project.commit(message);
    }
    const { study, reasons } = await listening(project);
    study.encodings.state(undefined, 'gb18030');
    expect(await reasons()).toEqual([REASON]);
  });
});

describe('when git cannot help', () => {
  /** What the reader is told in the course of some work, all of which must succeed. */
  async function toldDuringWork(project: Project) {
    const { study, reasons, tree, told } = await listening(project);
    const { card } = await answer(study, 'a.py', 1, 4);
    expect([await reasons(), await tree.list('.')]).toEqual([[], ['a.py']]);
    expect(await whereIs(study, card.id)).toBe('same a.py:1-4');
    expect(await study.asking.questions(await passage(study, 'a.py'), 'en')).not.toEqual([]);
    return told;
  }

  it('says once that there is none', async () => {
    const project = withHistory();
    setEnv({ PATH: '' });
    expect(await toldDuringWork(project)).toEqual([expect.stringContaining('git was not found')]);
  });

  it.skipIf(hasNoShell)('quotes a stand-in, and does not keep running it', async () => {
    const project = withHistory();
    const runs = project.file('.git/runs');
    setEnv({ PATH: dirname(script(`printf x >> "${runs}"; ${STUB}`)) });
    expect(await toldDuringWork(project)).toEqual([expect.stringContaining('does not work: xcrun: error')]);
    expect(readFileSync(runs, 'utf8')).toBe('xx');
  });

  it.skipIf(hasNoShell)('says once that the repository is another user’s', async () => {
    const project = withHistory();
    setEnv({ GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' });
    if (process.getuid?.() === 0) chownSync(project.root, 12_345, 12_345);
    else putFirstOnPath(dirname(script(`GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec "${REAL_GIT}" "$@"`)));
    expect(await toldDuringWork(project)).toEqual([expect.stringContaining('safe.directory')]);
  });

  it('quotes any other reason for which it cannot open the repository', async () => {
    const project = withHistory();
    project.write({ '.git/config': '[broken' });
    expect(await toldDuringWork(project)).toEqual([expect.stringMatching(/cannot open .*bad config/)]);
  });

  it('says nothing where there is no commit, or no repository', async () => {
    const [empty, plain] = [0, 1].map(() => new Project({ 'a.py': CODE }, { git: false }));
    empty.git('init');
    expect([await toldDuringWork(empty), await toldDuringWork(plain)]).toEqual([[], []]);
    setEnv({ PATH: '' });
    expect(await toldDuringWork(plain)).toEqual([]);
  });

  it('has the command warn once, and go on', () => {
    const shell = new Shell({ 'a.py': CODE });
    setEnv({ PATH: '' });
    const { status, stdout, stderr } = shell.run('ask', 'a.py', '--json');
    expect([status, JSON.parse(stdout).questions.length > 0]).toEqual([0, true]);
    expect(stderr).toMatch(/^peruse: warning: History is left out, because git was not found.*\n$/);
  });
});
