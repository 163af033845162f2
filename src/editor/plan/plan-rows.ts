import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Planned } from '../../study/plan/plan';
import { rowCommand, type Row } from '../common/tree-view';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { secondsPerLine, segmentName, segmentSize } from './segment-and-goal-labels';

/** A row, or any other argument that stands for a planned segment. */
export interface HasPlanned {
  readonly planned: { readonly root: string; readonly id: string };
}

const ICONS = { waiting: 'circle-large-outline', done: 'pass', missing: 'circle-slash' };

/** The plans of all roots, with what was finished today. */
export async function planRows(studies: Studies): Promise<Row[]> {
  const rows: Row[] = [];
  for (const root of studies.roots) {
    const plan = await root.study.plan.list();
    const pace = plan.length > 0 ? secondsPerLine(root.study) : 0;
    rows.push(...plan.map((planned) => rowOf(root, planned, pace)));
  }
  return rows;
}

export function plannedItem(
  planned: Planned,
  pace: number,
): { label: string; description: string; iconPath: vscode.ThemeIcon } {
  const iconPath = new vscode.ThemeIcon(ICONS[planned.state]);
  if (planned.state === 'missing')
    return {
      label: planned.symbol ?? basename(planned.path),
      description: l10n.t('its code is gone'),
      iconPath,
    };
  const description = planned.state === 'done' ? l10n.t('read today') : segmentSize(planned.segment, pace);
  return { label: segmentName(planned.segment), description, iconPath };
}

function rowOf(root: Root, planned: Planned, pace: number): Row & HasPlanned {
  const named = { planned: { root: root.id, id: planned.id } };
  return {
    ...named,
    item: {
      ...plannedItem(planned, pace),
      id: `planned ${root.id} ${planned.id}`,
      contextValue: `planned ${planned.state}`,
      command: planned.state === 'missing' ? undefined : rowCommand('goToPlanned', named),
    },
  };
}
