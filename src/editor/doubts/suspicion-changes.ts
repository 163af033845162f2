import type * as vscode from 'vscode';
import { linesIn } from '../../core/text/lines';
import type { Place } from '../../study/files/anchor-locator';
import { showPlace } from '../changes/snapshot-documents';
import { onDidSaveFile, versionOf, type FileDocument } from '../common/file-window';
import { l10n } from '../common/l10n';
import { inform } from '../common/notifications';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { allDoubts, titleOf, type RootDoubt } from './pick-doubt';

const KNOWN_KEY = 'doubts.knownChanges';
const REMEMBERED = 200;

/**
 * Says when the lines of a suspected bug, or of its trace, have changed: upstream may have fixed it. Each
 * change is told once, and one that the reader typed, such as a print for their experiment, is not told.
 */
export function registerSuspicionChanges(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  const savedVersions = new WeakMap<FileDocument, string>();
  const saving = onDidSaveFile((saved) => savedVersions.set(saved, versionOf(saved)));

  return refreshOnChange(studies, async () => {
    for (const found of await allDoubts(studies)) {
      const { root, doubt } = found;
      if (!doubt.stage || doubt.stage === 'refuted') continue;
      for (const { place, key } of await changesOf(found)) {
        const known = memento.get<string[]>(KNOWN_KEY, []);
        const documents = root.documentsOf(place.state === 'missing' ? place.anchor.path : place.path);
        if (known.includes(key) || documents.some(({ isDirty }) => isDirty)) continue;
        await memento.update(KNOWN_KEY, [...known, key].slice(-REMEMBERED));
        if (documents.some((document) => savedVersions.get(document) === versionOf(document))) continue;
        inform(l10n.t('The code behind your suspected bug has changed: {0}', titleOf(doubt)), {
          [l10n.t('Show What Changed')]: () => showPlace(root, place),
        });
      }
    }
  }).owning(saving);
}

/** Each with a key that stands for what the lines say now. */
async function changesOf({ root, doubt }: RootDoubt): Promise<{ place: Place; key: string }[]> {
  const changes = [];
  for (const { anchor } of [doubt, ...doubt.trace]) {
    const place = await root.study.locator.placeOf(anchor);
    if (place.state === 'same') continue;
    const text = place.state === 'missing' ? '' : linesIn(place.source.lines, place.range).join('\n');
    changes.push({ place, key: `${doubt.id} ${text}` });
  }
  return changes;
}
