import { splitAtBackticks } from '../text/display-text';
import type { Material } from './code-sent-to-model';

const NAME = /(?<![\w$])[A-Za-z_$][\w$]*/g;
/** Outside backticks, only what no sentence would hold: snake_case, camelCase, PascalCase or `call()`. */
const NAME_IN_PROSE = /(?<![\w$])(?:[A-Za-z_]\w*(?=\(\))|(?=\w*(?:_[A-Za-z]|[a-z]{2}[A-Z]))[A-Za-z_]\w*)/g;

/** Words of the languages, with which a question may suppose other code: "what if this returned `None`?" */
const COMMON = new Set(
  `None True False null nil undefined true false NaN self this if else elif for while try except catch finally
  raise throw return yield await async break continue with and or not in is new const let var defer match switch
  JavaScript TypeScript`.split(/\s+/),
);

/** The identifiers that the text names, and that are neither in the material nor in `alsoKnown`. */
export function unknownNames(text: string, material: Material, alsoKnown: readonly string[] = []): string[] {
  const sent = [
    material.path,
    ...material.lines,
    ...material.facts.flatMap((fact) => [fact.label, fact.text]),
  ];
  const known = new Set([...sent, ...alsoKnown].join('\n').match(NAME));
  const named = splitAtBackticks(text).flatMap(
    (span) => span.text.match(span.isCode ? NAME : NAME_IN_PROSE) ?? [],
  );
  return [...new Set(named)].filter((name) => !known.has(name) && !COMMON.has(name));
}
