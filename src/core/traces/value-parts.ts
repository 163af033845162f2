import * as z from 'zod';

/** A value's text, and its fields or items by the code that leads to each, such as `.name` or `[0]`. */
export interface Value {
  readonly text: string;
  readonly parts?: Readonly<Record<string, Value>>;
}

const value: z.ZodType<Value> = z.lazy(() => z.object({ text: z.string(), parts: values.optional() }));
const values = z.record(z.string(), value);

/** What a recorder writes: the arguments and captured variables at both ends of a call, and its results. */
export const openedSchema = z.object({
  before: values,
  after: values,
  yielded: z.array(value),
  returned: value.optional(),
});

/** What is kept of that. */
export const callPartsSchema = z.object({
  /** By name, those whose text leaves something out. */
  given: values.optional(),
  yielded: z.array(value).optional(),
  returned: value.optional(),
  /** The smallest parts that differ after the call, by the code that leads to each. */
  changed: values.optional(),
});

/** `texts` are those of the yielded values, which are cut shorter than others. */
export function partsWorthKeeping(
  { before, after, yielded, returned }: z.infer<typeof openedSchema>,
  texts: readonly string[] = [],
): {
  parts?: z.infer<typeof callPartsSchema>;
} {
  const given = Object.entries(pruned(before)).filter(([, { parts }]) => parts);
  const changed = changesIn('', before, after);
  const result = returned && prune(returned);
  const yields = yielded.map((each, at) => prune({ ...each, text: texts[at] ?? '' }));
  const parts = {
    ...(yields.some((each) => each.parts) && { yielded: yields }),
    ...(given.length > 0 && { given: Object.fromEntries(given) }),
    ...(result?.parts && { returned: result }),
    ...(changed.length > 0 && { changed: pruned(Object.fromEntries(changed)) }),
  };
  return Object.keys(parts).length > 0 ? { parts } : {};
}

type Parts = NonNullable<Value['parts']>;

/** A text with no ellipsis has its parts in it. */
function prune({ text, parts }: Value): Value {
  return parts && text.includes('…') ? { text, parts: pruned(parts) } : { text };
}

function pruned(parts: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).map(([label, part]) => [label, prune(part)]));
}

function changesIn(path: string, before: Parts, after: Parts): [string, Value][] {
  return Object.entries(after).flatMap(([label, now]): [string, Value][] => {
    const [was, own] = [before[label], path + label];
    if (!was) return [[own, now]];
    const [from, to] = [Object.keys(was.parts ?? {}), Object.keys(now.parts ?? {})];
    // What lost a part is shown whole, and so is a short text that gained one. A part that was opened only once says nothing.
    const isWhole =
      from.some((each) => !to.includes(each)) || (to.length > from.length && !now.text.includes('…'));
    if (!was.parts || !now.parts) return was.text === now.text ? [] : [[own, now]];
    if (isWhole) return [[own, now]];
    const inner = changesIn(own, was.parts, now.parts);
    return inner.length > 0 || was.text === now.text ? inner : [[own, now]];
  });
}
