import { appendFileSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { Shell, useBuiltCommand } from '../cli/shell';
import { NOTE } from '../data/studied';
import { item, reviewData } from '../exchange/review-data';
import { answer, mark, passage, Project, states } from '../study/project';

useBuiltCommand();

const CHINESE = '如果文件不存在，就创建一个新的文件并返回它的路径';
const sourceWith = (comment: string) => `def load(path):\n    # ${comment}\n    return open(path)\n`;
const saved = (comment: string, encoding: string) => iconv.encode(sourceWith(comment), encoding);

function projectWith(files: Record<string, Uint8Array | string>) {
  const shell = new Shell({}, { git: false });
  shell.write(files);
  return shell;
}

const textOf = async (project: Project, path: string) =>
  (await (await project.open()).sources.get(path)).text;

describe('a source that is not Unicode', () => {
  it.each([
    ['gbk', CHINESE],
    ['big5', '如果檔案不存在，就建立一個新的檔案並回傳它的路徑'],
    ['shift_jis', 'ファイルが存在しない場合は、新しいファイルを作成します'],
    ['euc-kr', '파일이 존재하지 않으면 새 파일을 만들고 경로를 반환합니다'],
  ])('opens in %s where that is certain', async (encoding, comment) => {
    expect(await textOf(projectWith({ 'a.py': saved(comment, encoding) }), 'a.py')).toBe(sourceWith(comment));
  });

  it.each([
    ['latin1', 'Müller'],
    ['cp1251', 'Если файл не существует'],
    ['shift_jis', '設定'],
    ['gbk', '你好'],
  ])('in %s is refused until the reader says so, once', async (encoding, comment) => {
    const shell = projectWith({ 'a.py': saved(comment, encoding), 'b.py': saved(comment, encoding) });
    expect(shell.refusal(1, 'read', 'a.py')).toMatch(/a\.py is not Unicode.*--encoding/);
    shell.peruse('read', 'a.py', '--encoding', encoding);
    expect([await textOf(shell, 'a.py'), await textOf(shell, 'b.py')]).toEqual(
      [comment, comment].map(sourceWith),
    );
  });

  it('keeps an encoding that was certain after the words that showed it have gone', async () => {
    const project = projectWith({ 'a.py': saved(CHINESE, 'gbk') });
    await mark(await project.open(), 'a.py');
    project.write({ 'a.py': saved('再见', 'gbk') });
    expect(await textOf(project, 'a.py')).toBe(sourceWith('再见'));
  });

  it('is not garbled by what was said of other files, and takes the last word on itself', async () => {
    const shell = projectWith({
      'a.py': saved('Müller', 'latin1'),
      'b.py': saved(CHINESE, 'gbk'),
      'c.py': saved('Да', 'cp1251'),
    });
    shell.peruse('read', 'a.py', '--encoding', 'koi8-r');
    shell.peruse('status', 'a.py', '--encoding', 'latin1');
    shell.peruse('read', 'c.py', '--encoding', 'cp1251');
    const texts = await Promise.all(['a.py', 'b.py', 'c.py'].map((path) => textOf(shell, path)));
    expect(texts).toEqual(['Müller', CHINESE, 'Да'].map(sourceWith));
  });

  it('keeps the project’s encoding when another is given for one file', async () => {
    const shell = projectWith({ 'a.py': saved('Müller', 'latin1'), 'c.py': saved('Да', 'cp1251') });
    shell.peruse('track', '.', '--encoding', 'latin1');
    shell.peruse('read', 'c.py', '--encoding', 'cp1251');
    expect([await textOf(shell, 'a.py'), await textOf(shell, 'c.py')]).toEqual(
      ['Müller', 'Да'].map(sourceWith),
    );
  });

  it('takes the later of two windows’ statements, and each is recorded once', async () => {
    const project = projectWith({ 'a.py': saved('Да', 'cp1251'), 'b.py': 'x = 1\n' });
    await mark(await project.open(), 'b.py');
    const windows = [await project.open(), await project.open()];
    windows[0].encodings.state('a.py', 'latin1');
    windows[1].encodings.state('a.py', 'cp1251');
    for (const window of [...windows, ...windows, ...windows]) {
      await window.journal.refresh();
      await window.sources.get('a.py');
      await window.encodings.save();
    }
    expect(windows[1].journal.log.active('encoding')).toHaveLength(2);
    expect((await windows[0].sources.get('a.py')).text).toBe(sourceWith('Да'));
  });

  it('opens in a window as soon as another writer states the encoding', async () => {
    const shell = projectWith({ 'a.py': saved('Müller', 'latin1') });
    const window = await shell.open();
    expect(await window.sources.find('a.py')).toBeUndefined();
    shell.peruse('track', 'a.py', '--encoding', 'latin1');
    await window.journal.refresh();
    expect((await window.sources.get('a.py')).text).toContain('Müller');
  });

  it('refuses a name that is no encoding', () => {
    expect(projectWith({}).refusal(1, 'list', '--encoding', 'klingon')).toContain(
      'no encoding named klingon',
    );
  });

  it('has its committed comments told from the reader’s own', async () => {
    const project = new Project();
    project.write({ 'a.py': saved(CHINESE, 'gb18030') });
    project.commit('Add');
    await mark(await project.open(), 'a.py');
    project.write({ 'a.py': saved(`${CHINESE}\n    # 上游加的注释`, 'gb18030') });
    expect(await (await project.open()).changesSinceRead.inFile('a.py')).toEqual([]);
    project.commit('Explain');
    expect(await (await project.open()).changesSinceRead.inFile('a.py')).toMatchObject([{ line: 3 }]);
  });
});

describe('a study from before encodings were recorded', () => {
  /** Its journal is what the same text gave as UTF-8: the events and the snapshot, and no encoding. */
  async function earlier(comment: string, bytes: Uint8Array) {
    const project = projectWith({ 'a.py': sourceWith(comment) });
    await mark(await project.open(), 'a.py');
    project.write({ 'a.py': bytes });
    return project;
  }

  it('keeps the marks on GBK that is too short to be certain, also once it changes', async () => {
    const project = await earlier('你好', saved('你好', 'gbk'));
    expect(await states(await project.open(), 'a.py')).toMatchObject({ read: '1-3', changed: '' });
    project.write({ 'a.py': saved('再见', 'gbk') });
    expect(await textOf(project, 'a.py')).toBe(sourceWith('再见'));
  });

  it.each([
    ['latin1', 'café au lait, déjà vu'],
    ['latin1', '©'],
    ['cp1251', 'Если файл не существует'],
  ])('keeps the marks on %s that it could not decode whole: %s', async (encoding, comment) => {
    const project = await earlier(
      new TextDecoder('gb18030').decode(iconv.encode(`${comment} `, encoding)),
      saved(`${comment} `, encoding),
    );
    for (const study of [await project.open(), await project.open()])
      expect(await states(study, 'a.py')).toMatchObject({ read: '1-3', changed: '' });
  });

  it('does not take GBK for granted in a file that it read as ASCII', async () => {
    await expect(textOf(await earlier('Miller', saved('Müller', 'latin1')), 'a.py')).rejects.toThrow(
      'not Unicode',
    );
  });

  it('lets the reader put right what it misread', async () => {
    const project = await earlier('M黮ler', saved('Müller', 'latin1'));
    project.peruse('status');
    project.peruse('status', 'a.py', '--encoding', 'latin1');
    expect(await textOf(project, 'a.py')).toBe(sourceWith('Müller'));
  });
});

describe('a tracked file that cannot be read', () => {
  it.each(['w.py', '.'])('is named with the cause, when %s is tracked', (target) => {
    const shell = projectWith({ 'w.py': sourceWith('Plain'), 'logo.png': '\0' });
    shell.peruse('track', target);
    shell.peruse('add', '--title', 'Why?', '--file', 'w.py:1-3');
    shell.write({ 'w.py': `${sourceWith('Plain')}\0` });
    expect(shell.peruse('status')).toBe('w.py is binary, and Peruse reads only text.\n');
    expect(shell.json('status').unreadable).toMatchObject([{ path: 'w.py' }]);
    expect(shell.run('list').stderr).toContain('w.py is binary');
  });

  it('is named in its folder if its encoding is not known', () => {
    const shell = projectWith({ 'a.py': saved('Müller', 'latin1'), 'b.py': 'x = 1\n' });
    shell.peruse('track', '.');
    expect(shell.peruse('status')).toMatch(/b\.py\na\.py is not Unicode/);
  });
});

describe('an import that is not Unicode', () => {
  it('is refused until its encoding is given, which says nothing of the project', () => {
    const shell = projectWith({
      'cards.json': iconv.encode(reviewData(item('a', { title: 'résumé' })), 'windows-1252'),
      'a.py': saved('你好', 'gbk'),
    });
    expect(shell.refusal(1, 'import', 'cards.json')).toContain('cards.json is not Unicode');
    shell.peruse('import', 'cards.json', '--encoding', 'windows-1252');
    expect(shell.json('show', 'a').question).toBe('résumé');
    expect(shell.refusal(1, 'read', 'a.py')).toContain('not Unicode');
  });
});

describe('a note that is not UTF-8', () => {
  async function noted(own: string, encoding: string) {
    const project = projectWith({ 'src/a.py': sourceWith('Plain') });
    const study = await project.open();
    await study.notes.startOn(await passage(study, 'src/a.py', 1, 3), 'en');
    project.write({
      [NOTE]: iconv.encode(`${project.read(NOTE)}${own}\n`, encoding, { addBOM: encoding === 'utf16le' }),
    });
    return { project, study, report: () => study.reports.text({ kind: 'day', day: '2026-03-02' }, 'en') };
  }

  it.each(['gb18030', 'utf16le'])('is counted in %s, and is added to as UTF-8', async (encoding) => {
    const { project, study, report } = await noted(CHINESE, encoding);
    expect(await report()).toContain('**Notes in your own words:** 1');
    expect((await answer(study, 'src/a.py', 1, 3)).noteFailure).toBeUndefined();
    expect(project.read(NOTE)).toMatch(new RegExp(`^\uFEFF# .*${CHINESE}.*✅`, 's'));
  });

  it('is not rewritten in the project’s encoding because of one stray byte', async () => {
    const { project, study } = await noted('因为要重试', 'utf8');
    appendFileSync(project.file(NOTE), Buffer.from('caf\xe9\n', 'latin1'));
    const bytes = readFileSync(project.file(NOTE));
    study.encodings.state(undefined, 'windows-1252');
    expect(String((await answer(study, 'src/a.py', 1, 3)).noteFailure?.cause)).toContain('not Unicode');
    expect(readFileSync(project.file(NOTE))).toEqual(bytes);
  });

  it('is named in a report if its encoding is not known, and is left as it is', async () => {
    const { project, report } = await noted('Mon résumé', 'latin1');
    const bytes = readFileSync(project.file(NOTE));
    expect(await report()).toContain('`2026-03-02-a.py.md` is left out');
    expect(readFileSync(project.file(NOTE))).toEqual(bytes);
  });
});
