import type { LineRange } from '../text/range';

/** A repository's pages on a git host. */
export interface WebRepository {
  /** With no credentials. */
  readonly url: string;
  readonly style: 'github' | 'gitlab' | 'gitee';
}

/** Undefined for a local path, and for a host whose name does not tell how its links are built. */
export function webRepositoryOf(remote: string): WebRepository | undefined {
  const scp = /^(?:[^@/\s]+@)?([^:/\s]{2,}):(?!\/\/)(.+)$/.exec(remote.trim());
  const address = scp ? `ssh://${scp[1] ?? ''}/${scp[2] ?? ''}` : remote.trim();
  if (!URL.canParse(address)) return undefined;
  const { protocol, host, hostname, pathname } = new URL(address);
  const style = (['github', 'gitlab', 'gitee'] as const).find((name) =>
    hostname.toLowerCase().includes(name),
  );
  const path = pathname.replace(/^\/+|(\.git)?\/*$/g, '');
  if (!style || path === '') return undefined;
  // An SSH port, SSH subdomain or per-account alias such as `github.com-work` is not the web's host.
  const site = hostname.replace(/^(alt)?ssh\./, '').replace(/(\.com)-[\w-]+$/, '$1');
  return {
    url: protocol.startsWith('http') ? `${protocol}//${host}/${path}` : `https://${site}/${path}`,
    style,
  };
}

/** `path` is from the top of the repository. */
export function permalink(
  { url, style }: WebRepository,
  commit: string,
  path: string,
  { start, end }: LineRange,
): string {
  const file = path
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');
  // GitHub renders Markdown, with no lines to point at, unless told not to.
  const plain = style !== 'gitee' && /\.(md|markdown|rst)$/i.test(path) ? '?plain=1' : '';
  const lines = start === end ? `L${start}` : `L${start}-${style === 'github' ? 'L' : ''}${end}`;
  return `${url}${style === 'gitlab' ? '/-' : ''}/blob/${commit}/${file}${plain}#${lines}`;
}
