import { messageOf } from '../../core/refusal';

export const SILENCE_LIMIT_S = 20;

const CONFIG = [
  'core.quotepath=false',
  // Otherwise a diff rewrites the index, and its lock could fail the reader's own rebase.
  'diff.autoRefreshIndex=false',
  // Older gits have no option that turns these off.
  'diff.relative=false',
  'log.follow=false',
];

const ENVIRONMENT = {
  GIT_NO_LAZY_FETCH: '1',
  // A git that predates the variable above is left with no transport, whatever its settings allow.
  GIT_ALLOW_PROTOCOL: 'none',
  // Git's errors are told apart by their English words.
  LC_ALL: 'C',
};

/** These variables say how git is installed. Its other variables, as a hook sets them, lead it to another repository. */
const INSTALLATION =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM|EXEC_PATH)$/i;

export type GitResult =
  | { readonly outcome: 'succeeded'; readonly output: Buffer }
  | { readonly outcome: 'failed'; readonly stderr: string }
  | { readonly outcome: 'timed out' | 'cancelled' };

/** Runs git once, in such a way that it can neither fetch nor write. */
export async function runGit(
  executable: string,
  folder: string,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<GitResult> {
  const { simpleGit } = await import('simple-git');
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_/i.test(name) || INSTALLATION.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...ENVIRONMENT };
  const seen: { result?: GitResult } = {};
  try {
    await simpleGit({
      baseDir: folder,
      binary: executable,
      // Its check refuses `Program Files (x86)` and a Chinese user's home. No shell sees the path.
      unsafe: { allowUnsafeCustomBinary: true },
      config: CONFIG,
      allowConfig: CONFIG.map((setting) => setting.slice(0, setting.indexOf('='))),
      allowEnvironment: Object.keys(env),
      timeout: { block: SILENCE_LIMIT_S * 1000 },
      // By default it stops reading 50 ms after git exits, which in a busy process cuts the output short.
      completion: { onExit: false },
      ...(signal && { abort: signal }),
      // Only here does simple-git show the exit status, and the output as bytes.
      errors(error, { exitCode, stdOut, stdErr }) {
        if (error instanceof Error && 'plugin' in error)
          seen.result = { outcome: error.plugin === 'timeout' ? 'timed out' : 'cancelled' };
        else if (exitCode === 0) seen.result = { outcome: 'succeeded', output: Buffer.concat(stdOut) };
        else seen.result = { outcome: 'failed', stderr: Buffer.concat(stdErr).toString() };
        return undefined;
      },
    })
      .env(env)
      .raw([...args]);
  } catch (error) {
    return { outcome: 'failed', stderr: messageOf(error) };
  }
  return seen.result ?? { outcome: 'cancelled' };
}
