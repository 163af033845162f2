import type { Rename } from '../../core/files/aliases';
import type { CommitSize, LineCommit } from '../../core/history/origin';
import type { TreeChanges } from '../../study/ports/history';

/** For `git log -L`. Each commit's patch follows its last field. */
export const LINE_LOG_FORMAT = '--format=%x00%H%x00%P%x00%as%x00%s%x00%b%x00';
const LINE_LOG_FIELDS = 6;

export function parseLineLog(output: string): LineCommit[] {
  const fields = output.split('\0').slice(1);
  const commits: LineCommit[] = [];
  for (let index = 0; index < fields.length; index += LINE_LOG_FIELDS) {
    const [hash = '', parents = '', day = '', subject = '', body = '', patch = ''] = fields.slice(index);
    const lines = patch.split('\n');
    const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
    if (firstHunk < 0) continue;
    const marked = (sign: string): string[] =>
      lines.slice(firstHunk).flatMap((line) => (line.startsWith(sign) ? [line.slice(1)] : []));
    const path =
      lines
        .find((line) => line.startsWith('+++ b/'))
        ?.slice('+++ b/'.length)
        .replace(/\t$/, '') ?? '';
    commits.push({
      hash,
      day,
      path,
      subject,
      body,
      hasParent: parents !== '',
      removed: marked('-'),
      added: marked('+'),
    });
  }
  return commits;
}

/** Reads `git diff --name-status -z`. */
export function parseNameStatus(output: string): TreeChanges {
  const changes = { renamed: [] as Rename[], added: [] as string[], modified: [] as string[] };
  const fields = output.split('\0');
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [status = '', path = '', to = ''] = fields.slice(index, index + 3);
    if (status.startsWith('R')) {
      changes.renamed.push({ from: path, to });
      index++;
    } else if (status === 'A') changes.added.push(path);
    else if (status !== 'D') changes.modified.push(path);
  }
  return changes;
}

/** Reads `git show --numstat -z`. A rename's two paths come as fields of their own. */
export function parseSize(output: string, path: string): CommitSize {
  const rows = [...output.matchAll(/(\d+|-)\t(?:\d+|-)\t(?:\0[^\0]*\0)?([^\0]*)\0/g)];
  return { files: rows.length, linesHere: Number(rows.find((row) => row[2] === path)?.[1]) || 0 };
}
