import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';

/** A machine that is off or behind a firewall answers nothing, and is not worth a model's timeout. */
const CONNECTING_MS = 10_000;

/** The connection ended in the middle of a response. */
export class ResponseCutOff extends Error {}

/**
 * A `fetch` that sends only these headers, follows no redirect, waits as long as it must, and tells `onData` of every
 * byte. Node's own gives up after 300 s, and the editor discards the dispatcher that would lift that limit.
 * The editor applies its proxy and certificates to `node:http` too.
 */
export function fetchWithoutTimeout(
  headers: Record<string, string>,
  onData: (size: number) => void,
): typeof fetch {
  return async (input, { method, body, signal } = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method,
      // A kept connection may be closed by the server just as it is used again.
      headers: { ...headers, connection: 'close' },
      signal: signal ?? undefined,
    });
    request.once('socket', (socket) => {
      if (!socket.connecting) return;
      socket.setTimeout(CONNECTING_MS, () => {
        if (socket.connecting) request.destroy(new Error('connect ETIMEDOUT'));
      });
    });
    // A later error also ends the response, and is reported from there.
    request.on('error', () => undefined);
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    onData(0);
    const chunks: Buffer[] = [];
    try {
      for await (const chunk of response as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        onData(chunk.length);
      }
    } catch {
      throw new ResponseCutOff();
    }
    return new Response(chunks.length > 0 ? Buffer.concat(chunks) : null, { status: response.statusCode });
  };
}
