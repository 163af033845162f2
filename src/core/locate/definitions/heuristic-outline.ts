import type { Outline, OutlineSymbol } from '../../outline/outline';
import { blockEnd, bracketBalance, startsLikeComment } from '../scanning/blocks';
import type { Scan } from '../scanning/scan';

const LONGEST_HEAD = 300;
const LONGEST_SIGNATURE = 30;

const pattern = (source: string): RegExp => new RegExp(String.raw`^\s*(?:[\w@()]+ ){0,4}?${source}`);

/** `class Reader`, `pub struct Reader`, `impl<T> Read for Reader` */
const TYPE = pattern(
  String.raw`(?:(?:class|struct|enum|interface|trait|module|namespace|object|type(?= \S+ (?:struct|interface))) ([\w$:]+)|impl(?:<.*?>)? ([\w:]+(?:<.*?> | )for [\w:]+|[\w:]+))`,
);
/** `struct reader *open(` */
const RETURNS_TYPE = /\b(?:struct|enum) \w+[ *&]+\w+\(/;
/** `def read`, `pub fn read`, `func (r *Reader) Read` */
const FUNCTION = pattern(
  String.raw`(?:def|fn|func|fun|function\*?|sub) (?:\((?:\w+ )?\*?(\w+).*?\) )?([\w$.]+)`,
);
/** `const read = async (` */
const ARROW = pattern(String.raw`([\w$#]+)(?:: [^=]+)? = (?:async )?[(<]`);
/** `static List<T> read(` */
const METHOD = /^\s*(?:[\w<>[\],.?*&:@]+ )*?[*&]*([\w$#:~]+)(?:<[^(]*>)? ?\(/;
const STATEMENT =
  /^\s*(?:if|else|for|foreach|while|switch|catch|try|do|return|new|throw|await|match|with|using|synchronized|func|function|go|defer|case)\b/;

const outlines = new WeakMap<Scan, Outline>();

/** An outline guessed from keywords and indentation, for a text that no grammar could read. */
export function heuristicOutline(scan: Scan): Outline {
  const known = outlines.get(scan);
  if (known) return known;
  const outline: OutlineSymbol[] = [];
  const holders: OutlineSymbol[] = [];
  for (let line = 1; scan.dialect.traits.has('expressions') && line <= scan.count; line++) {
    const head = scan.weight(line) > 0 ? definitionAt(scan, line) : undefined;
    if (!head) continue;
    while ((holders.at(-1)?.range.end ?? line) < line) holders.pop();
    const path = [holders.at(-1)?.qualifiedName, head.receiver, head.name];
    const symbol = {
      kind: head.kind,
      name: head.name,
      qualifiedName: path.filter(Boolean).join('.'),
      range: { start: line, end: blockEnd(scan, line, false) },
      signatureEnd: line,
    };
    outline.push(symbol);
    holders.push(symbol);
  }
  outlines.set(scan, outline);
  return outline;
}

/** The name that a line defines, if it looks like the head of a function or a type. */
function definitionAt(
  scan: Scan,
  line: number,
): { kind: OutlineSymbol['kind']; name: string; receiver?: string } | undefined {
  const text = scan.text(line);
  const next = scan.neighbour(line, 1);
  const opensBlock =
    scan.indent(next) > scan.indent(line) ||
    (scan.weight(next) <= 5 && /^\s*(?:\{|where$)/.test(scan.text(next)));
  const isOneLiner = text.endsWith('}') && text.length <= LONGEST_HEAD && /\)[^(]*\{/.test(text);
  if (!(opensBlock || isOneLiner) || text.length > LONGEST_HEAD) return undefined;
  if (startsLikeComment(text) || scan.state(line - 1).enclosure) return undefined;

  const declared = FUNCTION.exec(text);
  if (declared?.[2]) return { kind: 'function', name: declared[2], receiver: declared[1] };
  if (STATEMENT.test(text)) return undefined;
  const type = TYPE.exec(text);
  const typeName = type?.[1] ?? type?.[2];
  if (typeName && !RETURNS_TYPE.test(text)) return { kind: 'type', name: typeName };
  if (scan.dialect.traits.has('python')) return undefined;
  const name = text.includes('=>') || / = (?:async )?\($/.test(text) ? ARROW.exec(text)?.[1] : undefined;
  const method = name ?? METHOD.exec(text)?.[1];
  return method && (isOneLiner || hasBody(scan, line)) ? { kind: 'function', name: method } : undefined;
}

/** Whether a brace follows the parameters, which tells a definition from a call. */
function hasBody(scan: Scan, head: number): boolean {
  let open = 0;
  for (let line = head; line < head + LONGEST_SIGNATURE; line++) {
    const text = scan.text(line).trimEnd();
    open += bracketBalance(text);
    if (open === 1 && text.endsWith('{')) return true;
    const goesOn = /^\s*(?:\{|throws\b|:)/.test(scan.text(line + 1));
    if (open <= 0 && !goesOn) return false;
  }
  return false;
}

/** The first line of the comments and annotations directly above a definition, which move with it. */
export function preambleStart(scan: Scan, start: number): number {
  while (isPreamble(scan, start - 1)) start--;
  return start;
}

export function isPreamble(scan: Scan, line: number): boolean {
  return startsLikeComment(scan.text(line)) || /^\s*(?:#\[|@[\w.]+(?:\(.*\))?\s*$)/.test(scan.text(line));
}
