import { Refusal } from '../../core/refusal';
import { LIMITS } from '../../core/tutor/limits';
import type { Model } from '../../study/ports/model';

/** It does not wait for the model to notice that it was stopped: a provider need not honour a cancellation. */
export function timed(model: Model, silenceSeconds: number): Model {
  const { name } = model;
  return {
    name,
    async reply(messages, cancellation) {
      cancellation.throwIfAborted();
      const stop = new AbortController();
      const cancel = (): void => stop.abort(cancellation.reason);
      const stopped = new Promise<never>((_, reject) => {
        stop.signal.addEventListener('abort', () => reject(stop.signal.reason as Error));
      });
      const silence = setTimeout(
        () => stop.abort(new Refusal('{0} sent nothing for {1} s.', name, silenceSeconds)),
        silenceSeconds * 1000,
      );
      let total = 0;
      const heard = (size: number): void => {
        if (stop.signal.aborted) return;
        silence.refresh();
        total += size;
        if (total > LIMITS.replyBytes)
          stop.abort(new Refusal('{0} reached the limit on a reply’s length before it had finished.', name));
      };
      cancellation.addEventListener('abort', cancel);
      try {
        return await Promise.race([stopped, model.reply(messages, stop.signal, heard)]);
      } finally {
        clearTimeout(silence);
        cancellation.removeEventListener('abort', cancel);
        stop.abort();
      }
    },
  };
}
