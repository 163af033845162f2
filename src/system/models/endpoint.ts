import * as z from '../../core/schema';
import { messageOf, Refusal } from '../../core/refusal';
import { oneLine, withoutControls } from '../../core/text/spans';
import type { Endpoint } from '../../core/tutor/endpoint';
import { clipped, LIMITS } from '../../core/tutor/limits';
import type { Message } from '../../core/tutor/prompts';
import type * as library from './openai';

export type Library = typeof library;

const LISTING_MS = 10_000;

/** One endpoint, through the `openai` client. */
export class EndpointClient {
  private readonly client: library.OpenAI;

  constructor(
    private readonly library: Library,
    private readonly endpoint: Endpoint,
  ) {
    const headers = {
      accept: 'application/json',
      'content-type': 'application/json',
      ...(endpoint.key ? { authorization: `Bearer ${endpoint.key}` } : {}),
    };
    this.client = new library.OpenAI({
      baseURL: endpoint.url,
      // The client insists on a key, but `headers` are all that is sent: its own would describe this machine
      // and pass on OPENAI_* variables. A redirect would take the code where the reader has not agreed to.
      apiKey: 'unused',
      fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'manual' }),
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  async *stream(model: string, messages: readonly Message[], signal: AbortSignal): AsyncIterable<string> {
    const chunks = await this.open(model, messages, signal).catch((error: unknown) => {
      throw this.refusalFor(error, model);
    });
    let isCutShort = false;
    try {
      for await (const chunk of chunks) {
        const choice = choiceIn(chunk);
        isCutShort ||= choice?.finish_reason === 'length';
        yield choice?.delta?.content ?? '';
      }
    } catch (error) {
      if (error instanceof this.library.APIError) throw this.refusalFor(error, model);
      throw new Refusal('The reply from {0} was cut off.', model);
    }
    if (isCutShort)
      throw new Refusal('{0} reached the limit on a reply’s length before it had finished.', model);
  }

  async names(signal: AbortSignal): Promise<string[]> {
    try {
      const { data } = await this.client.models.list({ signal, timeout: LISTING_MS });
      return z
        .array(z.object({ id: z.string() }))
        .parse(data)
        .map(({ id }) => id)
        .sort();
    } catch (error) {
      throw this.refusalFor(error, '');
    }
  }

  /** Ollama ignores `max_completion_tokens`, and OpenAI's reasoning models refuse the older `max_tokens`. */
  private async open(
    model: string,
    messages: readonly Message[],
    signal: AbortSignal,
  ): Promise<AsyncIterable<unknown>> {
    const { completions } = this.client.chat;
    const body = { model, messages: [...messages], stream: true as const };
    try {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only limit that some servers obey
      return await completions.create({ ...body, max_tokens: LIMITS.outputTokens }, { signal });
    } catch (error) {
      if (this.statusOf(error) !== 400 || !messageOf(error).includes('max_completion_tokens')) throw error;
      return completions.create({ ...body, max_completion_tokens: LIMITS.outputTokens }, { signal });
    }
  }

  private statusOf(error: unknown): number | undefined {
    return error instanceof this.library.APIError ? (error.status as number | undefined) : undefined;
  }

  private refusalFor(error: unknown, model: string): Refusal {
    const { url, key } = this.endpoint;
    const cause = oneLine(withoutControls(messageOf(rootCauseOf(error))));
    const detail = clipped(key ? cause.replaceAll(key, '…') : cause, 200);
    if (error instanceof this.library.APIConnectionError)
      return new Refusal('Peruse could not reach {0}: {1}', url, detail);
    const status = this.statusOf(error) ?? 0;
    if (status === 401) {
      return key
        ? new Refusal('{0} did not accept the API key (401).', url)
        : new Refusal('{0} needs an API key (401).', url);
    }
    if (status === 404 && model)
      return new Refusal('{0} has no model named {1}, or the address is wrong (404).', url, model);
    if (status === 429)
      return new Refusal('{0} is limiting requests, or your quota is used up (429). Try again later.', url);
    if (status >= 500) return new Refusal('{0} had a server error: {1}', url, detail);
    if (status >= 300 && status < 400)
      return new Refusal(
        '{0} redirects elsewhere, and Peruse sends only to the address that you chose.',
        url,
      );
    return new Refusal('{0} turned the request down: {1}', url, detail);
  }
}

interface Choice {
  readonly delta?: { readonly content?: string | null } | null;
  readonly finish_reason?: string | null;
}

/** Compatible servers leave out fields that OpenAI's types promise. `reasoning_content` is never read. */
function choiceIn(chunk: unknown): Choice | undefined {
  return (chunk as { choices?: Choice[] | null } | null)?.choices?.[0];
}

/** "Connection error" wraps "fetch failed", which wraps what happened at each address that was tried. */
function rootCauseOf(error: unknown): unknown {
  const inner: unknown =
    error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner ? rootCauseOf(inner) : error;
}
