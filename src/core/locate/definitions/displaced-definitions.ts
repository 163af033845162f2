import type { LineDelta } from '../../text/line-delta';
import { linesIn } from '../../text/lines';
import type { Alignment } from '../align';
import { NAME } from './renamed-definitions';

/**
 * Whether the delta takes away the name of a definition that is still in `after`. A delta keeps any equal line,
 * so what it keeps of that definition may belong to another one.
 */
export function displacesDefinition({ before, definitions }: Alignment, delta: LineDelta): boolean {
  const isMoved = (head: string): boolean =>
    delta.some(({ insert }) => insert.some((text) => text.includes(head.trim())));

  for (const { after: kept, remove, insert } of delta) {
    if (remove === 0) continue;
    for (const { name, qualifiedName, range, signatureEnd } of definitions.before) {
      if (range.start > kept + remove) break;
      const counterpart = signatureEnd > kept && definitions.counterparts.get(qualifiedName);
      if (!counterpart) continue;
      const signature = linesIn(before.lines, { start: range.start, end: signatureEnd });
      const at = signature.findIndex((text) => mentions(text, name));
      const head = signature[at];
      if (!head || range.start + at <= kept || range.start + at > kept + remove) continue;
      const isNamed = insert.some((text) => mentions(text, name) || mentions(text, counterpart));
      if (!isNamed && !isMoved(head)) return true;
    }
  }
  return false;
}

/** Whether the text has the last part of a qualified name as a word. */
function mentions(text: string, name: string): boolean {
  const last = name.match(NAME)?.at(-1);
  return text.match(NAME)?.some((word) => word === last) ?? false;
}
