import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { weakestFirst } from '../../core/review/due';
import type { Queue } from '../../study/cards/reviews';
import { allDoubts } from '../doubts/pick-doubt';
import { doubtRow, registerTraceRows } from '../doubts/doubt-tree-rows';
import { planRows } from '../plan/plan-rows';
import type { RootCard } from '../reviews/due-cards';
import { setContext } from '../common/commands';
import { openState, type Row, type RowTree } from '../common/tree-view';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { cardRow, changeRow } from './card-and-change-rows';

/** What waits for the reader: due cards, changed code, doubts, and cards whose code is gone. */
export function registerQueue(studies: Studies, tree: RowTree): vscode.Disposable {
  const refresher = refreshOnChange(studies, async () => {
    if (!tree.isWanted) return;
    const groups = await groupsOf(studies);
    setContext('isQueueEmpty', groups.length === 0);
    tree.show(groups, JSON.stringify(await Promise.all(groups.map(drawn))));
  });
  tree.fillWith(() => refresher.now());
  return vscode.Disposable.from(refresher, registerTraceRows(studies));
}

async function groupsOf(studies: Studies): Promise<Row[]> {
  const cards: Record<keyof Queue | 'removed', RootCard[]> = {
    due: [],
    upcoming: [],
    missing: [],
    suspended: [],
    leeches: [],
    removed: [],
  };
  const revisions: Row[] = [];
  for (const root of studies.roots) {
    const { reviews, progress } = root.study;
    const removed = root.study.cards.all().filter(({ status }) => status === 'removed');
    const lists = {
      ...(await reviews.queue()),
      removed: removed.map((card) => ({ card, place: undefined, path: undefined })),
    };
    for (const name of Object.keys(cards) as (keyof typeof cards)[]) {
      cards[name].push(...lists[name].map((placed) => ({ ...placed, root })));
    }
    for (const path of await progress.startedFiles()) {
      revisions.push(
        ...(await root.study.changesSinceRead.inFile(path)).map((revision) => changeRow(root, revision)),
      );
    }
  }
  cards.due.sort((a, b) => weakestFirst(a.card, b.card));
  cards.upcoming.sort((a, b) => a.card.schedule.due.localeCompare(b.card.schedule.due));

  const rows = (name: keyof typeof cards): Row[] => cards[name].map((card) => cardRow(name, card));
  const changedCards = [...cards.due, ...cards.upcoming].filter(({ place }) => place?.state === 'changed');
  const doubts = await allDoubts(studies);
  return [
    group('due', l10n.t('Due'), rows('due'), true),
    group('plan', l10n.t('Plan'), await planRows(studies), true),
    group(
      'changed',
      l10n.t('Changed since you read it'),
      [...revisions, ...changedCards.map((card) => cardRow('changed', card))],
      true,
    ),
    group('doubts', l10n.t('Doubts'), doubts.filter(({ doubt }) => !doubt.stage).map(doubtRow), true),
    group(
      'suspicions',
      l10n.t('Suspected bugs'),
      doubts.filter(({ doubt }) => doubt.stage).map(doubtRow),
      true,
    ),
    group('missing', l10n.t('Code is gone'), rows('missing'), true),
    group('leeches', l10n.t('Leeches'), rows('leeches'), false),
    group('upcoming', l10n.t('Upcoming'), rows('upcoming'), cards.due.length === 0),
    group('suspended', l10n.t('Suspended'), rows('suspended'), false),
    group('removed', l10n.t('Removed'), rows('removed'), false),
  ].flat();
}

function group(id: string, label: string, rows: readonly Row[], isOpen: boolean): Row[] {
  const item = {
    id,
    label,
    description: String(rows.length),
    contextValue: `group ${id}`,
    collapsibleState: openState(isOpen),
  };
  return rows.length > 0 ? [{ item, children: () => rows }] : [];
}

/** All that the row and those below it show. */
async function drawn({ item, children }: Row): Promise<unknown> {
  return [item, await Promise.all(((await children?.()) ?? []).map(drawn))];
}
