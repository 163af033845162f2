import { createHash, randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Runtime } from '../study/ports/runtime';

/** How long work may go on before others get a turn. */
const SLICE_MS = 8;
/** Without the letters that are mistaken for digits. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 8;

let lastTurn = 0;
/** All who wait come back together and share one slice, however many they are. */
let turn: Promise<void> | undefined;

export const nodeRuntime: Runtime = {
  now() {
    const epochMs = Date.now();
    return { epochMs, offsetMinutes: -new Date(epochMs).getTimezoneOffset() };
  },
  newId: () => Array.from(randomBytes(ID_LENGTH), (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join(''),
  hash: (text) => createHash('sha256').update(text).digest('hex'),
  async breathe() {
    if (performance.now() - lastTurn < SLICE_MS) return;
    await (turn ??= nextTurn().then(() => {
      turn = undefined;
      lastTurn = performance.now();
    }));
  },
};
