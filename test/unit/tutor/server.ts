import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Message } from '../../../src/core/tutor/build-messages';

export type Reply =
  | string
  | { status: number; message?: string; location?: string }
  /** Answers in a way of its own. */
  | ((response: ServerResponse) => unknown)
  | { text: string; reasoning?: string; end?: 'stop' | 'length' | 'cut' | 'stall' };

export interface Received {
  headers: IncomingHttpHeaders;
  body: { model: string; messages: Message[] } & Record<string, unknown>;
  /** Whether the connection has ended. */
  isClosed: boolean;
}

/** OpenAI's chat API on a free loopback port. It streams the replies that it is given, in turn. */
export class ChatServer {
  readonly requests: Received[] = [];
  private replies: Reply[] = [];
  private readonly server = createServer(async (request, response) => {
    if (request.url === '/v1/models') return sendJson(response, 200, { data: [{ id: 'tiny-7b' }] });
    if (request.url !== '/v1/chat/completions') return sendJson(response, 404, {});
    const received = { headers: request.headers, body: await json(request), isClosed: false } as Received;
    this.requests.push(received);
    response.on('close', () => (received.isClosed = true));
    answer(response, this.replies.shift() ?? { status: 418, message: 'The test expected no request.' });
  });
  url = '';

  static async start(): Promise<ChatServer> {
    const started = new ChatServer();
    await once(started.server.listen(0, '127.0.0.1'), 'listening');
    started.url = `http://127.0.0.1:${(started.server.address() as AddressInfo).port}/v1`;
    return started;
  }

  will(...replies: Reply[]): void {
    this.replies = replies;
  }

  /** The project's part of the latest request. */
  get data() {
    return JSON.parse(this.requests.at(-1)!.body.messages[1]!.content);
  }

  /** From now on it accepts each connection and drops it. The port stays this server's own. */
  hangUp(): void {
    this.server.closeAllConnections();
    this.server.on('connection', (socket) => socket.destroy());
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export function answer(response: ServerResponse, reply: Reply): void {
  if (typeof reply === 'string') return answer(response, { text: reply });
  if (typeof reply === 'function') return void reply(response);
  if ('status' in reply) {
    if (reply.location) response.setHeader('location', reply.location);
    return sendJson(response, reply.status, { error: { message: reply.message ?? 'No.' } });
  }
  const { text, reasoning, end = 'stop' } = reply;
  const send = (delta: object, finish: string | null = null, sent?: () => void) =>
    response.write(`data: ${JSON.stringify({ choices: [{ delta, finish_reason: finish }] })}\n\n`, sent);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send({ role: 'assistant', content: null, reasoning_content: reasoning });
  for (const content of text.match(/[^]{1,64}/g) ?? []) send({ content });
  if (end === 'cut') send({}, null, () => response.destroy());
  else if (end !== 'stall') {
    send({}, end);
    response.end('data: {"choices":[],"usage":{}}\n\ndata: [DONE]\n\n');
  }
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
