// A process that studies for as long as it is let: `node writer.js ROOT STORAGE NAME ROUNDS`.
// It prints `ready`, and then each answer once Peruse has confirmed its rating.
import { writeSync } from 'node:fs';
import { Backups } from '../../../src/study/backup/backups';
import type { Syntax } from '../../../src/study/ports/syntax';
import { createStudy } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { backupPorts, diskPorts } from '../../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

async function main([root, storage, name, rounds]: string[], syntax: Syntax) {
  const study = createStudy(diskPorts(findProject(root), syntax, () => false));
  const backups = new Backups(
    study.journal,
    backupPorts(findProject(root), storage, () => false),
  );
  await study.journal.refresh();
  const { text } = await study.sources.get('a.txt');
  writeSync(1, 'ready\n');
  await study.sharing.start('ada');
  for (let round = 0; round < Number(rounds); round++) {
    const answer = `Answer ${name} ${round} ends`;
    const passage = {
      source: study.sources.sourceOf('a.txt', `${name} ${round}\n${text}`),
      range: { start: 1, end: 3 },
    };
    await study.reading.mark(passage);
    const prompt = await study.asking.putOwn(passage, 'Why?');
    const { noteFailure } = await study.ratings.rate(prompt, { score: 2, answer }, { facts: [] }, 'en');
    if (noteFailure) throw noteFailure.cause;
    writeSync(1, `${answer}\n`);
    await Promise.all([backups.save(), study.sharing.exportNew()]);
  }
}

// A text file has no grammar, so none is loaded.
void main(process.argv.slice(2), createTreeSitterSyntax(__dirname));
