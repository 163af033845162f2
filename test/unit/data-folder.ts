// Runs before each test file, so that nothing that it starts can reach the user's own backups or caches.
import { afterAll } from 'vitest';
import { removeFolder, scratchFolder, userFoldersIn } from '../../scripts/folders';

const folder = scratchFolder('data');
Object.assign(process.env, userFoldersIn(folder));
afterAll(() => removeFolder(folder));
