import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { addressOf } from '../../core/doubts/permalink';
import type { Remote } from '../../study/ports/history';
import type { Git } from './git-client';
import { findExecutables } from './find-executables';

const SSH_LIMIT_MS = 5000;

/** The remotes of the repository at `folder`, `upstream` and `origin` first. No host is contacted. */
export async function remotesOf(git: Git, folder: string): Promise<Remote[]> {
  // The first has the addresses as `url.insteadOf` rewrites them, and the second as they were written.
  const rewritten = (await git.text(folder, ['remote', '--verbose'])) ?? '';
  const written = (await git.text(folder, ['config', '--get-regexp', '^remote\\..*\\.url$'])) ?? '';
  const pairs = [
    ...rewritten.matchAll(/^(\S+)\t(.+) \((?:fetch|push)\)/gm),
    ...written.matchAll(/^remote\.(\S+)\.url (.+)$/gm),
  ];
  const remotes: Remote[] = [];
  for (const [, name = '', url = ''] of pairs) {
    if (remotes.some((known) => known.name === name && known.url === url)) continue;
    remotes.push({ name, url, sshHost: await sshHostOf(git, folder, url) });
  }
  const rank = ({ name }: Remote): number => ['origin', 'upstream'].indexOf(name);
  return remotes.sort((a, b) => rank(b) - rank(a));
}

/** `ssh -G` prints its settings for a host without connecting. Canonical names are off, as they would ask DNS. */
async function sshHostOf(git: Git, folder: string, url: string): Promise<string | undefined> {
  const address = addressOf(url);
  const [ssh] = address?.protocol.includes('ssh') ? findExecutables('ssh', git.project) : [];
  if (!address || !ssh) return undefined;
  const options = ['-G', '-o', 'CanonicalizeHostname=no', ...(await configOption(git, folder))];
  const running = promisify(execFile)(ssh, [...options, '--', address.hostname], {
    timeout: SSH_LIMIT_MS,
    windowsHide: true,
  });
  const printed = await running.catch(() => undefined);
  return printed && /^hostname (\S+)/m.exec(printed.stdout)?.[1];
}

/** Git may be told to give ssh another file of settings than the usual one. */
async function configOption(git: Git, folder: string): Promise<string[]> {
  const command =
    process.env.GIT_SSH_COMMAND ?? (await git.text(folder, ['config', '--get', 'core.sshCommand']));
  const file = /\s-F\s*("[^"]+"|'[^']+'|\S+)/.exec(command ?? '')?.[1]?.replace(/^["']|["']$/g, '');
  if (!file) return [];
  return ['-F', file.startsWith('~/') ? join(homedir(), file.slice(1)) : resolve(git.root, folder, file)];
}
