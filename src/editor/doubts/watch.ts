import type * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Place } from '../../study/files/finder';
import { showPlace } from '../changes/saved-text';
import { inform } from '../shell/commands';
import { following } from '../workspace/following';
import type { Studies } from '../workspace/studies';
import { allDoubts, titleOf, type RootDoubt } from './picking';

const TOLD_KEY = 'doubts.toldOfChange';

/** Says once when the lines of a suspected bug, or of its trace, have changed: upstream may have fixed it. */
export function registerWatch(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  return following(studies, async () => {
    const told = memento.get<string[]>(TOLD_KEY, []);
    for (const found of await allDoubts(studies)) {
      const { root, doubt } = found;
      if (!doubt.stage || doubt.stage === 'refuted' || told.includes(doubt.id)) continue;
      const place = await firstChanged(found);
      if (!place) continue;
      await memento.update(TOLD_KEY, [...memento.get<string[]>(TOLD_KEY, []), doubt.id]);
      inform(l10n.t('The code behind your suspected bug has changed: {0}', titleOf(doubt)), {
        [l10n.t('Show What Changed')]: () => showPlace(root, place),
      });
    }
  });
}

/** An edit that the reader is still typing is no news to them. */
async function firstChanged({ root, doubt }: RootDoubt): Promise<Place | undefined> {
  for (const step of [doubt, ...doubt.trace]) {
    const place = await root.study.doubts.placeOf(step);
    const documents = root.documentsOf(place.state === 'missing' ? place.anchor.path : place.path);
    if (place.state !== 'same' && !documents.some(({ isDirty }) => isDirty)) return place;
  }
  return undefined;
}
