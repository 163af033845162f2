import { describe, expect, it } from 'vitest';
import { namesIn } from '../../../src/core/doubts/doubt';
import { permalink, webRepositoryOf } from '../../../src/core/doubts/permalink';
import { passage, Project } from '../study/project';

const CODE = `def close(job):
    if job.state != RUNNING:
        announce(job)


def announce(job):
    print(job.name)
`;

describe('a doubt', () => {
  it('names only the calls that share a word with its text, if any does', async () => {
    const study = await new Project({
      'a.py': 'def pick(name):\n    return from_env(name) or look_up_default(name)\n',
    }).open();
    const namesOf = async (text: string) =>
      study.doubts.get(await study.doubts.park(await passage(study, 'a.py', 2), text)).names;
    expect(await namesOf('Where do the defaults get set?')).toEqual(['look_up_default']);
    expect(await namesOf('Does wrap_text matter?')).toEqual(['wrap_text']);
    expect(await namesOf('Why this order?')).toEqual(['from_env', 'look_up_default']);
  });

  it('that names a method with its class does not come back for a namesake', async () => {
    const type = (name: string) => `class ${name}:\n    def call(self):\n        pass\n`;
    const study = await new Project({ 'a.py': `start()\n${type('Reader')}${type('Writer')}` }).open();
    await study.doubts.park(await passage(study, 'a.py', 1), 'Who runs `Reader.call`?');
    const methods = (await study.outlines.of(await study.sources.get('a.py'))).filter(
      ({ name }) => name === 'call',
    );
    expect(methods.map((symbol) => study.doubts.naming(symbol).length)).toEqual([1, 0]);
  });

  it('follows its code, comes back with a function that it calls, and becomes a card when answered', async () => {
    const project = new Project({ 'a.py': CODE });
    let study = await project.open();
    const id = await study.doubts.park(await passage(study, 'a.py', 2, 3), 'Why only when not running?');
    project.write({ 'a.py': `import os\n${CODE}` });
    study = await project.open();
    expect(await study.doubts.placed()).toMatchObject([
      { place: { state: 'same', range: { start: 3, end: 4 } } },
    ]);
    const outline = await study.outlines.of(await study.sources.get('a.py'));
    expect(outline.map((symbol) => study.doubts.naming(symbol).length)).toEqual([0, 1]);

    const prompt = await study.doubts.prompt(id, 'en');
    const { card, savedRating } = await study.ratings.rate(
      prompt,
      { score: 2, answer: 'It has announced.' },
      { facts: [] },
      'en',
    );
    expect([card.question, study.doubts.get(id).closed]).toEqual([
      'Why only when not running?',
      '2026-03-02',
    ]);
    expect(await study.doubts.placed()).toEqual([]);

    await study.ratings.undo(savedRating);
    expect(await study.doubts.placed()).toHaveLength(1);
  });

  it('without words is not parked again from a line within it', async () => {
    const study = await new Project({ 'a.py': CODE }).open();
    const park = async (start: number, end: number, text = '') =>
      study.doubts.park(await passage(study, 'a.py', start, end), text);
    const first = await park(2, 3);
    expect([await park(3, 3), await park(3, 3, 'Why?'), await park(1, 3)].map((id) => id === first)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('names the words that are meant as code', () => {
    expect(namesIn('Does `run` call close() or _flush_all before onDone, and why?')).toEqual([
      'run',
      'close',
      '_flush_all',
      'onDone',
    ]);
    expect(namesIn('为什么reply之后还要调用 observe？')).toEqual(['reply', 'observe']);
  });
});

describe('the draft of an issue', () => {
  /** The remote has the first commit. The reader has a commit of their own and an unsaved comment on top. */
  async function suspected() {
    const project = new Project({ 'a.py': CODE });
    const published = project.git('rev-parse', 'HEAD').trim();
    project.git('remote', 'add', 'origin', 'https://reader:secret@github.com/owner/repo.git');
    project.git('update-ref', 'refs/remotes/origin/main', published);
    project.commit('Mine', { 'a.py': `import os\n${CODE}` });
    project.write({ 'a.py': `# a thought\nimport os\n${CODE.replace('RUNNING:', '$&  # my remark')}` });
    const study = await project.open();
    const suspicion = { prediction: 'A <b>submitted</b> job is announced twice.' };
    const id = await study.doubts.park(await passage(study, 'a.py', 4, 5), 'Announces twice', { suspicion });
    return { study, id, published, draft: () => study.issueWriter.write(id, 'en') };
  }

  it('links to a published commit at the lines where it has this text, with no credentials', async () => {
    const { study, id, published, draft } = await suspected();
    await study.doubts.addTrace(id, await passage(study, 'a.py', 9), 'prints it');
    await study.doubts.addTrace(id, await passage(study, 'a.py', 2), 'only mine');
    const text = await draft();

    expect(text.match(/\(https:.*?\)/g)).toEqual([
      `(https://github.com/owner/repo/blob/${published}/a.py#L2-L3)`,
      `(https://github.com/owner/repo/blob/${published}/a.py#L7)`,
    ]);
    expect(text).toMatch(/3\. `a\.py:2` \(no permalink/);
    expect(text).toContain('`<b>submitted');
    expect(text).not.toMatch(/secret|my remark/);
  });

  it('gives today’s lines where it has no commit to count them in', async () => {
    const project = new Project({ 'a.py': CODE });
    const study = await project.open();
    const id = await study.doubts.park(await passage(study, 'a.py', 2, 3), 'Twice', { suspicion: {} });
    project.write({ 'a.py': `import os\n${CODE}` });
    expect(await (await project.open()).issueWriter.write(id, 'en')).toContain('`a.py:3-4` (no permalink');
  });

  it('stays open when a question on it is rated', async () => {
    const { study, id } = await suspected();
    await study.ratings.rate(
      await study.doubts.prompt(id, 'en'),
      { score: 0, answer: '' },
      { facts: [] },
      'en',
    );
    expect(await study.doubts.placed()).toHaveLength(1);
  });

  it('says that it is unverified until an experiment confirms it, even once it is reported', async () => {
    const { study, id, draft } = await suspected();
    await expect(study.doubts.update(id, { stage: 'reported', url: 'issue twelve' })).rejects.toThrow(
      'https://',
    );
    await study.doubts.update(id, { stage: 'reported', url: 'https://example.invalid/12' });
    expect(await draft()).toContain('Unverified');

    await study.doubts.update(id, { stage: 'confirmed', experiment: 'Two lines were printed.' });
    expect(await draft()).toContain('Observed: Two lines were printed.');
    expect(await draft()).not.toContain('Unverified');
  });

  it.each([
    ['git@github.com:owner/repo.git', 'https://github.com/owner/repo/blob/c/a%20b.py#L1-L2'],
    ['ssh://git@ssh.github.com:443/owner/repo', 'https://github.com/owner/repo/blob/c/a%20b.py#L1-L2'],
    [
      'https://oauth2:token@gitlab.example.org:8443/a/b/repo.git/',
      'https://gitlab.example.org:8443/a/b/repo/-/blob/c/a%20b.py#L1-2',
    ],
    ['https://gitee.com/owner/repo?token=secret', 'https://gitee.com/owner/repo/blob/c/a%20b.py#L1-2'],
    ['/srv/github/repo.git', undefined],
    ['C:\\github\\repo', undefined],
    ['https://example.org/owner/repo', undefined],
  ])('builds the links of the remote %s', (remote, link) => {
    const repository = webRepositoryOf(remote);
    expect(repository && permalink(repository, 'c', 'a b.py', { start: 1, end: 2 })).toBe(link);
  });
});

describe('a suspicion', () => {
  async function suspected() {
    const study = await new Project({ 'a.py': CODE }).open();
    const id = await study.doubts.park(await passage(study, 'a.py', 2, 3), 'Too early?', { suspicion: {} });
    return { study, id };
  }

  it('has a card of its own beside one in the same words, and another once that is removed', async () => {
    const { study, id } = await suspected();
    const twin = await study.doubts.park(await passage(study, 'a.py', 1, 1), 'Too early?', { suspicion: {} });
    const rate = async (doubt: string) =>
      study.ratings.rate(
        await study.doubts.prompt(doubt, 'en'),
        { score: 2, answer: 'Yes.' },
        { facts: [] },
        'en',
      );
    await rate(twin);
    await study.cards.remove((await rate(id)).card.id);
    await rate(id);
    await rate(id);
    expect(study.cards.all().map(({ attempts }) => attempts.length)).toEqual([1, 1, 2]);
  });

  it('that is answered twice makes one card, reworded or not', async () => {
    const { study, id } = await suspected();
    for (const text of ['Too early?', 'Too early?', 'Announced too early?']) {
      await study.doubts.update(id, { text });
      await study.ratings.rate(
        await study.doubts.prompt(id, 'en'),
        { score: 2, answer: 'Yes.' },
        { facts: [] },
        'en',
      );
    }
    expect(study.cards.all().map(({ attempts }) => attempts.length)).toEqual([3]);
  });

  it('is unverified while its experiment has no result', async () => {
    const { study, id } = await suspected();
    const isUnverified = async (change: object) => {
      await study.doubts.update(id, change);
      return (await study.issueWriter.write(id, 'en')).includes('Unverified');
    };
    expect(await isUnverified({ stage: 'confirmed', experiment: '' })).toBe(true);
    expect(study.doubts.get(id).stage).toBe('suspected');
    expect(await isUnverified({ stage: 'confirmed', experiment: 'It printed twice.' })).toBe(false);
    expect(await isUnverified({ experiment: '' })).toBe(true);
  });
});
