import { join } from 'node:path';
import * as z from 'zod';
import type { Backup } from '../../../study/ports/backups';
import { replaceFileWithFolders } from '../atomic-writes';
import { readJson } from '../regular-files';

const METADATA_FILE = 'backup.json';

const metadata = z.object({
  paths: z.array(z.string()),
  firstCommit: z.optional(z.string()),
  subfolder: z.optional(z.string()),
  savedAt: z.iso.datetime({ offset: true }),
  settled: z.array(z.string()),
  isSuperseded: z.boolean(),
});

export function readMetadata(storage: string, id: string): Backup | undefined {
  const found = readJson(join(storage, id, METADATA_FILE), metadata);
  return found && { id, ...found };
}

export async function writeMetadata(storage: string, { id, ...rest }: Backup): Promise<void> {
  await replaceFileWithFolders(join(storage, id, METADATA_FILE), `${JSON.stringify(rest, null, 2)}\n`);
}
