import type { Study } from '../../../src/study/study';
import { passage, type Project } from '../study/project';

/** Reads the lines by attention, at 3 s for each. */
export async function attend(study: Study, path: string, start: number, end: number) {
  const { source, range } = await passage(study, path, start, end);
  await study.reading.earn({ source, ranges: [range], seconds: 3 * (end - start + 1) });
  await study.reading.flush();
}

/** Changes a file as a pull would while the editor is open. */
export function change(project: Project, study: Study, path: string, edit: (text: string) => string) {
  project.write({ [path]: edit(project.read(path)) });
  study.changes.publish({ kind: 'file', path, how: 'saved' });
}

/** Sets the clock to a day of March 2026, whose 2nd is a Monday. */
export function onMarch(project: Project, day: number, time = '10:00') {
  project.setClock(`2026-03-${String(day).padStart(2, '0')}T${time}:00+08:00`);
}
