import { build } from 'esbuild';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bundles } from '../../../scripts/build/bundles';
import { Refusal } from '../../../src/core/refusal';
import { endpointKey, endpointUrl, isExposed } from '../../../src/core/tutor/endpoint';
import { LIMITS } from '../../../src/core/tutor/limits';
import { CONNECTION_TEST } from '../../../src/core/tutor/prompts';
import { ANALOGY_REPLY } from '../../../src/core/tutor/replies';
import type { Model } from '../../../src/study/ports/model';
import { request } from '../../../src/study/tutor/request';
import { analogy } from './replies';
import type { Reply } from './server';
import { chatServer, models, NEVER } from './tutored';

const KEY = 'not-a-real-key';

async function start(replies: Reply[], { key = KEY, signal = NEVER } = {}) {
  const server = await chatServer();
  server.will(...replies);
  const model = models.timed(models.at({ url: server.url, key }, 'tiny-7b'), LIMITS.silenceSeconds);
  return { server, ask: () => request(model, CONNECTION_TEST, ANALOGY_REPLY, 'en', signal) };
}

describe('a request to an endpoint', () => {
  it('is bounded, offers no tools, and carries the key but nothing from OPENAI_ variables', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'leaked');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-token: leaked');
    const { server, ask } = await start([{ reasoning: analogy('Draft.'), text: analogy('Final.') }]);
    expect(await ask()).toEqual({ analogy: 'Final.' });
    const { body, headers } = server.requests[0]!;
    expect(body).toEqual({
      model: 'tiny-7b',
      messages: CONNECTION_TEST,
      stream: true,
      max_tokens: LIMITS.outputTokens,
    });
    expect(headers.authorization).toBe(`Bearer ${KEY}`);
    expect(JSON.stringify(headers)).not.toMatch(/leaked|stainless/i);
  });

  it('has no authorization without a key, and says so if one is needed', async () => {
    const { server, ask } = await start([{ status: 401 }], { key: '' });
    await expect(ask()).rejects.toThrow('needs an API key');
    expect(server.requests[0]!.headers.authorization).toBeUndefined();
  });

  it('switches to the newer name for the token limit if the server asks for it', async () => {
    const { server, ask } = await start([
      { status: 400, message: "Use 'max_completion_tokens' instead." },
      analogy(),
    ]);
    await ask();
    expect(server.requests[1]!.body).toMatchObject({ max_completion_tokens: LIMITS.outputTokens });
    expect(server.requests[1]!.body).not.toHaveProperty('max_tokens');
  });

  it.each<[string, Reply]>([
    ['did not accept the API key', { status: 401, message: `Bad key ${KEY}` }],
    ['turned the request down: 403 Banned …', { status: 403, message: `Banned ${KEY}` }],
    ['has no model named tiny-7b', { status: 404 }],
    ['is limiting requests', { status: 429 }],
    ['had a server error: 503 Loading', { status: 503, message: 'Loading' }],
    ['redirects elsewhere', { status: 307, location: '/elsewhere' }],
    ['was cut off', { text: '{"analogy": "A c', end: 'cut' }],
    ['reached the limit', { text: '{"analogy": "A c', end: 'length' }],
    ['reached the limit', { text: 'x'.repeat(LIMITS.replyCharacters + 1), end: 'stall' }],
  ])('ends in “%s”, with no retry and no key in the message', async (message, reply) => {
    const { server, ask } = await start([reply, analogy()]);
    const error = await ask().catch((caught: unknown) => caught);
    expect(error).toBeInstanceOf(Refusal);
    expect(String(error)).toContain(message);
    expect(String(error)).not.toContain(KEY);
    expect(server.requests).toHaveLength(1);
    await expect.poll(() => server.requests[0]!.isClosed).toBe(true);
  });

  it('names the address that it could not reach', async () => {
    const { server, ask } = await start([]);
    server.hangUp();
    await expect(ask()).rejects.toThrow(`could not reach ${server.url}`);
  });

  it('is repaired once, without the model’s reasoning, and then given up', async () => {
    const { server, ask } = await start(['<think>Secret.</think>Well done!', analogy('Mended.')]);
    expect(await ask()).toEqual({ analogy: 'Mended.' });
    expect(server.requests[1]!.body.messages.slice(1)).toEqual([
      { role: 'assistant', content: 'Well done!' },
      { role: 'user', content: expect.stringContaining('no complete JSON') },
    ]);
    server.will('Well done!', '{"analogy": ""}', analogy());
    await expect(ask()).rejects.toThrow('twice sent a reply that Peruse cannot read');
    expect(server.requests).toHaveLength(4);
  });

  it('hangs up when it is cancelled', async () => {
    const cancellation = new AbortController();
    const { server, ask } = await start([{ text: '', end: 'stall' }], { signal: cancellation.signal });
    const outcome = expect(ask()).rejects.toMatchObject({ name: 'AbortError' });
    await expect.poll(() => server.requests.length).toBe(1);
    cancellation.abort();
    await outcome;
    await expect.poll(() => server.requests[0]!.isClosed).toBe(true);
  });
});

describe('a model that ignores cancellation', () => {
  const pausing = (seconds: number): Model => ({
    name: 'm',
    async *stream() {
      for (;;) yield await new Promise<string>((resolve) => setTimeout(resolve, seconds * 1000, ''));
    },
  });

  it.each([
    [11, 'm sent nothing for 10 s.'],
    [9, 'm had not finished after 50 s.'],
  ])('and gives a sign of life every %i s ends in “%s”', async (seconds, message) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const asked = request(models.timed(pausing(seconds), 10), CONNECTION_TEST, ANALOGY_REPLY, 'en', NEVER);
    await Promise.all([expect(asked).rejects.toThrow(message), vi.advanceTimersByTimeAsync(50_000)]);
  });
});

describe('an address', () => {
  it('has one spelling', () => {
    for (const typed of [' HTTPS://Models.Example:443/v1/ ', 'https://models.example/v1/chat/completions'])
      expect(endpointUrl(typed)).toBe('https://models.example/v1');
  });

  it.each([
    '',
    'models.example:8080',
    'file:///v1',
    'https://me:pw@models.example',
    'https://models.example?key=1',
  ])('is refused if it is “%s”', (typed) => expect(() => endpointUrl(typed)).toThrow(Refusal));

  it('is exposed only if it is unencrypted and on another machine', () => {
    const urls = [
      'http://models.example',
      'http://localhost.example',
      'http://[::1]:1',
      'https://models.example',
    ];
    expect(urls.map(isExposed)).toEqual([true, true, false, false]);
  });

  it('takes a pasted key without its line break, but none that a header cannot hold', () => {
    expect(endpointKey(' abc\n')).toBe('abc');
    expect(() => endpointKey('ａｂｃ')).toThrow('only ASCII');
  });
});

it('bundles the client library apart from the extension and the command', async () => {
  const built = await Promise.all(
    bundles('out', 'debug')
      .filter(({ platform }) => platform === 'node')
      .map((options) => build({ ...options, sourcemap: false, write: false, metafile: true })),
  );
  const holders = built
    .flatMap(({ metafile }) => Object.entries(metafile.outputs))
    .filter(([, { inputs }]) => Object.keys(inputs).some((path) => path.includes('node_modules/openai/')));
  expect(holders.map(([path]) => path)).toEqual(['out/openai.js']);
});
