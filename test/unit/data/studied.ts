import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Study } from '../../../src/study/study';
import { answer, mark, Project, states, whereIs } from '../study/project';

/** Ten functions of four lines, each with a blank line after it. */
export const CODE = Array.from(
  { length: 10 },
  (_, n) =>
    `def step_${n}(job):\n    if job.tries > ${n}:\n        return give_up(job, ${n})\n    return job.run(${n})\n\n`,
).join('');

export const NOTE = '.peruse/notes/2026-03-02-a.py.md';

/** A project whose journal has marks, a card and a note, on a whole snapshot and on a delta. */
export async function studied(options?: { git: boolean }) {
  const project = new Project({ 'src/a.py': CODE }, options);
  const study = await project.open();
  await mark(study, 'src/a.py', 1, 9);
  edit(project, study, 'src/a.py', `# One\n${CODE}`);
  const { card } = await answer(study, 'src/a.py', 12, 15, 2, 'First answer.');
  // Neither snapshot is today's text, so nothing resolves without them.
  edit(project, study, 'src/a.py', `# One\n# Two\n${CODE}`);
  if (options?.git !== false) project.commit('Comment');
  return { project, study, card: card.id };
}

export function edit(project: Project, study: Study, path: string, text: string) {
  project.write({ [path]: text });
  study.changes.publish({ kind: 'file', path, how: 'saved' });
}

/** All that the reader would miss, and whatever the doctor finds. */
export async function picture(study: Study) {
  const { damage, missingSnapshots, missingCards } = await study.doctor.examine();
  return {
    events: study.journal.log.all(),
    lines: await states(study, 'src/a.py'),
    cards: study.cards.all(),
    places: await Promise.all(study.cards.all().map(({ id }) => whereIs(study, id))),
    problems: [...damage, ...missingSnapshots, ...missingCards],
  };
}

export function copyOf(project: Project): Project {
  const copy = new Project({}, { git: false });
  cpSync(project.root, copy.root, { recursive: true, preserveTimestamps: true });
  return copy;
}

export function moved(project: Project): Project {
  const copy = copyOf(project);
  remove(project, '.');
  return copy;
}

export function cloneOf(project: Project, ...options: string[]): Project {
  const clone = new Project({}, { git: false });
  clone.git('clone', '--no-local', ...options, project.root, '.');
  return clone;
}

export function remove(project: Project, path: string) {
  rmSync(project.file(path), { recursive: true });
}

/** The paths of what is in the folder. */
export function pathsIn(project: Project, folder: string): string[] {
  return readdirSync(project.file(folder))
    .sort()
    .map((name) => `${folder}/${name}`);
}

/** Every file below the folder, byte for byte. */
export function contentsOf(project: Project, folder = '.'): Record<string, string> {
  const base = project.file(folder);
  const paths = existsSync(base) ? readdirSync(base, { recursive: true, encoding: 'utf8' }) : [];
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(base, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(base, path), 'latin1')]),
  );
}

export const timesIn = (text: string, part: string) => text.split(part).length - 1;
