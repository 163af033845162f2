import { ROOT } from '../../core/files/paths';
import type { MapLink, MapNode } from '../../core/map/code-map';
import type { Centre, FunctionMap } from '../../core/map/function-map';
import { sumTallies } from '../../core/reading/tally';
import { ifRefused, Refusal } from '../../core/refusal';
import type { ProjectFiles } from '../files/project-files';
import type { ProjectIndex, Waiting } from '../files/project-index';
import { progressOfRange, type PlacedRoute, type PlacedStop } from '../plan/route-progress';
import type { Syntax } from '../ports/syntax';
import type { Progress } from '../reading/progress';

/** A node with what is read of it. A route's node has its stop. */
export type StudiedNode = MapNode &
  Pick<PlacedStop, 'state' | 'tally' | 'unread'> & { readonly stop?: PlacedStop };

export interface StudiedMap {
  readonly nodes: readonly StudiedNode[];
  readonly links: readonly MapLink[];
}

/** Finds what the map draws. It writes nothing, so it needs no journal. */
export class Maps {
  constructor(
    private readonly useCases: { index: ProjectIndex; progress: Progress },
    private readonly files: ProjectFiles<'sources' | 'aliases'>,
    private readonly syntax: Pick<Syntax, 'hasGrammar'>,
  ) {}

  /** Refuses, naming the cause, where there is no such function. */
  async around(
    centre: Centre,
    waiting?: Waiting,
  ): Promise<StudiedMap & Pick<FunctionMap, 'centre' | 'omitted'>> {
    const path = (await this.files.aliases.currentPath(centre.path)) ?? centre.path;
    const index = this.useCases.index.of(path);
    if (!this.syntax.hasGrammar((await this.files.sources.find(path))?.readAs ?? path))
      throw new Refusal(
        'Peruse cannot find the calls in {0}. The map reads Python, JavaScript, TypeScript, Go, Rust, Java, C and C++.',
        path,
      );
    await index.update(waiting);
    const map = await index.query('functionMap', { ...centre, path });
    if (typeof map !== 'string')
      return { ...map, nodes: await Promise.all(map.nodes.map((node) => this.studied(node))) };
    if ('symbol' in centre) throw new Refusal('{0} is no longer in {1}.', centre.symbol, path);
    throw map === 'notIndexed'
      ? new Refusal('{0} is not in the index, which leaves out ignored, minified and very large files.', path)
      : new Refusal('Line {0} of {1} is outside any function. Put the cursor in one.', centre.line, path);
  }

  /** A project that is too large to index still has the route's own tree. */
  async ofRoute({ stops }: PlacedRoute, waiting?: Waiting): Promise<StudiedMap> {
    const index = this.useCases.index.of(stops[0]?.path ?? ROOT);
    await index.update(waiting).catch(ifRefused);
    const { nodes, links } = await index.query(
      'routeMap',
      stops.map(({ id, path, symbol, depth, range, anchor }) => ({
        id,
        path,
        symbol,
        column: depth,
        range: range ?? anchor.range,
        isGone: !range,
      })),
    );
    const studied = nodes.flatMap((node, at) => {
      const stop = stops[at];
      return stop ? { ...stop, ...node, stop } : [];
    });
    return { nodes: studied, links };
  }

  private async studied(node: MapNode): Promise<StudiedNode> {
    const source = await this.files.sources.find(node.path);
    if (!source) return { ...node, state: 'gone', tally: sumTallies([]), unread: [] };
    return { ...node, ...progressOfRange(await this.useCases.progress.of(source), node.range) };
  }
}
