import * as z from 'zod';
import { schemaOf, type JournalEvent } from './events';
import { FORMAT_VERSION } from './fields';

export type ParsedLine =
  | { readonly kind: 'event'; readonly event: JournalEvent }
  | { readonly kind: 'blank' }
  /** The line is from a later release, and is left alone. */
  | { readonly kind: 'newer' }
  | { readonly kind: 'damaged'; readonly cause: string };

/** Reads one line of a journal file. It never throws. */
export function parseLine(line: string): ParsedLine {
  // Trimming also takes off a carriage return and a byte-order mark.
  const text = line.trim();
  if (text === '') return { kind: 'blank' };
  try {
    return validate(JSON.parse(text));
  } catch {
    const isMarker = /^([<=>|])\1{6}/.test(text);
    return { kind: 'damaged', cause: isMarker ? 'a merge conflict marker' : 'not complete JSON' };
  }
}

export function validate(value: unknown): ParsedLine {
  if (typeof value !== 'object' || value === null) return { kind: 'damaged', cause: 'not an event' };
  const { v, type } = value as { v?: unknown; type?: unknown };
  if (typeof v === 'number' && v > FORMAT_VERSION) return { kind: 'newer' };
  if (v !== FORMAT_VERSION || typeof type !== 'string') return { kind: 'damaged', cause: 'not an event' };
  const schema = schemaOf(type);
  if (!schema) return { kind: 'newer' };
  const issue = z.validate(schema, value) ? undefined : schema.safeParse(value).error?.issues[0];
  if (issue) return { kind: 'damaged', cause: `${issue.path.join('.')}: ${issue.message}` };
  return { kind: 'event', event: value as JournalEvent };
}
