import * as z from 'zod';
import { joinPath, ROOT } from '../files/paths';
import type { EventDraft } from '../journal/events';
import { messageOf, Refusal } from '../refusal';
import { OWN_KIND } from '../review/card';
import { oneLine } from '../text/display-text';
import { isDay } from '../time/day';

export type ImportedCard = EventDraft<'card'> & Required<Pick<EventDraft<'card'>, 'imported'>>;

const SHOWN_VALUE_LENGTH = 60;

// Each message says what was expected.
const textThat = (expected: string, holds: (text: string) => boolean): z.ZodString =>
  z.string(expected).check(z.refine(holds, expected));
const words = textThat('text that is not blank', (each) => each.trim() !== '');
const day = textThat('a date like 2026-03-15', isDay);
const count = z.int('a whole number, 0 or more').check(z.gte(0));
const ease = z.number('a number from 1 to 1000').check(z.gte(1), z.lte(1000));
const review = z.object(
  {
    date: textThat('a time like 2026-03-15 10:00:12', isLocalTime),
    score: z.literal([0, 1, 2, 3], '0, 1, 2 or 3'),
    ef: ease,
    interval: count,
    next_due: day,
  },
  'an object',
);
const ITEM = z.object(
  {
    id: words,
    title: words,
    file: z.nullable(textThat('a path inside the repository, or ""', (file) => pathOf(file) !== undefined)),
    added_date: day,
    difficulty_hint: z.nullish(z.literal([1, 2, 3], '1, 2 or 3')),
    ef: ease,
    interval: count,
    reps: count,
    next_due: day,
    history: z.array(review, 'a list'),
  },
  'an object',
);

/** The cards in a `review_data.json`. A fault anywhere refuses the whole file, by item and field. */
export function parseReviewData(text: string): ImportedCard[] {
  const items = itemsIn(jsonIn(text));
  checkKeys(text);
  return items.map(([id, value]) => {
    const parsed = ITEM.safeParse(value, { reportInput: true });
    if (!parsed.success) throw refusalFor(id, parsed.error.issues[0]);
    if (parsed.data.id !== id) {
      throw new Refusal('Nothing was imported: the item {0} has another id inside, {1}.', id, parsed.data.id);
    }
    return cardFrom(parsed.data);
  });
}

function jsonIn(text: string): unknown {
  if (text.trim() === '') throw new Refusal('Nothing was imported: the file is empty.');
  try {
    return JSON.parse(text.trimEnd());
  } catch (error) {
    const lineAt = (_: string, offset: string): string =>
      `line ${text.slice(0, Number(offset)).split('\n').length}`;
    const cause = oneLine(messageOf(error))
      .replace(/position (\d+).*/, lineAt)
      .replace(/ is not valid JSON$/, '');
    throw new Refusal('Nothing was imported: the file is not valid JSON ({0}).', cause);
  }
}

/** `JSON.parse` keeps only the last value of a key that an object has twice. The text must be valid JSON. */
function checkKeys(text: string): void {
  const objects: Set<unknown>[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g,
  )) {
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (!quoted || !colon) continue;
    const key: unknown = JSON.parse(quoted);
    if (objects.at(-1)?.has(key)) {
      const line = text.slice(0, index).split('\n').length;
      throw new Refusal(
        'Nothing was imported: the key {0} comes a second time, on line {1}. Give each its own.',
        shown(key),
        line,
      );
    }
    objects.at(-1)?.add(key);
  }
}

function itemsIn(data: unknown): [string, unknown][] {
  if (!isObject(data) || !isObject(data.items)) {
    throw new Refusal('Nothing was imported: a review_data.json has an "items" object, and this has none.');
  }
  const version = isObject(data.meta) ? (data.meta.version ?? 1) : 1;
  if (version !== 1) {
    throw new Refusal('Nothing was imported: meta.version is {0}, and Peruse reads 1.', shown(version));
  }
  return Object.entries(data.items);
}

function cardFrom(item: z.infer<typeof ITEM>): ImportedCard {
  const path = pathOf(item.file ?? '');
  return {
    type: 'card',
    card: item.id,
    question: item.title,
    kind: OWN_KIND,
    path: path === ROOT ? undefined : path,
    difficulty: item.difficulty_hint ?? undefined,
    imported: {
      added: item.added_date,
      schedule: { ease: item.ef, interval: item.interval, repetitions: item.reps, due: item.next_due },
      history: item.history.map(({ date, score, ef, interval, next_due }) => ({
        at: date,
        score,
        ease: ef,
        interval,
        due: next_due,
      })),
    },
  };
}

/** The journal's spelling of a path as it was typed. Undefined if it is absolute or leaves the root. */
function pathOf(file: string): string | undefined {
  const slashed = file.trim().replaceAll('\\', '/');
  return slashed.startsWith('/') ? undefined : joinPath(ROOT, slashed);
}

function isLocalTime(text: string): boolean {
  return isDay(text.slice(0, 10)) && /^([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?)?$/.test(text.slice(10));
}

function refusalFor(id: string, issue: z.core.$ZodIssue | undefined): Refusal {
  if (!issue?.path.length) return new Refusal('Nothing was imported: the item {0} is not an object.', id);
  const field = issue.path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
  if (issue.input === undefined)
    return new Refusal('Nothing was imported: the item {0} has no {1}.', id, field);
  return new Refusal(
    'Nothing was imported: in the item {0}, {1} is {2}, and must be {3}.',
    id,
    field,
    shown(issue.input),
    issue.message,
  );
}

function shown(value: unknown): string {
  if (typeof value === 'number') return String(value);
  const json = JSON.stringify(value);
  return json.length > SHOWN_VALUE_LENGTH ? `${json.slice(0, SHOWN_VALUE_LENGTH)}…` : json;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
