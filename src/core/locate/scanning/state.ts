import type { Dialect } from './dialect';
import { segmentsOf, type Unfinished } from './segments';

/** What a scanner knows at the end of a line. */
export interface ScanState extends Unfinished {
  readonly brackets: number;
  /** The line's statement. It is followed only where indentation has meaning. */
  readonly statement: Statement | undefined;
}

interface Statement {
  readonly indent: number;
  /** How many blocks hold it, inside the nearest definition. It does not depend on the indent's width. */
  readonly nesting: number;
  readonly defines: boolean;
  readonly parent: Statement | undefined;
}

export const START: ScanState = {
  enclosure: undefined,
  hole: undefined,
  continued: false,
  brackets: 0,
  statement: undefined,
};

const DEFINITION = /^\s*(?:(?:async\s+)?def|class)\s/;

export function stateAfter(line: string, indent: number, above: ScanState, dialect: Dialect): ScanState {
  const { segments, enclosure, hole } = segmentsOf(line, above, dialect);
  if (!dialect.traits.has('offside')) {
    return enclosure === above.enclosure && hole === above.hole ? above : { ...START, enclosure, hole };
  }

  const isPython = dialect.traits.has('python');
  const hasCode = segments.some(
    ({ kind, text }) => kind === 'string' || (kind === 'code' && /\S/.test(text)),
  );
  if (!hasCode) return enclosure === above.enclosure ? above : { ...above, enclosure };

  // A definition cannot be inside brackets, so it ends the reach of one that was left open.
  const defines = isPython && !above.enclosure && DEFINITION.test(line);
  const starts = defines || !(above.continued || above.enclosure);
  let brackets = starts ? 0 : above.brackets;
  if (isPython) for (const { kind, text } of segments) if (kind === 'code') brackets += bracketBalance(text);
  // A YAML list may or may not be indented under its key.
  const depth = !isPython && /^\s*- /.test(line) ? indent + 1 : indent;
  return {
    enclosure,
    hole,
    continued: brackets > 0 || (isPython && line.endsWith('\\')),
    brackets,
    statement: starts ? statementAt(depth, defines, above.statement) : above.statement,
  };
}

function statementAt(indent: number, defines: boolean, previous: Statement | undefined): Statement {
  let parent = previous;
  while (parent && parent.indent >= indent) parent = parent.parent;
  return { indent, nesting: !parent || parent.defines ? 0 : parent.nesting + 1, defines, parent };
}

/** How many more brackets the text opens than it closes. */
export function bracketBalance(text: string): number {
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '(' || character === '[' || character === '{') balance++;
    else if (character === ')' || character === ']' || character === '}') balance--;
  }
  return balance;
}
