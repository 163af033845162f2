import * as vscode from 'vscode';
import type { TraceStep } from '../../core/doubts/doubt';
import { dotted } from '../../core/notes/markdown-escaping';
import { placeLabel } from '../../core/text/line-range';
import { showPlace } from '../changes/snapshot-documents';
import { registerCommands } from '../common/commands';
import { asRow } from '../common/escape-text';
import { l10n } from '../common/l10n';
import { openState, rowCommand, type Row } from '../common/tree-view';
import type { Studies } from '../workspace/studies';
import { describeDoubt, stageName, titleOf, type HasDoubt, type RootDoubt } from './pick-doubt';

interface HasStep {
  readonly root: string;
  readonly step: TraceStep;
}

/** For the Queue view, with what tells it apart first: the reader's words, or else its place. A suspected bug opens to its trace. */
export function doubtRow(found: RootDoubt, isBegun: boolean): Row & HasDoubt {
  const { root, doubt, place } = found;
  const ref = { root: root.id, id: doubt.id };
  const where =
    place.state === 'missing'
      ? placeLabel(place.anchor.path)
      : placeLabel(place.path, { start: place.range.start, end: place.range.start });
  const isOwn = doubt.text !== '' && doubt.kind === undefined;
  // The description is often cut off.
  const icon = {
    missing: 'circle-slash',
    changed: 'diff-modified',
    same: doubt.stage ? 'bug' : isBegun ? 'comment' : 'question',
  }[place.state];
  const item: vscode.TreeItem = {
    id: `doubt ${root.id} ${doubt.id}`,
    label: dotted(!isOwn && where, titleOf(doubt)),
    description: dotted(
      isOwn && where,
      doubt.stage && stageName(doubt.stage),
      isBegun && l10n.t('answer begun'),
      place.state === 'changed' && l10n.t('code changed'),
      place.state === 'missing' && l10n.t('code is gone'),
    ),
    tooltip: [titleOf(doubt), describeDoubt(found), doubt.findings.url].filter(Boolean).join('\n'),
    contextValue: doubt.stage ? 'suspicion' : 'doubt',
    iconPath: new vscode.ThemeIcon(icon, new vscode.ThemeColor('peruse.doubt')),
    collapsibleState: doubt.trace.length > 0 ? openState(false) : undefined,
    command: rowCommand('goToDoubt', { doubt: ref }),
  };
  return { doubt: ref, item, children: () => doubt.trace.map((step) => stepRow({ root: root.id, step })) };
}

function stepRow(named: HasStep): Row & HasStep {
  const { event, text, symbol, anchor } = named.step;
  const item = {
    id: `step ${named.root} ${event}`,
    label: dotted(placeLabel(anchor.path), asRow(text) || (symbol ?? l10n.t('A step of the trace'))),
    contextValue: 'step',
    command: rowCommand('goToTraceStep', named),
  };
  return { ...named, item };
}

export function registerTraceRows(studies: Studies): vscode.Disposable {
  return registerCommands({
    async goToTraceStep({ root: id, step }: HasStep) {
      const root = studies.rootWithId(id);
      await showPlace(root, await root.study.locator.placeOf(step.anchor));
    },
    removeTraceStep: ({ root, step }: HasStep) =>
      studies.rootWithId(root).study.doubts.removeTrace(step.event),
  });
}
