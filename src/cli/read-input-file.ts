import { readFile } from 'node:fs/promises';
import { messageOf, Refusal } from '../core/refusal';

/** The bytes of a file that the reader named, which may lie outside the project. Refuses with the cause. */
export function readInputFile(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new Refusal('There is no file {0}.', file);
    if (code === 'EISDIR') throw new Refusal('{0} is a folder, not a file.', file);
    throw new Refusal('Could not read {0}: {1}', file, messageOf(error));
  });
}
