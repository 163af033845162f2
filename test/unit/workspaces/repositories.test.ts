import { existsSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Ports } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { diskPorts } from '../../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';
import { cloneOf, CODE, remove } from '../data/studied';
import { commitFacts, answer, mark, passage, Project, states, whereIs } from '../study/project';

const REASON = 'Give up sooner, as the server bans us';

function withHistory() {
  const project = new Project({ 'a.py': CODE.replace('> 0', '> 99') });
  project.commit(REASON, { 'a.py': CODE });
  project.commit('Add a licence', { LICENSE: 'MIT\n' });
  return project;
}

/** Reads, asks, rates, and then edits and renames the file. Returns what history said of it. */
async function goThroughTheLoop(project: Project, ports: Partial<Ports> = {}, folder = '') {
  const [before, after] = [`${folder}a.py`, `${folder}b.py`];
  expect(findProject(project.root).root).toBe(project.root);
  const study = await project.open(ports);
  await mark(study, before, 1, 9);
  expect(await study.asking.questions(await passage(study, before, 1, 4), 'en')).not.toEqual([]);
  const facts = await commitFacts(study, await passage(study, before, 2, 2));
  const { card, noteFailure } = await answer(study, before, 1, 4);
  expect(noteFailure).toBeUndefined();

  remove(project, before);
  project.write({ [after]: `# One\n${CODE}` });
  const restarted = await project.open(ports);
  expect(await whereIs(restarted, card.id)).toBe(`same ${after}:2-5`);
  expect(await states(restarted, after)).toEqual({ read: '2-10', explained: '2-5', changed: '' });
  return JSON.stringify(facts);
}

afterEach(() => vi.unstubAllEnvs());

describe('everything but history works', () => {
  it('with no repository', async () => {
    expect(await goThroughTheLoop(new Project({ 'a.py': CODE }, { git: false }))).toBe('[]');
  });

  it('with no git installed', async () => {
    const project = withHistory();
    vi.stubEnv('PATH', project.root);
    expect(await goThroughTheLoop(project)).toBe('[]');
  });

  it('with no commit yet', async () => {
    const project = new Project({ 'a.py': CODE }, { git: false });
    project.git('init');
    expect(await goThroughTheLoop(project)).toBe('[]');
  });

  it('in a shallow clone, whose only commit is not blamed', async () => {
    expect(await goThroughTheLoop(cloneOf(withHistory(), '--depth=1'))).toBe('[]');
  });

  it('on an ignored file', async () => {
    const project = new Project({ '.gitignore': 'vendor/\n', 'vendor/a.py': CODE });
    expect(await goThroughTheLoop(project, {}, 'vendor/')).toBe('[]');
  });

  it('in an untrusted workspace, where a repository’s configuration runs nothing', async () => {
    const ranCommand = async (isTrusted: boolean) => {
      const project = withHistory();
      project.git('config', 'core.fsmonitor', 'echo > ran #');
      const { tree, history } = diskPorts(
        findProject(project.root),
        createTreeSitterSyntax(),
        () => isTrusted,
      );
      const facts = await goThroughTheLoop(project, { tree, history });
      return [existsSync(project.file('ran')), facts.includes(REASON)];
    };
    expect(await ranCommand(false)).toEqual([false, false]);
    expect(await ranCommand(true)).toEqual([true, true]);
  });
});

describe('everything works', () => {
  it('on a submodule’s file, read from the repository around it', async () => {
    const project = new Project();
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', withHistory().root, 'lib');
    project.commit('Add the library');
    expect(findProject(project.file('lib')).root).toBe(project.file('lib'));
    expect(await goThroughTheLoop(project, {}, 'lib/')).toContain(REASON);
  });

  it('on a nested repository’s file, though the one around it ignores it', async () => {
    const project = new Project({ '.gitignore': 'vendor/\n' });
    project.git('clone', withHistory().root, 'vendor/lib');
    expect(await goThroughTheLoop(project, {}, 'vendor/lib/')).toContain(REASON);
  });
});
