// Runs before each test file, so that nothing that it starts can reach the user's own backups.
import { afterAll } from 'vitest';
import { removeFolder, scratchFolder } from '../../scripts/folders';

const folder = scratchFolder('data');
process.env.XDG_DATA_HOME = folder;
afterAll(() => removeFolder(folder));
