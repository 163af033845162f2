import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import which from 'which';
import type { Study } from '../../../src/study/study';
import { passage, type Project, states } from '../study/project';
import { contentsOf, NOTE, pathsIn, picture, remove, studied, timesIn } from './studied';

const NOBODY = 65534;
const isLinux = process.platform === 'linux';

/** Makes the system refuse writes to the file, and returns the way to mend it. */
type Fault = (project: Project, path: string) => () => void;

const diskFull: Fault = (project, path) => {
  const file = project.file(path);
  renameSync(file, `${file}.aside`);
  symlinkSync('/dev/full', file);
  return () => renameSync(`${file}.aside`, file);
};

/** Permissions do not bind root, so the process is somebody else meanwhile. */
const readOnly: Fault = (project) => {
  const all = ['.', ...readdirSync(project.root, { recursive: true, encoding: 'utf8' })];
  const setMode = (mode: number) => all.forEach((path) => chmodSync(project.file(path), mode));
  const isRoot = process.geteuid!() === 0;
  setMode(0o555);
  if (isRoot) process.seteuid!(NOBODY);
  return () => {
    if (isRoot) process.seteuid!(0);
    setMode(0o755);
  };
};

/** The write gets some of its bytes onto the disk, and then fails. */
const fullHalfWay: Fault = (project, path) => {
  const limit = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
  limit(statSync(project.file(path)).size + 40);
  return () => void limit('unlimited');
};

const canLimit = isLinux && which.sync('prlimit', { nothrow: true }) !== null;
const FAULTS = [
  { name: 'the disk is full', fault: diskFull, cause: 'the disk is full', runs: isLinux },
  {
    name: 'the folder is read-only',
    fault: readOnly,
    cause: 'read-only',
    runs: process.platform !== 'win32',
  },
  { name: 'a write stops half-way', fault: fullHalfWay, cause: 'no larger file', runs: canLimit },
];

async function asked(study: Study) {
  const prompt = await study.asking.putOwn(await passage(study, 'src/a.py', 23, 26), 'Why?');
  return () => study.ratings.rate(prompt, { score: 2, answer: 'Typed with care.' }, { facts: [] }, 'en');
}

for (const { name, fault, cause, runs } of FAULTS) {
  describe.runIf(runs)(`when ${name}`, () => {
    it('a rating names the cause and leaves no trace, and a retry saves it once', async () => {
      const { project, study } = await studied({ git: false });
      const rate = await asked(study);
      const [before, files] = [await picture(study), contentsOf(project)];

      const mend = fault(project, pathsIn(project, '.peruse/journal')[0]);
      const failure = await rate()
        .then(() => 'saved', String)
        .finally(mend);
      expect(failure).toMatch(new RegExp(`Could not write \\.peruse/journal/.*${cause}`));
      expect([await picture(study), contentsOf(project)]).toEqual([before, files]);

      const { card } = await rate();
      const restarted = await project.open();
      expect(restarted.cards.get(card.id).attempts).toHaveLength(1);
      expect(restarted.journal.damage).toEqual([]);
      expect(timesIn(project.read(NOTE), 'Typed with care.')).toBe(1);
    });

    it('reading is held, and is written once when it can be', async () => {
      const { project, study } = await studied({ git: false });
      const source = await study.sources.get('src/a.py');
      await study.reading.earn({ source, ranges: [{ start: 23, end: 26 }], seconds: 12 });

      const mend = fault(project, pathsIn(project, '.peruse/journal')[0]);
      await expect(study.reading.flush().finally(mend)).rejects.toThrow(cause);
      expect((await states(study, 'src/a.py')).read).toBe('3-16 23-26');

      await study.reading.flush();
      await study.reading.flush();
      expect((await project.open()).journal.log.active('read').map(({ fresh }) => fresh)).toEqual([9, 5, 4]);
    });
  });
}

describe('when only the note cannot be written', () => {
  it.runIf(canLimit)('half an entry is taken back, and a retry adds it whole', async () => {
    const { project, study } = await studied({ git: false });
    const rate = await asked(study);
    const own = `${project.read(NOTE)}\n${'My own words. '.repeat(1000)}\n`;
    project.write({ [NOTE]: own });

    const mend = fullHalfWay(project, NOTE);
    const { savedRating, noteFailure } = await rate().finally(mend);
    expect(String(noteFailure?.cause)).toContain(`Could not write ${NOTE}`);
    expect(project.read(NOTE)).toBe(own);
    expect((await project.open()).cards.get(savedRating.card).attempts).toHaveLength(1);

    await study.notes.write(savedRating.entry);
    expect(project.read(NOTE)).toBe(`${own}\n${savedRating.entry.text}`);
  });
});

describe('when a snapshot cannot be written', () => {
  it('no event names it', async () => {
    const { project, study } = await studied({ git: false });
    remove(project, '.peruse/snapshots');
    project.write({ '.peruse/snapshots': 'In the way.' });
    await expect(study.reading.mark(await passage(study, 'src/a.py'))).rejects.toThrow(
      'something else has its name',
    );
    expect((await project.open()).journal.log.size).toBe(5);
  });
});
