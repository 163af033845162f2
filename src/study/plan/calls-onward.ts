import { uniqueBy } from '../../core/group-by';
import { ownName } from '../../core/outline/outline';
import { branchBelow } from '../../core/plan/saved-routes';
import type { ProjectFiles } from '../files/project-files';
import type { PlacedStop } from './route-progress';

/** Where the stop first calls each of the stops right below it. In a long function, those are the lines that matter. */
export async function callsOnward(
  { sources, outlines }: ProjectFiles<'sources' | 'outlines'>,
  stops: readonly PlacedStop[],
  stop: PlacedStop,
): Promise<{ name: string; line: number }[]> {
  const names = new Set(
    branchBelow(stops, stops.indexOf(stop))
      .filter(({ depth, reason }) => depth === stop.depth + 1 && reason.kind === 'called')
      .map(({ symbol }) => ownName(symbol)),
  );
  const source = stop.range && names.size > 0 && (await sources.find(stop.path));
  const sites = source ? await outlines.analyze(source, 'calls', [stop.range]) : [];
  return uniqueBy(sites, ({ name }) => name)
    .filter(({ name }) => names.has(name))
    .map(({ name, line }) => ({ name, line }));
}
