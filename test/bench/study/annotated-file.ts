import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Score } from '../../../src/core/review/rating';
import { splitLines } from '../../../src/core/text/lines';
import type { LineRange } from '../../../src/core/text/line-range';
import { createStudy } from '../../../src/study/study';
import { projectAt } from '../../../src/system/disk/project-folder';
import { diskPorts } from '../../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

export const PATH = 'subject.py';
export const VERSIONS = 200;
const RANGES = 500;

/**
 * Leaves the text in the folder as a reader would who went through it once: 200 versions, each with one more
 * comment and one more rated card, and 500 separate ranges read.
 */
export async function writeAnnotated(folder: string, text: string): Promise<void> {
  const { journal, snapshots, sources, targets } = createStudy(
    diskPorts(projectAt(folder), createTreeSitterSyntax()),
  );
  const lines = splitLines(text);
  const stride = lines.length / RANGES;
  writeFileSync(join(folder, PATH), text);
  await targets.track(PATH);

  for (let version = 0, marked = 0; version < VERSIONS; version++) {
    const top = Math.floor(marked * stride) + version + 1;
    annotate(lines, top, version);
    const source = sources.sourceOf(PATH, `${lines.join('\n')}\n`);
    const ranges: LineRange[] = [];
    for (; marked < ((version + 1) * RANGES) / VERSIONS; marked++) {
      const start = Math.floor(marked * stride) + version + 2;
      ranges.push({ start, end: start + Math.floor(stride / 2) - 1 });
    }
    const anchor = await snapshots.anchor(source, { start: top + 1, end: top + 5 });
    const card = `card${version}`;
    await journal.record(
      { type: 'read', path: PATH, snapshot: source.hash, ranges, ...EARNED },
      { type: 'card', card, question: `Why is part ${version} needed?`, kind: 'own', anchor },
      { type: 'attempt', card, score: (version % 3) as Score, mode: 'counted', answer: 'Because.', anchor },
    );
  }
  writeFileSync(join(folder, PATH), `${lines.join('\n')}\n`);
}

const EARNED = { how: 'attention' as const, fresh: 8, seconds: 24, functions: [] };

/** Inserts the reader's comment, so that it becomes this line. */
export function annotate(lines: string[], line: number, number: number): void {
  const indent = /^ */.exec(lines[line - 1])?.[0] ?? '';
  lines.splice(line - 1, 0, `${indent}# Note ${number}: this part prepares what the next one needs.`);
}
