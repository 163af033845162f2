import type { Definition } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { sharedStems } from '../questions/code/words';
import { contains, sameRange, type LineRange } from '../text/line-range';
import type { Stop, StopReason } from './route';

function stopOf({ file, qualifiedName, range }: Definition, depth: number, reason: StopReason): Stop {
  return { path: file.path, symbol: qualifiedName, range, depth, reason };
}

function functionsOf({ files }: ProjectGraph): Definition[] {
  return files.all
    .flatMap((file) => (file.role === 'source' ? file.definitions : []))
    .filter(({ kind }) => kind === 'function');
}

export function spine(graph: ProjectGraph, limit: number): Stop[] {
  return functionsOf(graph)
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, limit)
    .map((each) => stopOf(each, 0, { kind: 'central' }));
}

export function taskRoute(graph: ProjectGraph, words: string, limit: number): Stop[] {
  return functionsOf(graph)
    .filter(({ qualifiedName }) => sharedStems(qualifiedName, words) > 0)
    .slice(0, limit)
    .map((each) => stopOf(each, 0, { kind: 'matches', about: words }));
}

export function placeRoute(graph: ProjectGraph, path: string, range: LineRange, limit: number): Stop[] {
  const file = graph.files.get(path);
  const symbol = file?.definitions.findLast((each) => contains(each.range, range))?.qualifiedName;
  const stops: Stop[] = [{ path, symbol, range, depth: 0, reason: { kind: 'chosen' } }];
  const links = file
    ? graph.linksIn(file, { from: file.offsetOf(range.start), to: file.offsetOf(range.end + 1) })
    : [];
  for (const { target, isCertain } of links) {
    if (!stops.some((stop) => stop.path === target.file.path && sameRange(stop.range, target.range)))
      stops.push(stopOf(target, 1, { kind: isCertain ? 'called' : 'mayCall', about: symbol ?? path }));
  }
  return stops.slice(0, limit);
}
