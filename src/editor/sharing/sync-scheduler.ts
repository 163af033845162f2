import type * as vscode from 'vscode';
import { logError, showError } from '../common/error-reporting';
import { pollWhileFocused } from '../common/poll-while-focused';
import { Refresher } from '../common/background-refresher';
import type { Root } from '../workspace/root';
import { askWhose } from './sharing-dialogs';

const POLL_MS = 5000;
/** A rating's events come in a burst. */
const DEBOUNCE_MS = 1000;

/**
 * Imports and exports one root's journal through its shared folder, and asks whether a cloned journal is the
 * reader's.
 */
export function scheduleSync(root: Root): vscode.Disposable {
  const { journal, sharing, changes } = root.study;
  const asked = new Set<string>();
  /** The journal's size at the last export. The first also exports what an earlier window was closed too soon to. */
  let exportedSize: number | undefined;
  let isFailing = false;

  const syncing = new Refresher(async () => {
    const names = await sharing.unasked();
    if (names.some((name) => !asked.has(name))) askWhose(root, names).catch(showError);
    for (const name of names) asked.add(name);
    if ((await sharing.name()) === undefined) return;
    try {
      await sharing.importNew();
      const { size } = journal.log;
      if (size !== exportedSize) await sharing.exportNew();
      exportedSize = size;
      isFailing = false;
    } catch (error) {
      (isFailing ? logError : showError)(error);
      isFailing = true;
    }
  });
  void syncing.now();
  return syncing
    .owning(pollWhileFocused(POLL_MS, () => void syncing.now()))
    .owning(changes.subscribe(({ kind }) => kind === 'journal' && syncing.soon(DEBOUNCE_MS)));
}
