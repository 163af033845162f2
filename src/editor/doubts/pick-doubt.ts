import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Doubt, Stage } from '../../core/doubts/doubt';
import { signed } from '../../core/review/card';
import { placeLabel } from '../../core/text/line-range';
import type { PlacedDoubt } from '../../study/doubts/doubts';
import { flash } from '../common/notifications';
import { asRow, withoutIcons } from '../common/escape-text';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

export interface RootDoubt extends PlacedDoubt {
  readonly root: Root;
}

/** A tree row or any other argument that stands for a doubt. */
export interface HasDoubt {
  readonly doubt: { readonly root: string; readonly id: string };
}

/** Of all roots, latest first. */
export async function allDoubts(studies: Studies): Promise<RootDoubt[]> {
  await studies.ready;
  const doubts: RootDoubt[] = [];
  for (const root of studies.roots)
    doubts.push(...(await root.study.doubts.placed()).map((placed) => ({ ...placed, root })));
  return doubts.reverse();
}

/** A command on the doubt that a menu hands it, or else on the one that the reader picks from those that fit. */
export function onDoubt(
  studies: Studies,
  isFit: (doubt: Doubt) => boolean,
  run: (doubt: RootDoubt) => Promise<unknown>,
): (given?: HasDoubt) => Promise<void> {
  return async (given) => {
    const doubt = await doubtForCommand(studies, given, isFit);
    if (doubt) await run(doubt);
  };
}

async function doubtForCommand(
  studies: Studies,
  given: HasDoubt | undefined,
  isFit: (doubt: Doubt) => boolean,
): Promise<RootDoubt | undefined> {
  await studies.ready;
  if (given?.doubt) {
    const root = studies.rootWithId(given.doubt.root);
    const doubt = root.study.doubts.get(given.doubt.id);
    return { root, doubt, place: await root.study.locator.placeOf(doubt.anchor) };
  }
  const items = (await allDoubts(studies))
    .filter(({ doubt }) => isFit(doubt))
    .map((found) => ({
      label: withoutIcons(titleOf(found.doubt)),
      description: withoutIcons(describeDoubt(found)),
      found,
    }));
  if (items.length === 0) flash(l10n.t('There is no such doubt yet'));
  const options = { placeHolder: l10n.t('Which one?'), matchOnDescription: true };
  return items.length > 0 ? (await vscode.window.showQuickPick(items, options))?.found : undefined;
}

export function titleOf({ text, symbol, model }: Doubt): string {
  if (text) return asRow(signed(text, model));
  return symbol ? l10n.t('I don’t get this, in {0}', symbol) : l10n.t('I don’t get this');
}

export function describeDoubt({ doubt, place }: PlacedDoubt): string {
  return [
    doubt.stage && stageName(doubt.stage),
    place.state === 'missing' ? placeLabel(place.anchor.path) : placeLabel(place.path, place.range),
    place.state === 'changed' && l10n.t('code changed'),
    place.state === 'missing' && l10n.t('code is gone'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function stageName(stage: Stage): string {
  const names = {
    suspected: l10n.t('suspected'),
    confirmed: l10n.t('confirmed'),
    refuted: l10n.t('refuted'),
    reported: l10n.t('reported'),
  };
  return names[stage];
}
