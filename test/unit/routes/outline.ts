import type { Refusal } from '../../../src/core/refusal';
import type { Route, RouteStart } from '../../../src/core/routes/route';
import { formatRange } from '../../../src/core/text/line-range';
import type { Study } from '../../../src/study/study';

/** A line for each stop, indented by its depth: its name or its lines, and its reason. */
export function outline(stops: Route) {
  return stops.map(({ path, symbol, range, depth, reason }) =>
    `${'  '.repeat(depth)}${symbol ?? `${path}:${formatRange(range)}`} ${reason.kind} ${reason.about ?? ''}`.trimEnd(),
  );
}

export async function route(study: Study, start: RouteStart, limit?: number) {
  const { stops, notes } = await study.routes.find(start, { limit });
  return { stops: outline(stops), notes: notes.map(({ message }: Refusal) => message) };
}

/** A Python function that branches enough to be worth a stop, and then runs the statements. */
export function def(head: string, ...statements: string[]) {
  const indent = /^ */.exec(head)![0];
  const body = ['for item in items:', '    if item is None:', '        continue', ...statements];
  return `${indent}def ${head.trim()}:\n${body.map((line) => `${indent}    ${line}\n`).join('')}\n`;
}
