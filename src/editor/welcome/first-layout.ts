import * as vscode from 'vscode';
import type { Studies } from '../workspace/studies';

const WELCOMED_KEY = 'welcomed';

/**
 * Shows a newcomer the way in, and takes no focus. That is once in the reader's own editor, and in every folder with no
 * study where the editor was started to try Peruse.
 */
export async function showWayIn(
  studies: Studies,
  { globalState, extensionMode }: vscode.ExtensionContext,
): Promise<void> {
  await studies.ready;
  const isTrial = process.env.PERUSE_START === '1' || extensionMode === vscode.ExtensionMode.Development;
  if (studies.roots.length === 0 || (globalState.get(WELCOMED_KEY) && !isTrial)) return;
  await globalState.update(WELCOMED_KEY, true);
  if (!studies.hasTargets)
    await vscode.commands.executeCommand('peruse.route.focus', { preserveFocus: true });
}
