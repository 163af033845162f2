import type { Outline, OutlineSymbol } from '../../core/outline/outline';
import { firstIndex, lineAt, lineStartsOf } from '../../core/questions/code/spans';
import type { Construct, Span, SyntaxFacts } from '../../core/questions/facts';

export function outlineOf(constructs: SyntaxFacts['constructs'], text: string): Outline {
  const lineStarts = lineStartsOf(text);
  const source = ({ from, to }: Span): string => text.slice(from, to).replace(/\s+/g, ' ');
  const definitions = [
    ...(constructs.function ?? []).map((fn) => ({ ...fn, kind: 'function' as const })),
    ...(constructs.type ?? []).map((type) => ({ ...type, kind: 'type' as const, owner: undefined })),
  ].sort((a, b) => a.from - b.from || b.to - a.to);

  const open: { to: number; qualifiedName: string }[] = [];
  return definitions.map((definition): OutlineSymbol => {
    while ((open.at(-1)?.to ?? Infinity) <= definition.from) open.pop();
    const name = source(definition.name);
    const holder = definition.owner ? source(definition.owner) : open.at(-1)?.qualifiedName;
    const qualifiedName = holder === undefined ? name : `${holder}.${name}`;
    open.push({ to: definition.to, qualifiedName });
    const from = decoratedStart(definition, constructs.decorator ?? [], text);
    return {
      kind: definition.kind,
      name,
      qualifiedName,
      range: { start: lineAt(lineStarts, from), end: lineAt(lineStarts, lastVisible(text, definition.to)) },
      signatureEnd: lineAt(lineStarts, signatureEndOf(definition, text)),
      span: { from, to: definition.to },
    };
  });
}

function decoratedStart(
  definition: Span,
  decorators: readonly Construct<'decorator'>[],
  text: string,
): number {
  let start = definition.from;
  let index = firstIndex(decorators, ({ from }) => from >= start) - 1;
  // Modifiers such as `export` may stand between a decorator and its definition.
  for (let above = decorators[index]; above && above.to <= start; above = decorators[--index]) {
    if (!/^\s*(\w+ )*$/.test(text.slice(above.to, start))) break;
    start = above.from;
  }
  return start;
}

function signatureEndOf(
  { name, body, opening }: { name: Span; body?: Span; opening?: Span },
  text: string,
): number {
  if (opening || !body) return (opening ?? name).from;
  return text[body.from] === '{' ? body.from : lastVisible(text, body.from);
}

function lastVisible(text: string, before: number): number {
  let offset = before - 1;
  while (offset > 0 && /\s/.test(text.charAt(offset))) offset--;
  return offset;
}
