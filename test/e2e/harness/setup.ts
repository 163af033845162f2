import { join } from 'node:path';
import { packageExtension } from '../../../scripts/build/vsix';
import { installBrowser } from '../../../scripts/editor/browser';
import { installEditor } from '../../../scripts/editor/install';
import { removeFolder, scratchFolder } from '../../../scripts/folders';

/** Fetches and packages once, outside any test's time limit. Returns the teardown. */
export default async function setup(): Promise<() => void> {
  const editor = await installEditor();
  if (editor.kind === 'code-server') await installBrowser();
  console.log(`In ${editor.kind} ${editor.version}`);
  const scratch = scratchFolder('vsix');
  if (!process.env.PERUSE_VSIX) {
    process.env.PERUSE_VSIX = join(scratch, 'peruse.vsix');
    await packageExtension(process.env.PERUSE_VSIX);
  }
  return () => removeFolder(scratch);
}
