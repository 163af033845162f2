import { basename } from 'node:path/posix';
import { l10n } from 'vscode';
import type { MapNode } from '../../core/map/code-map';
import type { FunctionMap } from '../../core/map/function-map';
import { placeLabel } from '../../core/text/line-range';
import type { Maps } from '../../study/map/maps';
import type { CodeNode, Drawing, DrawnNode } from '../../webview/map/messages';
import { describeTally } from '../progress/tally-labels';

export async function functionDrawing(maps: Maps, map: FunctionMap): Promise<Drawing> {
  const { centre, links } = map;
  const nodes: DrawnNode[] = [];
  for (const node of map.nodes) {
    const omitted = node.id === centre.id ? undefined : map.omitted.find(({ id }) => id === node.id);
    nodes.push({ ...(await codeNode(maps, node)), omitted: omitted?.nodes.length });
  }
  for (const { side, nodes: rest } of map.omitted.filter(({ id }) => id === centre.id)) {
    const title = l10n.t('{0} more…', rest.length);
    nodes.push({ kind: 'omitted', id: side, column: side === 'callers' ? -1 : 1, title, side });
  }
  return { id: centre.id, title: centre.symbol ?? '', nodes, links, start: centre.id };
}

async function codeNode(maps: Maps, node: MapNode): Promise<CodeNode> {
  const { id, column, path, symbol, range } = node;
  const [name = l10n.t('top level'), owner = basename(path)] = symbol?.split('.').reverse() ?? [];
  const tally = await maps.tally(node);
  const details = [placeLabel(path, range), describeTally(tally)];
  const title = symbol ?? basename(path);
  return { kind: 'code', id, column, name, owner, title, details, tally, canCentre: !!node.function };
}
