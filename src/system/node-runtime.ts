import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { orUndefined } from '../core/or-undefined';
import type { Runtime } from '../study/ports/runtime';

/** Ids leave out the letters that are mistaken for digits. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 8;

const SEARCH_LIMIT_MS = 500;

export const nodeRuntime: Runtime = {
  now() {
    const epochMs = Date.now();
    return { epochMs, offsetMinutes: -new Date(epochMs).getTimezoneOffset() };
  },
  newId: () => Array.from(randomBytes(ID_LENGTH), (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join(''),
  hash: (text) => createHash('sha256').update(text).digest('hex'),
  search(pattern, text) {
    const search = (): unknown =>
      runInNewContext(
        'text.search(new RegExp(pattern, "m"))',
        { pattern, text },
        { timeout: SEARCH_LIMIT_MS },
      );
    const offset = orUndefined(search);
    return typeof offset === 'number' && offset >= 0 ? offset : undefined;
  },
  yieldToEventLoop: () => setImmediate(),
};
