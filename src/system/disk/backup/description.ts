import { join } from 'node:path';
import * as z from 'zod';
import type { Backup } from '../../../study/ports/backups';
import { putFile } from '../data-folder';
import { readJson } from '../plain-files';

const BACKUP_DESCRIPTION = 'backup.json';

const description = z.object({
  paths: z.array(z.string()),
  firstCommit: z.optional(z.string()),
  subfolder: z.optional(z.string()),
  savedAt: z.iso.datetime({ offset: true }),
  settled: z.array(z.string()),
  isSuperseded: z.boolean(),
});

export function readDescription(storage: string, id: string): Backup | undefined {
  const found = readJson(join(storage, id, BACKUP_DESCRIPTION), description);
  return found && { id, ...found };
}

export async function writeDescription(storage: string, { id, ...rest }: Backup): Promise<void> {
  await putFile(join(storage, id, BACKUP_DESCRIPTION), `${JSON.stringify(rest, null, 2)}\n`);
}
