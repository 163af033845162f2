import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Message } from '../../../src/core/tutor/build-messages';
import { sendJson } from './server';
import { models } from './tutored';

interface Chat {
  model: string;
  messages: Message[];
  truncate?: boolean;
  shift?: boolean;
  options?: { num_ctx?: number };
}

/** Ollama's handling of the context: 4,096 tokens unless asked, and what overflows is dropped unless forbidden. */
async function ollama({ longest = 131_072, thinking = 0, loaded = 0, charactersPerToken = 4 } = {}) {
  const contexts: number[] = [];
  const server = createServer(async (request, response) => {
    if (request.url === '/api/ps')
      return sendJson(response, 200, {
        models: loaded ? [{ name: 'm:latest', context_length: loaded }] : [],
      });
    const { model, messages, truncate = true, shift = true, options } = (await json(request)) as Chat;
    if (model !== 'm') return sendJson(response, 404, { error: `model '${model}' not found` });
    if (request.url === '/api/show') {
      return sendJson(response, 200, {
        model_info: { 'general.architecture': 'qwen3', 'qwen3.context_length': longest },
        capabilities: thinking ? ['completion', 'thinking'] : ['completion'],
      });
    }
    const context = Math.min(options?.num_ctx ?? 4_096, longest);
    contexts.push(context);
    const prompt = messages.map(({ content }) => content).join('').length / charactersPerToken;
    if (prompt > context && !truncate)
      return sendJson(response, 400, { error: 'the input length exceeds the context length' });
    const fits = prompt + thinking <= context;
    const lines = [
      { message: { content: '', thinking: 'Hm.' }, done: false },
      ...(fits || shift ? [{ message: { content: fits ? 'Sound advice.' : 'Nonsense.' }, done: false }] : []),
      { message: { content: '' }, done: true, done_reason: fits || shift ? 'stop' : 'length' },
    ];
    response.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const ask = (characters: number, name = 'm') =>
    models
      .at({ url, key: '' }, name)
      .reply([{ role: 'user', content: 'x'.repeat(characters) }], new AbortController().signal);
  return { ask, contexts };
}

describe('Ollama with its default settings', () => {
  it.each([
    ['a short prompt in the usual context', {}, 2_000, [4_096]],
    ['a prompt beyond the usual context', {}, 17_200, [8_192]],
    [
      'a prompt that is denser than was estimated',
      { charactersPerToken: 1 },
      17_200,
      [8_192, 16_384, 32_768],
    ],
    ['a model that thinks', { thinking: 6_000 }, 17_200, [16_384]],
    ['a model that thinks for very long', { thinking: 20_000 }, 17_200, [16_384, 32_768]],
    ['a model that is loaded with a larger context', { loaded: 100_000 }, 2_000, [100_000]],
    ['a model whose longest context is just enough', { longest: 5_000 }, 17_200, [5_000]],
  ])('loses nothing of %s', async (_, model, characters, expected) => {
    const { ask, contexts } = await ollama(model);
    expect(await ask(characters)).toBe('Sound advice.');
    expect(contexts).toEqual(expected);
  });

  it.each([
    ['more than m can read', { longest: 4_096 }, [4_096]],
    ['reached the limit', { thinking: Infinity }, [16_384, 32_768, 65_536]],
  ])('gives no advice but “%s” if no context is enough', async (message, model, expected) => {
    const { ask, contexts } = await ollama(model);
    await expect(ask(17_200)).rejects.toThrow(message);
    expect(contexts).toEqual(expected);
  });

  it('says that a model is missing', async () => {
    const { ask } = await ollama();
    await expect(ask(10, 'other')).rejects.toThrow('has no model named other');
  });
});
