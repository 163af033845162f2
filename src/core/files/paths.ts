// Paths here are relative to the journal's root and have forward slashes. The root itself is `.`.
import { extname, join } from 'node:path/posix';

export const ROOT = '.';
export const DATA_FOLDER = '.peruse';
export const SHARED_FOLDER = `${DATA_FOLDER}/shared`;

/** Whether the path names something below the root on every platform. */
export function isBelowRoot(path: string): boolean {
  return !/^[a-z]:|[\\\0]|(?:^|\/)\.{0,2}(?:\/|$)/i.test(path);
}

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === ROOT || path === folder || path.startsWith(`${folder}/`);
}

/** The extension in lower case and without its dot, or an empty string. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Follows `relative` from `folder`. Undefined if it leaves the root, or would on Windows. */
export function joinPath(folder: string, relative: string): string | undefined {
  const path = join(folder, relative).replace(/\/$/, '');
  return path === ROOT || isBelowRoot(path) ? path : undefined;
}

/** The way from `folder` to `path`. Node's `relative` would resolve a path that starts with `..` against the process's folder. */
export function relativePath(folder: string, path: string): string {
  const from = partsOf(folder);
  const to = partsOf(path);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

function partsOf(path: string): string[] {
  return path === ROOT ? [] : path.split('/');
}
