import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildInto } from '../../../scripts/build/write-dist';
import { removeFolder, scratchFolder } from '../../../scripts/folders';
import type { FileProgress } from '../../../src/study/reading/progress';
import { createStudy, type Ports, type Study } from '../../../src/study/study';
import { projectAt } from '../../../src/system/disk/project-folder';
import { diskPorts } from '../../../src/system/port-wiring';
import { createWorkerClient } from '../../../src/system/worker/worker-client';
import { PATH } from './annotated-file';
import { REPORT_HEAP } from './heap-size';

/** Loads the folder's journal, with nothing cached. */
export type Open = (overrides?: Partial<Ports>) => Promise<Study>;

/** Lends `work` an empty folder, and the use cases as the editor wires them, on the released worker. */
export async function withStudies<T>(work: (folder: string, open: Open) => Promise<T>): Promise<T> {
  const [dist, folder] = [scratchFolder('dist'), scratchFolder('bench')];
  const thread = createWorkerClient(join(dist, 'watched-worker.js'), join(dist, 'syntax'));
  try {
    await buildInto(dist, 'release');
    writeFileSync(join(dist, 'watched-worker.js'), `${REPORT_HEAP}; require('./worker.js');`);
    return await work(folder, async (overrides) => {
      const study = createStudy({ ...diskPorts(projectAt(folder), thread), aligner: thread, ...overrides });
      await study.journal.refresh();
      return study;
    });
  } finally {
    thread.dispose();
    [dist, folder].forEach(removeFolder);
  }
}

/** All that the editor asks for before it draws a file's markers. */
export async function markersOf({ sources, doubts, outlines, progress }: Study): Promise<FileProgress> {
  const source = await sources.get(PATH);
  await doubts.placed();
  await outlines.of(source);
  return progress.of(source);
}
