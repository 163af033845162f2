/** `prefix:hash`. Spacing, the style of quotes and trailing commas do not count, so a formatter changes no key. */
export function keyOf(prefix: string, identity: readonly string[]): string {
  const text = identity
    .join('\0')
    .replace(/[\s;]+/g, '')
    .replaceAll("'", '"')
    .replace(/,(?=[)\]}])/g, '');
  return `${prefix}:${hashOf(text).toString(36)}`;
}

/** 32-bit FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
