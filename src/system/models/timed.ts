import { Refusal } from '../../core/refusal';
import { LIMITS } from '../../core/tutor/limits';
import type { Model } from '../../study/ports/model';

/** It does not wait for the model to notice that it was stopped: a provider need not honour a cancellation. */
export function timed(model: Model, silenceSeconds: number): Model {
  const { name } = model;
  const replySeconds = silenceSeconds * LIMITS.silencesPerReply;
  return {
    name,
    async *stream(messages, cancellation) {
      cancellation.throwIfAborted();
      const stop = new AbortController();
      const cancel = (): void => stop.abort(cancellation.reason);
      const stopped = new Promise<never>((_, reject) => {
        stop.signal.addEventListener('abort', () => reject(stop.signal.reason as Error));
      });
      const stopAfter = (seconds: number, refusal: Refusal): NodeJS.Timeout =>
        setTimeout(() => stop.abort(refusal), seconds * 1000);
      const silence = stopAfter(
        silenceSeconds,
        new Refusal('{0} sent nothing for {1} s.', name, silenceSeconds),
      );
      const deadline = stopAfter(
        replySeconds,
        new Refusal('{0} had not finished after {1} s.', name, replySeconds),
      );
      cancellation.addEventListener('abort', cancel);
      stopped.catch(() => undefined);
      try {
        const pieces = model.stream(messages, stop.signal)[Symbol.asyncIterator]();
        for (;;) {
          const next = await Promise.race([stopped, pieces.next()]);
          if (next.done) return;
          silence.refresh();
          yield next.value;
        }
      } finally {
        clearTimeout(silence);
        clearTimeout(deadline);
        cancellation.removeEventListener('abort', cancel);
        stop.abort();
      }
    },
  };
}
