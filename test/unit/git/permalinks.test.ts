import { describe, expect, it } from 'vitest';
import which from 'which';
import { CODE } from '../data/studied';
import { passage, Project } from '../study/project';
import { listening } from './surroundings';

/** Nothing is fetched: the remote is only recorded as having the commit. */
function publish(project: Project, url: string, name = 'origin') {
  project.git('config', `remote.${name}.url`, url);
  project.git('update-ref', `refs/remotes/${name}/main`, 'HEAD');
}

/** The draft's link with its commit as `C`, or the reason why it has none. */
async function linkIn(project: Project, path = 'a.py', root = project.root) {
  const { study } = await listening(project, [], root);
  const id = await study.doubts.park(await passage(study, path, 2), 'Why?', {
    suspicion: { prediction: 'Twice.' },
  });
  const draft = await study.issueWriter.write(id, 'en');
  return /\((https?:.*?|no permalink.*?)\)/.exec(draft)?.[1].replace(/[0-9a-f]{40}/, 'C');
}

const LINK = 'https://github.com/owner/repo/blob/C/a.py#L2';
const UNKNOWN = 'no permalink: no remote is known to be on GitHub, GitLab or Gitee';

describe('a permalink', () => {
  it.skipIf(!which.sync('ssh', { nothrow: true })).each([
    ['work', 'github.com', LINK],
    ['github-personal', 'ssh.github.com', LINK],
    ['github.com', '192.0.2.1', LINK],
    ['github.work.lan', 'git.example.invalid', UNKNOWN],
    ['lab', 'gitlab.example.invalid', 'https://gitlab.example.invalid/owner/repo/-/blob/C/a.py#L2'],
  ])('sees through the SSH alias %s for %s', async (alias, host, link) => {
    const project = new Project({ 'a.py': CODE });
    project.write({ '.git/ssh config': `Host ${alias}\n  HostName ${host}\n` });
    project.git('config', 'core.sshCommand', `ssh -F "${project.file('.git/ssh config')}"`);
    publish(project, `git@${alias}:owner/repo.git`);
    expect(await linkIn(project)).toBe(link);
  });

  it.each([
    ['a short name', 'gh:owner/repo', 'url.https://github.com/.insteadOf', 'gh:'],
    [
      'a mirror',
      'https://github.com/owner/repo',
      'url.https://mirror.invalid/.insteadOf',
      'https://github.com/',
    ],
    [
      'a push address',
      'https://mirror.invalid/repo',
      'remote.origin.pushurl',
      'https://github.com/owner/repo',
    ],
  ])('is found behind %s', async (_, url, setting, value) => {
    const project = new Project({ 'a.py': CODE });
    publish(project, url);
    project.git('config', setting, value);
    expect(await linkIn(project)).toBe(LINK);
  });

  it.each([
    ['https://proxy.invalid/https://github.com/owner/repo.git', LINK],
    ['https://proxy.invalid/github.com/owner/repo', LINK],
    ['https://github.com.mirror.invalid/owner/repo', UNKNOWN],
    ['https://github-cache.invalid/owner/repo', UNKNOWN],
    ['file:///srv/github.com/owner/repo', UNKNOWN],
  ])('is live or absent for the mirror %s', async (url, link) => {
    const project = new Project({ 'a.py': CODE });
    publish(project, url);
    expect(await linkIn(project)).toBe(link);
  });

  it('comes from whichever remote has web pages and the commit, and says why none does', async () => {
    const project = new Project({ 'a.py': CODE }, { git: false });
    expect(await linkIn(project)).toContain('git gave no history');
    project.git('init');
    project.commit('Start');
    expect(await linkIn(project)).toContain('has no remote');
    publish(project, 'https://mirror.invalid/repo');
    project.git('remote', 'add', 'upstream', 'https://github.com/never/fetched');
    expect(await linkIn(project)).toContain('no published commit');
    publish(project, 'https://github.com/owner/repo', 'third');
    expect(await linkIn(project)).toBe(LINK);
  });

  it('is a submodule’s own', async () => {
    const project = new Project();
    project.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      new Project({ 'a.py': CODE }).root,
      'lib',
    );
    project.commit('Add the library');
    publish(project, 'https://github.com/outer/outer');
    project.git('-C', 'lib', 'remote', 'set-url', 'origin', 'https://github.com/owner/repo');
    expect(await linkIn(project, 'lib/a.py')).toBe(LINK);
  });

  it('starts at the repository’s top for a journal in a subfolder', async () => {
    const project = new Project({ 'app/a.py': CODE });
    publish(project, 'https://github.com/owner/repo');
    expect(await linkIn(project, 'a.py', project.file('app'))).toBe(LINK.replace('a.py', 'app/a.py'));
  });
});
