import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { registerCommands, setContext } from '../shell/commands';
import { Refresher } from '../shell/refresher';
import type { RowTree } from '../shell/rows';
import { following } from '../workspace/following';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { Census } from './census';
import { targetRows } from './file-rows';
import { followEditor } from './follow';

/** A count that ends sooner than this shows no progress, and one that goes on reports this often. */
const REPORT_EVERY_MS = 400;

/** Progress by folder, file and function. Nothing is counted while the view is hidden. */
export function registerReadingView(studies: Studies, tree: RowTree, onShown: () => void): vscode.Disposable {
  const censuses = new WeakMap<Root, Census>();
  const censusOf = (root: Root): Census => {
    const census = censuses.get(root) ?? new Census(root.study);
    censuses.set(root, census);
    return census;
  };
  let counting = new AbortController();

  const show = (): void => {
    const { roots } = studies;
    const rows = roots.flatMap((root) => targetRows(root, censusOf(root), roots.length === 1));
    tree.show(rows, roots.map((root) => `${root.id} ${censusOf(root).stamp}`).join());
  };
  const setState = (state: 'counting' | 'stopped' | 'done', message?: string): void => {
    setContext('count', state);
    tree.view.message = message;
  };

  const slow = new Refresher(async () => {
    let reported = Date.now();
    const { signal } = counting;
    const unfinished = studies.roots.map(censusOf).filter((census) => !census.isComplete);
    if (unfinished.length === 0 || signal.aborted) return;
    for (const census of unfinished) {
      await census.countRest(signal, (done, total) => {
        if (Date.now() - reported < REPORT_EVERY_MS) return;
        reported = Date.now();
        setState('counting', l10n.t('Counting lines: {0} of {1} files', done, total));
      });
    }
    if (counting.signal.aborted)
      setState('stopped', l10n.t('Counting was stopped, so some files are not listed.'));
    else setState('done');
    show();
  });

  const quick = following(studies, async () => {
    setContext(
      'hasTargets',
      studies.roots.some(({ study }) => !study.targets.isEmpty),
    );
    setContext('isLoaded', true);
    if (!tree.isWanted) return;
    onShown();
    for (const root of studies.roots) await censusOf(root).countStarted();
    show();
    void slow.now();
  });

  tree.fillWith(() => quick.now());

  return vscode.Disposable.from(
    ...[quick, slow, followEditor(studies, tree), { dispose: () => counting.abort() }],
    studies.onDidChange(({ source }) => source && censusOf(source.root).invalidate(source)),
    registerCommands({
      stopCounting: () => counting.abort(),
      resumeCounting() {
        counting = new AbortController();
        return slow.now();
      },
    }),
  );
}
