import { Refusal } from '../refusal';

/** A server with OpenAI's chat API. */
export interface Endpoint {
  /** From `endpointUrl`. */
  readonly url: string;
  /** From `endpointKey`. Empty for a server that needs none. */
  readonly key: string;
}

/** The one spelling of a base address, to which its key and the reader's consent are bound. */
export function endpointUrl(typed: string): string {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new Refusal('The tutor’s address must be a URL that starts with http:// or https://.');
  if (url.username || url.password || url.search || url.hash)
    throw new Refusal('The tutor’s address cannot hold a user name, a password, “?” or “#”.');
  return url.origin + url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
}

/** A header with any other character fails with an error that repeats it. */
export function endpointKey(typed: string): string {
  if (/[^!-~]/.test(typed.trim()))
    throw new Refusal('An API key holds only ASCII characters, and no spaces.');
  return typed.trim();
}

/** Whether what is sent there crosses a network in the clear. */
export function isExposed(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
