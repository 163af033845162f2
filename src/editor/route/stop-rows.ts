import * as vscode from 'vscode';
import { ownName } from '../../core/outline/outline';
import { reasonText, stateText } from '../../core/plan/route-wording';
import { branchBelow } from '../../core/plan/saved-routes';
import { STOP_ICONS } from '../../core/plan/stop-state';
import type { Reason } from '../../core/plan/suggestion-reason';
import { formatRange, placeLabel, type LineRange } from '../../core/text/line-range';
import type { PlacedStop } from '../../study/plan/route-progress';
import { asRow } from '../common/escape-text';
import { settings } from '../common/settings';
import { openState, rowCommand, type Row } from '../common/tree-view';
import { describeTally } from '../progress/tally-labels';
import type { Root } from '../workspace/root';

/** A row, or any other argument that stands for a stop of the current route. */
export interface HasStop {
  readonly stop: { readonly root: string; readonly id: string };
}

/** `uri` and `range` let the commands that ask and mark take the row. */
export interface StopRow extends Row, HasStop {
  readonly uri: vscode.Uri;
  readonly range?: LineRange;
  readonly children: () => StopRow[];
}

/** The rows of the topmost of these stops. Each holds its branch. */
export function stopRows(
  root: Root,
  stops: readonly PlacedStop[],
  above?: PlacedStop,
  all = stops,
): StopRow[] {
  return stops.flatMap((stop, index) =>
    stop.depth === stops[0]?.depth
      ? rowOf(root, stop, shortName(stop, above, all), stopRows(root, branchBelow(stops, index), stop, all))
      : [],
  );
}

export function stopName({ symbol, path, range }: PlacedStop): string {
  return symbol ?? placeLabel(path, range);
}

/** Below a method of the same type, the type would only push the name out of the row. Namesakes need it. */
function shortName(stop: PlacedStop, above: PlacedStop | undefined, all: readonly PlacedStop[]): string {
  const [owner, other] = [stop, above].map((each) => each?.symbol?.replace(/[^.]+$/, ''));
  const name = stopName(stop).slice(owner?.length);
  const hasNamesake = all.some((each) => each !== stop && each.symbol?.endsWith(`.${name}`));
  return owner === other && !hasNamesake ? name : stopName(stop);
}

function rowOf(root: Root, stop: PlacedStop, label: string, children: StopRow[]): StopRow {
  const { id, path, range, state, tally, reason } = stop;
  const language = settings.language();
  const named = { stop: { root: root.id, id } };
  const [icon, color] = STOP_ICONS[state];
  const details = [
    `${stopName(stop)} · ${stateText(state, language)}`,
    reasonText(reason, language),
    range ? `${path}:${formatRange(range)}` : path,
    range && describeTally(tally),
  ].filter(Boolean);
  const status = {
    begun: `${tally.read}/${tally.lines}`,
    changed: stateText('changed', language),
    gone: stateText('gone', language),
  }[state as string];
  return {
    ...named,
    uri: root.uriOf(path),
    range,
    children: () => children,
    item: {
      // The editor opens only a row that is new to it, and a stop that gains a branch must show it.
      id: `stop ${root.id} ${id} ${children.length}`,
      label,
      description: [status, asRow(reasonText(briefly(stop), language))].filter(Boolean).join(' · '),
      tooltip: details.join('\n'),
      accessibilityInformation: { label: details.join(', ') },
      contextValue: `stop ${state}`,
      iconPath: new vscode.ThemeIcon(icon, new vscode.ThemeColor(color)),
      collapsibleState: children.length > 0 ? openState(true) : undefined,
      command: rowCommand('goToStop', named),
    },
  };
}

/** A row has no room for the type of a function that has a row of its own, unless only the type tells the two apart. */
function briefly({ symbol, reason }: PlacedStop): Reason {
  const { kind, about } = reason;
  const isOnRoute = ['called', 'mayCall', 'noLongerCalled', 'leadsTo'].includes(kind);
  const name = ownName(about);
  return isOnRoute && name !== ownName(symbol) ? { kind, about: name } : reason;
}
