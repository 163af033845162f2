import { APIError, type OpenAI } from 'openai';
import { Stream } from 'openai/streaming';
import * as z from 'zod';

export interface Completion {
  /** The reply, without any reasoning that the server sent separately. */
  readonly text: string;
  /** The server's reason, such as `stop` or `length`. Undefined if the reply broke off. */
  readonly end: string | undefined;
}

/** Some servers send reasoning as a part of the content, and such a part has no `text`. */
const content = z.union([
  z.string(),
  z.pipe(
    z.array(z.object({ text: z.optional(z.string()) })),
    z.transform((parts) => parts.map(({ text }) => text ?? '').join('')),
  ),
]);
const message = z.nullish(z.object({ content: z.nullish(content) }));

/** Compatible servers leave out fields that OpenAI's types promise. */
const CHUNK = z.object({
  choices: z.nullish(z.array(z.object({ delta: message, message, finish_reason: z.nullish(z.string()) }))),
  error: z.nullish(z.unknown()),
});

/**
 * Reads a stream of events or one whole reply, by its look: not every server streams when asked to, or labels
 * what it sends. Undefined if it is neither.
 */
export async function parseCompletion(body: string, client: OpenAI): Promise<Completion | undefined> {
  const isWhole = body.trimStart().startsWith('{');
  if (!isWhole && !/^(data)?:/m.test(body)) return undefined;
  const chunks = isWhole
    ? [JSON.parse(body)]
    : Stream.fromSSEResponse(new Response(`${body}\n\n`), new AbortController(), client);
  let text = '';
  let end = isWhole || /^data: ?\[DONE]/m.test(body) ? 'stop' : undefined;
  for await (const chunk of chunks) {
    const { choices, error } = CHUNK.safeParse(chunk).data ?? {};
    if (error) throw new APIError(undefined, error, undefined, undefined);
    if (isWhole && !choices) return undefined;
    const [choice] = choices ?? [];
    text += (choice?.delta ?? choice?.message)?.content ?? '';
    if (choice?.finish_reason) end = choice.finish_reason;
  }
  return { text, end };
}
