import { posix } from 'node:path';
import type { CommitSize, LineCommit } from '../../core/history/commit-evidence';
import type { ChangedFile } from '../../study/ports/history';

const COMMIT_FIELDS = ['--format=%x00%H%x00%P%x00%ad%x00%s%x00%b%x00', '--date=short'];
const BEFORE_COMMIT = /\0(?=[0-9a-f]{40,64}\0(?:[0-9a-f]{40,64} ?)*\0)/;
/** The options of `git log` on one file that `parseFileLog` expects. */
export const FILE_LOG_OPTIONS = [...COMMIT_FIELDS, '--follow', '--raw', '--no-abbrev', '-z'];
/** The options of `git log -L` that `parseLineLog` expects. Each commit's patch follows its last field. */
export const LINE_LOG_OPTIONS = [...COMMIT_FIELDS, '--text', '--src-prefix=a/', '--dst-prefix=b/'];
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Messages and paths are UTF-8, but the lines are in the file's own encoding. Latin-1 keeps every byte. */
export function parseLineLog(output: Buffer): LineCommit<Uint8Array>[] {
  const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');
  return output
    .toString('latin1')
    .split(BEFORE_COMMIT)
    .flatMap((record) => {
      const [hash = '', parents = '', day = '', subject = '', body = '', ...patch] = record.split('\0');
      const lines = patch.join('\0').split('\n');
      const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
      if (firstHunk < 0) return [];
      const marked = (sign: string): Buffer =>
        bytesOf(
          lines
            .slice(firstHunk)
            .flatMap((line) => (line.startsWith(sign) ? `${line.slice(1)}\n` : []))
            .join(''),
        );
      const name = lines.find((line) => line.startsWith('+++ '))?.slice('+++ '.length) ?? '';
      return {
        hash,
        day,
        path: bytesOf(unquoted(name.replace(/\t$/, '')).slice('b/'.length)).toString(),
        subject: bytesOf(subject).toString(),
        body: bytesOf(body).toString(),
        hasParent: parents !== '',
        removed: marked('-'),
        added: marked('+'),
      };
    });
}

/** `removed` and `added` name the file's blobs before and after. A merge has none, and is left out. */
export function parseFileLog(output: string): LineCommit[] {
  return output.split(BEFORE_COMMIT).flatMap((record) => {
    const [hash = '', parents = '', day = '', subject = '', body = '', ...rest] = record.split('\0');
    const [change = '', ...paths] = rest.filter((field) => field !== '');
    const [, removed, added] = /:\d+ \d+ (\w+) (\w+) /.exec(change) ?? [];
    const path = paths.at(-1);
    return removed && added && path
      ? { hash, day, path, subject, body, hasParent: parents !== '', removed, added }
      : [];
  });
}

/** Reads what `git diff --name-status -z` printed in `folder`. */
export function parseNameStatus(output: string, folder: string): ChangedFile[] {
  return Array.from(
    output.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|([A-Z])\0([^\0]+)\0/g),
    ([, from, to, status = 'R', path = '']) => ({
      status,
      from: posix.join(folder, from ?? path),
      to: posix.join(folder, to ?? path),
    }),
  );
}

/** Reads `git show --numstat -z`. A rename's two paths come as fields of their own. */
export function parseSize(output: string, path: string): CommitSize {
  const rows = [...output.matchAll(/(\d+|-)\t(?:\d+|-)\t(?:\0[^\0]*\0)?([^\0]*)\0/g)];
  return { files: rows.length, linesHere: Number(rows.find((row) => row[2] === path)?.[1]) || 0 };
}

/** Reads a patch that has no prefixes and no context. A line that it also removes was only moved. */
export function parseAddedLines(patch: string): Map<string, string[]> {
  const removed = new Set(patch.match(/(?<=^-).*/gm)?.map((line) => line.trim()));
  return new Map(
    patch.split(/^diff --git /m).map((file) => {
      const [name = '', ...added] = file.match(/(?<=^\+).*/gm) ?? [];
      return [
        unquoted(name.slice('++ '.length).replace(/\t$/, '')),
        added.filter((line) => !removed.has(line.trim())),
      ];
    }),
  );
}

function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  return name.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}
