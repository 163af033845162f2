const VERBS = ['load', 'check', 'merge', 'route', 'flush', 'parse', 'retry'];
const NOUNS = [
  'reply',
  'tools',
  'memory',
  'state',
  'event',
  'prompt',
  'stream',
  'context',
  'plan',
  'hooks',
  'usage',
];

/** Python of exactly this many lines, none of them blank and no two alike, in functions of uneven lengths. */
export function pythonOf(lines: number, name = 'agent'): string {
  const text: string[] = [];
  for (let index = 0; text.length < lines; index++) {
    text.push(`def ${VERBS[index % VERBS.length]}_${NOUNS[index % NOUNS.length]}_${index}(${name}):`);
    const wanted = 6 + ((index * index * 7 + name.length * 5) % 61);
    const left = lines - text.length;
    for (let count = left - wanted < 2 ? left : wanted; count > 0; count--)
      text.push(`    ${name}.step_${text.length} = ${name}.apply(${text.length * 7})`);
  }
  return `${text.join('\n')}\n`;
}

/** A function of this many lines, whose body starts with the statements given. */
export function def(name: string, lines: number, ...statements: string[]): string {
  const filler = Array.from(
    { length: lines - 1 - statements.length },
    (_, index) => `${name}_${index} = ${index}`,
  );
  return [`def ${name}():`, ...[...statements, ...filler].map((line) => `    ${line}`), ''].join('\n');
}
