import type { CommitSize, LineCommit } from '../../core/history/origin';
import type { LineRange } from '../../core/text/range';
import type { History, Remote, TreeChanges } from '../../study/ports/history';
import { LINE_LOG_FORMAT, parseLineLog, parseNameStatus, parseSize } from './output';

const SILENCE_LIMIT_MS = 20_000;
const MAX_LINE_COMMITS = 20;
const COMMIT = /^[0-9a-f]{40,64}$/;
/** The reader's own diff settings must change neither what runs nor what is printed. */
const PLAIN_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color'];

/** Without the second, a diff rewrites the index, and its lock could fail the reader's own rebase. */
const CONFIG = ['core.quotepath=false', 'diff.autoRefreshIndex=false'];

/** Read-only. A repository's config can run commands, so git runs only while `isAllowed` says so. */
export class GitHistory implements History {
  constructor(
    private readonly root: string,
    private readonly isAllowed: () => boolean = () => true,
  ) {}

  async head(): Promise<string | undefined> {
    const head = (await this.run(['rev-parse', '--verify', 'HEAD']))?.trim();
    return head && COMMIT.test(head) ? head : undefined;
  }

  async firstCommit(): Promise<string | undefined> {
    const first = (await this.run(['rev-list', '--first-parent', '--max-parents=0', 'HEAD', '--']))?.trim();
    return first && COMMIT.test(first) ? first : undefined;
  }

  async userName(): Promise<string | undefined> {
    return (await this.run(['config', '--get', 'user.name']))?.trim() || undefined;
  }

  async ruleIgnoring(path: string): Promise<string | undefined> {
    const rule = (await this.run(['check-ignore', '--verbose', '--no-index', '--', path]))?.split('\t')[0];
    return rule && !/:\d+:!/.test(rule) ? rule : undefined;
  }

  async changesSince(commit: string): Promise<TreeChanges | undefined> {
    const diff = await this.run([
      'diff',
      ...PLAIN_DIFF,
      '--name-status',
      '-z',
      '-M',
      '--relative',
      commit,
      '--',
    ]);
    if (diff === undefined) return undefined;
    const changes = parseNameStatus(diff);
    const untracked = (await this.run(['ls-files', '-z', '--others', '--exclude-standard'])) ?? '';
    return { ...changes, added: [...changes.added, ...untracked.split('\0').filter(Boolean)] };
  }

  async bytesAt(commit: string, path: string): Promise<Uint8Array | undefined> {
    if (!this.isAllowed()) return undefined;
    const { simpleGit } = await import('simple-git');
    return (simpleGit(this.root).binaryCatFile(['blob', `${commit}:./${path}`]) as Promise<Buffer>).then(
      (bytes) => (bytes.length > 0 ? bytes : undefined),
      () => undefined,
    );
  }

  async untrackedIn(folder: string): Promise<string[]> {
    const listing = await this.run(['ls-files', '-z', '--others', '--exclude-standard', '--', folder]);
    return listing?.split('\0').filter(Boolean) ?? [];
  }

  async commitsOn(
    commit: string,
    path: string,
    range: LineRange,
    signal?: AbortSignal,
  ): Promise<LineCommit[]> {
    const lines = `-L${range.start},${range.end}:${path}`;
    const options = [
      ...PLAIN_DIFF,
      '--no-show-signature',
      `--max-count=${MAX_LINE_COMMITS}`,
      LINE_LOG_FORMAT,
    ];
    return parseLineLog((await this.run(['log', ...options, lines, commit], signal)) ?? '');
  }

  async sizeOf(commit: string, path: string, signal?: AbortSignal): Promise<CommitSize | undefined> {
    const options = [...PLAIN_DIFF, '--no-show-signature', '--numstat', '-z', '-M', '--format='];
    const output = await this.run(['show', ...options, commit, '--'], signal);
    return output ? parseSize(output, path) : undefined;
  }

  async remotes(): Promise<Remote[]> {
    const prefix = (await this.run(['rev-parse', '--show-prefix']))?.replace(/\n$/, '') ?? '';
    const listing = (await this.run(['remote', '--verbose'])) ?? '';
    const rank = ({ name }: Remote): number => ['origin', 'upstream'].indexOf(name);
    return [...listing.matchAll(/^(\S+)\t(.+) \(fetch\)/gm)]
      .map(([, name = '', url = '']) => ({ name, url, prefix }))
      .sort((a, b) => rank(b) - rank(a));
  }

  async lastPublished(commit: string, remote: string): Promise<string | undefined> {
    const unpublished = await this.run([
      'rev-list',
      '--boundary',
      commit,
      '--not',
      `--remotes=${remote}`,
      '--',
    ]);
    return unpublished === '' ? commit : unpublished?.match(/^-([0-9a-f]+)$/m)?.[1];
  }

  /** Undefined if git is absent, is not allowed, fails or is cancelled. */
  private async run(args: string[], signal?: AbortSignal): Promise<string | undefined> {
    if (!this.isAllowed() || signal?.aborted) return undefined;
    const { simpleGit } = await import('simple-git');
    try {
      return await simpleGit({
        baseDir: this.root,
        config: CONFIG,
        allowConfig: CONFIG.map((setting) => setting.slice(0, setting.indexOf('='))),
        timeout: { block: SILENCE_LIMIT_MS },
        ...(signal && { abort: signal }),
      }).raw(args);
    } catch {
      return undefined;
    }
  }
}
