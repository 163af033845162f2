import * as z from 'zod';
import { joinPath, ROOT } from '../files/paths';
import { messageOf, Refusal } from '../refusal';
import { unicodeText } from '../text/decode';
import { oneLine } from '../text/display-text';
import type { LineRange } from '../text/line-range';
import { clipped, normalize } from '../text/lines';

const LONGEST_ABOUT = 400;

const Position = z.object({ line: z.int().positive(), character: z.number().nullish() });
const Step = z.object({
  file: z.string().nullish(),
  uri: z.string().nullish(),
  line: z.int().nonnegative().nullish(),
  pattern: z.string().nullish(),
  selection: z.object({ start: Position, end: Position }).nullish(),
  /** The text of the file, in a tour that was exported to stand alone. */
  contents: z.string().nullish(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  depth: z.int().nonnegative().optional().catch(undefined),
});
const Tour = z.object({
  title: z.string().nullish(),
  ref: z.string().nullish(),
  stepMarker: z.string().nullish(),
  steps: z.array(z.unknown()),
});

/** A step that points into a file of the project. With no lines and no pattern, it is about the whole file. */
export interface CodeStep {
  readonly kind: 'code';
  readonly path: string;
  readonly selection?: LineRange;
  readonly line?: number;
  readonly pattern?: string;
  /** A comment such as `CT1.2` may mark the step's line. */
  readonly marker?: string;
  readonly contents?: string;
  readonly title: string;
  readonly description: string;
  readonly depth: number;
}

export type TourStep =
  | CodeStep
  | { readonly kind: 'noCode' }
  | { readonly kind: 'outside'; readonly file: string }
  | { readonly kind: 'malformed'; readonly field: string };

/** Reads a CodeTour file. `ref` names the commit in which its lines are counted. */
export function parseTour(
  name: string,
  bytes: Uint8Array,
): { title?: string; ref?: string; steps: TourStep[] } {
  const text = unicodeText(bytes);
  if (text === undefined) throw new Refusal('{0} is not UTF-8 or UTF-16 text. Save it as UTF-8.', name);
  let json: unknown;
  try {
    json = JSON.parse(normalize(text));
  } catch (error) {
    throw new Refusal(
      '{0} is not a CodeTour file, because it is not valid JSON: {1}',
      name,
      oneLine(messageOf(error)),
    );
  }
  const { data: tour } = Tour.safeParse(json);
  if (!tour)
    throw new Refusal('{0} is not a CodeTour file, which has a “title” and a list of “steps”.', name);
  const number = /^#?(\d+)\s+-/.exec(tour.title ?? '')?.[1];
  const marker = tour.stepMarker || (number && `CT${Number(number)}`);
  return {
    title: oneLine(tour.title ?? '') || undefined,
    ref: tour.ref || undefined,
    steps: tour.steps.map((step, index) => parseStep(step, marker && `${marker}\\.${index + 1}(?!\\d)`)),
  };
}

/** What the step says, on one line of Markdown. A title that only repeats the stop's name is left out. */
export function aboutOf({ title, description }: CodeStep, symbol: string | undefined): string {
  const text = description.replace(/^#+ +/gm, '');
  return clipped(oneLine([title === symbol ? '' : title, text].filter(Boolean).join(': ')), LONGEST_ABOUT);
}

function parseStep(json: unknown, marker: string | undefined): TourStep {
  const { data: step, error } = Step.safeParse(json);
  if (!step) return { kind: 'malformed', field: error.issues[0]?.path.join('.') || 'steps' };
  if (!step.file || (step.uri && !step.contents)) return { kind: 'noCode' };
  // CodeTour takes even a path that starts with a slash from the workspace's root.
  const path = joinPath(ROOT, step.file.replaceAll('\\', '/'));
  if (path === undefined) return { kind: 'outside', file: step.file };
  return {
    ...{ kind: 'code', path, marker, depth: step.depth ?? 0 },
    selection: step.selection ? linesOf(step.selection) : undefined,
    line: step.line || undefined,
    pattern: step.pattern || undefined,
    contents: step.contents ? normalize(step.contents) : undefined,
    title: step.title ?? '',
    description: step.description ?? '',
  };
}

/** A selection that ends at the start of a line does not hold that line. */
function linesOf({ start, end }: Record<'start' | 'end', z.infer<typeof Position>>): LineRange {
  const [top, bottom] = start.line <= end.line ? [start, end] : [end, start];
  return { start: top.line, end: Math.max(top.line, bottom.line - (bottom.character === 1 ? 1 : 0)) };
}
