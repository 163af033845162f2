const MASK = '********';
/** Anything shorter, such as the last line of a key, would also match harmless code. */
const SHORTEST = 8;

/** The text without the secrets. One that spans lines is masked line by line, so that no line's number changes. */
export function masked(text: string, secrets: readonly string[]): string {
  return secrets
    .flatMap((secret) => secret.split('\n').map((line) => line.trim()))
    .filter((line) => line.length >= SHORTEST)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, line) => rest.replaceAll(line, MASK), text);
}
