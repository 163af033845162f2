import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Runtime } from '../study/ports/runtime';

/** Ids leave out the letters that are mistaken for digits. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 8;

export const nodeRuntime: Runtime = {
  now() {
    const epochMs = Date.now();
    return { epochMs, offsetMinutes: -new Date(epochMs).getTimezoneOffset() };
  },
  newId: () => Array.from(randomBytes(ID_LENGTH), (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join(''),
  hash: (text) => createHash('sha256').update(text).digest('hex'),
  yieldToEventLoop: () => setImmediate(),
};
