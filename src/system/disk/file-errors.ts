import { messageOf, Refusal } from '../../core/refusal';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A `catch` handler that gives undefined for a missing file, and rethrows every other error. */
export function ignoreMissing(error: unknown): undefined {
  const code = errorCode(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
  throw error;
}

/** Runs a write, and turns its failure into a sentence that names the cause. */
export async function explainWriteErrors<T>(path: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    switch (errorCode(error)) {
      case 'ENOSPC':
      case 'EDQUOT':
        throw new Refusal('Could not write {0}: the disk is full. Free some space and try again.', path);
      case 'EFBIG':
        throw new Refusal(
          'Could not write {0}: the system allows no larger file. Raise its limit and try again.',
          path,
        );
      case 'EBUSY':
      case 'EPERM':
        throw new Refusal(
          'Could not write {0}: another program holds it, or it is protected. Close that program and try again.',
          path,
        );
      case 'EACCES':
      case 'EROFS':
        throw new Refusal(
          'Could not write {0}: the folder is read-only. Make it writable and try again.',
          path,
        );
      case 'EEXIST':
      case 'ENOTDIR':
      case 'EISDIR':
        throw new Refusal(
          'Could not write {0}: something else has its name, or its folder’s. Move that away and try again.',
          path,
        );
      default:
        throw new Refusal('Could not write {0}: {1}', path, messageOf(error));
    }
  }
}
