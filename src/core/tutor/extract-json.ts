import { orUndefined } from '../or-undefined';

const REASONING_TAG = 'think|thinking|reasoning';
/** A tag just after a backtick is being talked about. */
const BLOCK = new RegExp(`(?<!\`)<(${REASONING_TAG})>[^]*?(?:</\\1>|$)`, 'gi');
/** Some chat templates open the block in the prompt, so the reply has only its end. */
const UP_TO_CLOSING = new RegExp(`^[^]*(?<!\`)</(?:${REASONING_TAG})>`, 'i');

export function withoutReasoning(text: string): string {
  return text.replace(BLOCK, '').replace(UP_TO_CLOSING, '').trim();
}

/**
 * The JSON objects in a reply, whatever prose or fences surround them, and never a draft from within its
 * reasoning. A tag inside a string is left alone: the code under study may well mention one.
 */
export function objectsIn(reply: string): unknown[] {
  const tokens = new RegExp(`"(?:[^"\\\\\\n]|\\\\.)*"|[{}]|</?(?:${REASONING_TAG})>`, 'gi');
  let objects: unknown[] = [];
  let depth = 0;
  let start = 0;
  for (let token = tokens.exec(reply); token; token = tokens.exec(reply)) {
    const { 0: text, index } = token;
    if (text === '{') {
      if (depth++ === 0) start = index;
    } else if (text === '}') {
      if (depth > 0 && --depth === 0)
        objects.push(orUndefined((): unknown => JSON.parse(reply.slice(start, index + 1))));
    } else if (text.startsWith('</')) {
      objects = [];
      depth = 0;
    } else if (text.startsWith('<')) {
      const closing = new RegExp(`</${text.slice(1)}`, 'i').exec(reply.slice(index));
      if (!closing) break;
      tokens.lastIndex = index + closing.index + closing[0].length;
    } else if (depth === 0) {
      // A quotation mark in prose opens no string.
      tokens.lastIndex = index + 1;
    }
  }
  return objects.filter((object) => object !== undefined);
}
