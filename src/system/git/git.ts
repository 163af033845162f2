import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, relativePath, ROOT } from '../../core/files/paths';
import { Refusal } from '../../core/refusal';
import { gitRootOf } from '../disk/project-folder';
import { pathWithin } from '../disk/real-path';
import { firstLine, GitInstallation } from './installation';
import { SILENCE_LIMIT_S } from './process';

/** The words differ from one command, and one release, to the next. */
const ABSENT_OBJECT = /promisor remote|transport '.*' not allowed|unable to read|bad (tree|file)/;
const IS_PARTIAL = ['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$'];

/** Git, for one journal's root. A repository's config can run commands, so it runs only while `isAllowed` says so. */
export class Git {
  constructor(
    readonly root: string,
    private readonly isAllowed: () => boolean = () => true,
    private readonly installation = new GitInstallation(),
  ) {}

  /** The folder that no program is taken from: the repository that holds the root, or else the root. */
  get project(): string {
    return gitRootOf(this.root) ?? this.root;
  }

  /** Where to ask about a file, which is the root or a repository nested in it, and the file's path from there. */
  repositoryAndFile(path: string): { folder: string; file: string } {
    let folder = folderOf(path);
    while (folder !== ROOT && !isRepository(this.root, folder)) folder = folderOf(folder);
    return { folder, file: relativePath(folder, path) };
  }

  async text(folder: string, args: readonly string[], signal?: AbortSignal): Promise<string | undefined> {
    return (await this.bytes(folder, args, signal))?.toString();
  }

  /** Undefined if git has no answer. Unless the answer simply does not exist, the reader is told why. */
  async bytes(folder: string, args: readonly string[], signal?: AbortSignal): Promise<Buffer | undefined> {
    const cwd = join(this.root, folder);
    const top = this.isAllowed() && !signal?.aborted && existsSync(cwd) && gitRootOf(cwd);
    if (!top) return undefined;
    const ending = await this.installation.run(this.project, cwd, args, signal);
    if (ending?.how === 'succeeded') return ending.output;
    if (ending?.how === 'timed out') {
      this.installation.report(
        new Refusal('Some history is left out, because git gave no answer for {0} s.', SILENCE_LIMIT_S),
      );
    }
    const problem = ending?.how === 'failed' && (await this.problemBehind(ending.complaint, top));
    if (problem) this.installation.report(problem);
    return undefined;
  }

  private async problemBehind(complaint: string, top: string): Promise<Refusal | undefined> {
    if (complaint === '' || complaint.includes('not a git repository (or any')) return undefined;
    if (
      ABSENT_OBJECT.test(complaint) &&
      (await this.installation.run(this.project, top, IS_PARTIAL))?.how === 'succeeded'
    ) {
      return new Refusal(
        'Some history is left out, because this partial clone has not downloaded it, and Peruse never lets git fetch.',
      );
    }
    if (/dubious ownership|unsafe repository/.test(complaint)) {
      return new Refusal(
        'History is left out, because {0} belongs to another user. If you trust it, add it to git’s setting safe.directory.',
        top,
      );
    }
    // A question about an absent commit or file fails too, but then git does open the repository.
    const opening = await this.installation.run(this.project, top, ['rev-parse', '--git-dir']);
    if (opening?.how !== 'failed') return undefined;
    return new Refusal(
      'History is left out, because git cannot open {0}: {1}',
      top,
      firstLine(opening.complaint),
    );
  }
}

/** A link to a repository is none, as it may lead out of the project. */
export function isRepository(root: string, folder: string): boolean {
  return existsSync(join(root, folder, '.git')) && pathWithin(root, join(root, folder)) === folder;
}
