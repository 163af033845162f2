import * as vscode from 'vscode';
import { uniqueBy } from '../../core/group-by';
import { weakestFirst } from '../../core/review/due';
import type { Queue } from '../../study/cards/reviews';
import type { Unfinished } from '../../study/conversation/view';
import { l10n } from '../common/l10n';
import { allDoubts, type RootDoubt } from '../doubts/pick-doubt';
import { doubtRow, registerTraceRows } from '../doubts/doubt-tree-rows';
import type { RootCard } from '../reviews/due-cards';
import { setContext } from '../common/commands';
import { openState, type Row, RowTree } from '../common/tree-view';
import type { WhyPanel } from '../why/panel';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { cardRow, changeRow, unratedRow, type RootChange } from './card-and-change-rows';

/** What waits for the reader: answers to rate, due cards, changed and new code, doubts, and cards whose code is gone. */
export function registerQueue(studies: Studies, panel: WhyPanel): vscode.Disposable {
  const tree: RowTree = new RowTree('peruse.queue', () => refresher.now());
  const idsOf = (unfinished: readonly Unfinished[]): string => unfinished.map(({ id }) => id).join();
  let listed = '';
  const refresher = refreshOnChange(studies, async () => {
    if (!tree.isWanted) return;
    const { unfinished } = panel.conversation.view;
    listed = idsOf(unfinished);
    const groups = await groupsOf(studies, unfinished);
    setContext('isQueueEmpty', groups.length === 0);
    tree.show(groups, JSON.stringify(await Promise.all(groups.map(drawn))));
  });
  const onPanelChange = panel.onDidChange(() => {
    if (idsOf(panel.conversation.view.unfinished) !== listed) void refresher.now();
  });
  return vscode.Disposable.from(tree, refresher, onPanelChange, registerTraceRows(studies));
}

async function groupsOf(studies: Studies, unfinished: readonly Unfinished[]): Promise<Row[]> {
  const queues = await studies.collect(async ({ reviews }) => [await reviews.queue()]);
  const listed = (name: keyof Queue): RootCard[] =>
    queues.flatMap((queue) => queue[name].map((placed) => ({ ...placed, root: queue.root })));
  const due = listed('due').sort((a, b) => weakestFirst(a.card, b.card));
  const upcoming = listed('upcoming').sort((a, b) => a.card.schedule.due.localeCompare(b.card.schedule.due));
  const removed = await studies.collect(({ cards }) =>
    cards
      .all()
      .flatMap((card) => (card.status === 'removed' ? { card, place: undefined, path: undefined } : [])),
  );
  const changes = await changesOf(studies);
  const changed = changes.filter(({ isNew }) => !isNew).map(changeRow);
  // An agent's answer is listed also while the panel shows it.
  const relayed = studies.roots
    .flatMap(({ study }) => study.relayed.waiting())
    .map(({ relay, agent, answer, ...prompt }) => ({ id: relay, prompt, answer, relayedBy: agent }));
  const doubts = await allDoubts(studies);
  const open = doubts.filter(({ doubt }) => !doubt.stage);
  // A doubt's own row leads to the answer that was begun for it.
  const others = unfinished.filter(({ prompt }) => !open.some(({ doubt }) => doubt.id === prompt.doubt));
  const unrated = uniqueBy([...relayed, ...others], ({ id }) => id);
  const rowOf = (found: RootDoubt): Row =>
    doubtRow(
      found,
      unfinished.some(({ prompt }) => prompt.doubt === found.doubt.id),
    );
  return [
    group('relayed', l10n.t('Unfinished'), unrated.map(unratedRow)),
    cardGroup('due', l10n.t('Due'), due, true),
    group('changed', l10n.t('Changed since you read it'), changed),
    group('new', l10n.t('New in files you read'), changes.filter(({ isNew }) => isNew).map(changeRow)),
    group('doubts', l10n.t('Doubts'), open.map(rowOf)),
    group('suspicions', l10n.t('Suspected bugs'), doubts.filter(({ doubt }) => doubt.stage).map(rowOf)),
    cardGroup('missing', l10n.t('Code is gone'), listed('missing'), true),
    cardGroup('leeches', l10n.t('Leeches'), listed('leeches'), false),
    cardGroup('upcoming', l10n.t('Upcoming'), upcoming, due.length === 0),
    cardGroup('suspended', l10n.t('Suspended'), listed('suspended'), false),
    cardGroup('removed', l10n.t('Removed'), removed, false),
  ].flat();
}

async function changesOf({ roots }: Studies): Promise<RootChange[]> {
  const changes: RootChange[] = [];
  for (const root of roots) {
    for (const path of await root.study.progress.startedFiles())
      changes.push(
        ...(await root.study.changesSinceRead.inFile(path)).map((change) => ({ ...change, root })),
      );
  }
  return changes;
}

function cardGroup(id: string, label: string, cards: readonly RootCard[], isOpen: boolean): Row[] {
  const rows = cards.map((card) => cardRow(id, card));
  return group(id, label, rows, isOpen);
}

/** An empty group has no row. */
function group(id: string, label: string, rows: readonly Row[], isOpen = true): Row[] {
  const description = String(rows.length);
  const item = { id, label, description, contextValue: `group ${id}`, collapsibleState: openState(isOpen) };
  return rows.length > 0 ? [{ item, children: () => rows }] : [];
}

/** All that the row and those below it show. */
async function drawn({ item, children }: Row): Promise<unknown> {
  return [item, await Promise.all(((await children?.()) ?? []).map(drawn))];
}
