import type { Code } from '../../core/map/code-map';
import type { Centre, FunctionMap } from '../../core/map/function-map';
import type { Tally } from '../../core/reading/tally';
import { Refusal } from '../../core/refusal';
import { lengthOf } from '../../core/text/line-range';
import type { ProjectFiles } from '../files/project-files';
import type { ProjectIndex, Waiting } from '../files/project-index';
import type { Syntax } from '../ports/syntax';
import { tallyOf, type Progress } from '../reading/progress';

/** Finds what the map draws. It writes nothing, so it needs no journal. */
export class Maps {
  constructor(
    private readonly useCases: { index: ProjectIndex; progress: Progress },
    private readonly files: ProjectFiles<'sources' | 'aliases'>,
    private readonly syntax: Pick<Syntax, 'hasGrammar'>,
  ) {}

  /** Refuses, naming the cause, where there is no such function. */
  async around(centre: Centre, waiting?: Waiting): Promise<FunctionMap> {
    const { index } = this.useCases;
    const path = (await this.files.aliases.currentPath(centre.path)) ?? centre.path;
    if (!this.syntax.hasGrammar(path))
      throw new Refusal(
        'Peruse cannot find the calls in {0}. The map reads Python, JavaScript, TypeScript, Go, Rust and Java.',
        path,
      );
    await index.update(waiting);
    const map = await index.query('functionMap', { ...centre, path });
    if (typeof map !== 'string') return map;
    if ('symbol' in centre) throw new Refusal('{0} is no longer in {1}.', centre.symbol, path);
    throw map === 'notIndexed'
      ? new Refusal('{0} is not in the index, which leaves out ignored, minified and very large files.', path)
      : new Refusal('Line {0} of {1} is outside any function. Put the cursor in one.', centre.line, path);
  }

  /** How much of the code is read and explained. */
  async tally({ path, range }: Code): Promise<Tally> {
    const source = await this.files.sources.find(path);
    return source
      ? tallyOf(await this.useCases.progress.of(source), range)
      : { lines: lengthOf(range), read: 0, changed: 0, explained: 0 };
  }
}
