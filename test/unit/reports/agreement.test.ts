import { cpSync, existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { linesGained } from '../../../src/core/plan/lines-by-day';
import { Backups } from '../../../src/study/backup/backups';
import type { Study } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { backupPorts } from '../../../src/system/port-wiring';
import { CODE, copyOf, remove } from '../data/studied';
import { pythonOf } from '../plan/code';
import { attend, change, onMarch } from '../plan/reader';
import { answer, mark, passage, Project } from '../study/project';

const DAY = '2026-03-02';

/** A day's new lines in the report, and on the dashboard. */
async function newLines(study: Study, day = DAY) {
  const period = { from: day, to: day };
  return [
    (await study.reports.figures(period)).newLines,
    linesGained((await study.summaries.summarize()).totals.read, period),
  ];
}

async function studying(files: Record<string, string>) {
  const project = new Project(files);
  return { project, study: await project.open() };
}

describe('the report and the dashboard agree', () => {
  it('after a file is marked, unmarked and partly marked again', async () => {
    const { study } = await studying({ 'a.py': pythonOf(373) });
    await mark(study, 'a.py');
    await study.reading.unmark(await passage(study, 'a.py'));
    await mark(study, 'a.py', 1, 160);
    expect(await newLines(study)).toEqual([160, 160]);
  });

  it('on each day, after lines of both are unmarked', async () => {
    const { project, study } = await studying({ 'a.py': CODE });
    await mark(study, 'a.py', 1, 9);
    onMarch(project, 3);
    await attend(study, 'a.py', 11, 14);
    await mark(study, 'a.py', 6, 19);
    await study.reading.unmark(await passage(study, 'a.py', 8, 12));
    expect([await newLines(study), await newLines(study, '2026-03-03')]).toEqual([
      [7, 7],
      [7, 7],
    ]);
    expect(await study.reports.figures({ from: DAY, to: '2026-03-03' })).toMatchObject({
      earned: 2,
      byHand: 12,
    });
  });

  it('after a line is edited and read again on one day, and the report says so in between', async () => {
    const { project, study } = await studying({ 'a.py': pythonOf(20) });
    await mark(study, 'a.py');
    change(project, study, 'a.py', (text) => text.replace('apply(14)', 'apply(14, strict)'));
    expect(await study.reports.text({ kind: 'day', day: DAY }, 'en')).toContain(
      '19 of these 20 lines count as read now',
    );
    await mark(study, 'a.py');
    expect(await newLines(study)).toEqual([20, 20]);
  });

  it('when two clones have read the same lines', async () => {
    const { project, study } = await studying({ 'a.py': pythonOf(20) });
    const clone = copyOf(project);
    await mark(study, 'a.py');
    await mark(await clone.open(), 'a.py');
    cpSync(clone.file('.peruse'), project.file('.peruse'), { recursive: true });
    expect(await newLines(await project.open())).toEqual([20, 20]);
  });
});

describe('a goal names what it counts', () => {
  it('after a file is untracked or renamed', async () => {
    const { project, study } = await studying({ 'a.py': pythonOf(20), 'b.py': pythonOf(30, 'b') });
    await study.targets.track('a.py', 'b.py');
    await study.goals.set(['a.py', 'b.py'], '2026-03-09');
    await study.targets.untrack('b.py');
    expect((await study.summaries.summarize()).goal?.status).toMatchObject({ paths: ['a.py'], lines: 20 });
    project.git('mv', 'a.py', 'c.py');
    const reopened = await project.open();
    expect((await reopened.summaries.summarize()).goal?.status).toMatchObject({ paths: ['c.py'], lines: 20 });
    await reopened.targets.untrack('c.py');
    expect((await reopened.summaries.summarize()).goal).toBeUndefined();
  });
});

describe('each link of each report', () => {
  async function busy() {
    const { project, study } = await studying({ 'a.py': CODE });
    await answer(study, 'a.py', 1, 4, 0, 'First answer.');
    await study.doubts.park(await passage(study, 'a.py', 6), 'Why?');
    return { project, study };
  }

  /** Where the links lead, each of which must be there. */
  async function linksOf(project: Project) {
    const { reports } = await project.open();
    const topics = [
      { kind: 'day', day: DAY },
      { kind: 'week', day: DAY },
      { kind: 'index' },
      { kind: 'pitfalls' },
    ] as const;
    const text = (await Promise.all(topics.map((topic) => reports.text(topic, 'en')))).join();
    const links = [...new Set(Array.from(text.matchAll(/\]\(([^)#]+)/g), ([, path]) => path))].sort();
    expect(links.filter((path) => !existsSync(project.file(path)))).toEqual([]);
    return links;
  }

  it('follows a file that was renamed, and is no link once it is gone', async () => {
    const { project } = await busy();
    project.git('mv', 'a.py', 'b.py');
    expect(await linksOf(project)).toEqual(['.peruse/notes/2026-03-02-a.py.md', 'b.py']);
    remove(project, 'b.py');
    expect(await linksOf(project)).toEqual(['.peruse/notes/2026-03-02-a.py.md']);
  });

  it('is no link in a clone that lacks the entry, though it has a note of that name', async () => {
    const { project } = await busy();
    const clone = copyOf(project);
    clone.write({ '.peruse/notes/2026-03-02-a.py.md': '# Other entries\n' });
    expect(await linksOf(clone)).toEqual(['a.py']);
  });

  it('opens the note that a restore put beside another', async () => {
    const { project, study } = await busy();
    const backups = new Backups(study.journal, backupPorts(findProject(project.root), project.dataHome));
    await backups.save();
    project.git('clean', '-xfd');
    onMarch(project, 2, '11:00');
    await answer(await project.open(), 'a.py', 6, 9, 0, 'Second answer.');
    await backups.restore((await backups.offer(true))!.backup);

    const pitfalls = await (await project.open()).reports.text({ kind: 'pitfalls' }, 'en');
    const linked = Array.from(
      pitfalls.matchAll(/\((\.peruse[^)]+)\)[^]*?> (\w+ answer)/g),
      ([, note, said]) => project.read(note).includes(said),
    );
    expect(linked).toEqual([true, true]);
  });
});
