import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

/** A comment that silences the linter does not make a key fit to send. */
const RULES = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'));

/** A string with a digit and no space, given to a name such as `API_KEY` or `dbPassword`, with or without a type. */
const NAMED =
  /(?:passw(?:or)?d|secret|token|(?:api|access|secret|private)[_-]?key)["']?\]?\s*(?::\s*\w+\s*)?(?::=|[:=])\s*(["'`])(?=[^\s"'`]*\d)([^\s"'`]{8,})\1/gi;

/** The keys, tokens and passwords in the text that can be told by their form or by their name. */
export async function secretsIn(text: string): Promise<string[]> {
  const { messages } = await lintSource({
    source: { content: text, filePath: 'text', contentType: 'text' },
    options: { config: { rules: RULES.map((rule) => ({ id: rule.meta.id, rule })) }, noPhysicFilePath: true },
  });
  return [
    // Each rule quotes its find in `data`, whereas a `range` can stop short of the secret's end.
    ...messages.flatMap(({ data }) => Object.values(data ?? {}).filter((value) => typeof value === 'string')),
    ...Array.from(text.matchAll(NAMED), (match) => match[2] ?? ''),
  ];
}
