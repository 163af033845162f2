import type { Card } from '../../core/review/card';
import { linesKept } from '../../core/traces/lines-kept';
import type { RecordedCall, ShownCall } from '../../core/traces/record';
import { tracedCallSchema, type TracedCall } from '../../core/traces/traced-call';
import type { AnchorLocator } from '../files/anchor-locator';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { ResultStore } from '../ports/stores';

/** Joins what an event records of a traced call to its values, which stay on this machine. */
export class CallRecords {
  constructor(
    private readonly results: ResultStore,
    private readonly files: { sources: Sources; snapshots: Snapshots; locator: AnchorLocator },
  ) {}

  async show(recorded: RecordedCall, values: TracedCall | undefined): Promise<ShownCall> {
    const { sources, snapshots, locator } = this.files;
    const { anchor, lines } = recorded;
    const source = await snapshots.source(anchor.path, anchor.snapshot);
    const [, file, name] = /^([^:]+\.\w+)::(.+)/.exec(recorded.test) ?? [];
    const test = file && name && !(await sources.find(file)) ? name : recorded.test;
    if (!source) return { recorded, test, values, isOld: true };
    const then = { source, range: anchor.range };
    const place = await locator.placeOf(anchor);
    const today = place.state === 'same' && { source: place.source, range: place.range };
    const moved = today ? linesKept(then, today) : undefined;
    const isToday = !!today && lines.every((line) => moved?.has(line));
    const counts = new Map(
      lines.map((line, at) => [(isToday && moved?.get(line)) || line, values?.counts[at] ?? 1]),
    );
    return { recorded, test, values, isOld: !today, path: { ...(isToday ? today : then), isToday, counts } };
  }

  /** `event` is the id of the event that holds it. */
  async ofEvent(event: string, recorded: RecordedCall): Promise<ShownCall> {
    const values = tracedCallSchema.safeParse(await this.results.load(valuesKeyOf(event))).data;
    return this.show(recorded, values?.lines.join() === recorded.lines.join() ? values : undefined);
  }

  /** The call that a review of the card asks about: the last whose values are here, unless a later one is fresher. */
  async latestOn(card: Card): Promise<ShownCall | undefined> {
    const calls: ShownCall[] = [];
    for (const { id, call } of card.attempts) if (id && call) calls.push(await this.ofEvent(id, call));
    return calls.findLast(({ values, isOld }) => values && !isOld) ?? calls.at(-1);
  }
}

/** The event's own id is the key of its experiment's result. */
export function valuesKeyOf(event: string): string {
  return `${event} call`;
}
