import { relativePath, ROOT } from '../../core/files/paths';
import { Memo } from '../../core/memo';
import { runsOf } from '../../core/plan/line-runs';
import { unitsOf, type Unit } from '../../core/plan/reading-units';
import { formatPercent, isStarted, sumTallies } from '../../core/reading/tally';
import { formatCount } from '../../core/reports/markdown-layout';
import { placeLabel } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { ProgressSummary } from '../../study/plan/progress-summaries';
import type { FileTally } from '../../study/reading/progress';
import type { MapFile, MapGroup } from '../../webview/dashboard/messages';
import { l10n } from '../common/l10n';
import { describeTally } from '../progress/tally-labels';
import { linesPhrase } from '../common/labels';
import type { Root } from '../workspace/root';

const FILES_SHOWN = { atFirst: 10, unstarted: 3, more: 30 };
/** More functions than this would each be narrower than a pixel. */
const MAX_UNITS = 1000;
const SINGLE_FILES = '';

/** Builds the dashboard's map of the targets' lines. Only the files that are shown are read and parsed. */
export class LineMapBuilder {
  private readonly extra = new Map<string, number>();
  private readonly units = new Memo<Unit[]>({ maxSize: 1000 });

  constructor(private readonly root: Root) {}

  showMore(group: string): void {
    this.extra.set(group, (this.extra.get(group) ?? 0) + FILES_SHOWN.more);
  }

  async draw({ targets, movedInto }: ProgressSummary, isCounting: boolean): Promise<MapGroup[]> {
    const groups: MapGroup[] = [];
    const single = targets
      .filter(({ kind }) => kind === 'file')
      .flatMap(({ files }) => files)
      .concat(movedInto);
    if (single.length > 0) groups.push(await this.group(SINGLE_FILES, l10n.t('Single files'), single));
    for (const { path, kind, files, exists } of targets) {
      const name = `${path === ROOT ? this.root.name : path}${kind === 'folder' ? '/' : ''}`;
      if (!exists) groups.push({ id: path, name, summary: l10n.t('not there now'), files: [] });
      else if (kind === 'folder') {
        const group = await this.group(path, name, files);
        groups.push(isCounting ? { ...group, summary: l10n.t('counting lines…') } : group);
      }
    }
    return groups;
  }

  /** Lists a target's files: started ones first, and among them the most read. */
  private async group(id: string, name: string, all: readonly FileTally[]): Promise<MapGroup> {
    const ranked = all
      .filter(({ lines }) => lines > 0)
      .sort((a, b) => Number(isStarted(b)) - Number(isStarted(a)) || b.read - a.read);
    const { atFirst, unstarted } = FILES_SHOWN;
    const limit =
      ranked.length <= atFirst ? atFirst : Math.min(atFirst, ranked.filter(isStarted).length + unstarted);
    const shown = ranked.slice(0, limit + (this.extra.get(id) ?? 0));
    const files: MapFile[] = [];
    for (const tally of shown) {
      const source = await this.root.study.sources.find(tally.path);
      if (source) files.push(await this.file(source, tally, id === SINGLE_FILES ? ROOT : id));
    }
    const rest = ranked.length - shown.length;
    const more = rest > 0 ? l10n.t('Show more ({0} not shown)', formatCount(rest)) : undefined;
    return { id, name, summary: describeTally(sumTallies(all)), files, more };
  }

  private async file(source: Source, tally: FileTally, folder: string): Promise<MapFile> {
    const { path, lines } = source;
    const progress = await this.root.study.progress.of(source);
    const runs = runsOf(lines.length, await this.unitsOf(source), progress, progress.rated.solid);
    return {
      path,
      name: relativePath(folder, path),
      lines: lines.length,
      share: isStarted(tally) ? formatPercent(tally.read, tally.lines) : linesPhrase(tally.lines),
      summary: describeTally(tally),
      runs: runs.map(({ symbol, ...run }) => ({
        ...run,
        place: [symbol, placeLabel(path, run)].filter(Boolean).join(' · '),
      })),
    };
  }

  private async unitsOf(source: Source): Promise<Unit[]> {
    const units = await this.units.latest(source.path, source.hash, async () =>
      unitsOf(source.lines, await this.root.study.outlines.parsed(source)),
    );
    return units.length > MAX_UNITS ? [] : units;
  }
}
