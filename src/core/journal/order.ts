/** The fields that events are sorted by. */
export interface EventTime {
  readonly id?: string;
  readonly at: string;
  readonly order?: number;
}

/** An `EventTime` with its time parsed. */
export interface Position {
  readonly order: number;
  readonly time: number;
  readonly id: string;
}

export function positionOf({ id = '', at, order }: EventTime): Position {
  const time = Date.parse(at);
  return { order: order ?? time, time, id };
}

export function comparePositions(a: Position, b: Position): number {
  return a.order - b.order || a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id);
}

/** Sorts events oldest first. The wall time alone is not enough, because clocks can be wrong. */
export function compareEvents(a: EventTime, b: EventTime): number {
  return comparePositions(positionOf(a), positionOf(b));
}

/**
 * The `order` that puts a new event after the latest, or undefined if its time does. It grows only when it must,
 * so writers that have seen the same event from the future still sort among themselves by their clocks.
 */
export function orderAfter(latest: Position | undefined, stamp: EventTime): number | undefined {
  const own = positionOf(stamp);
  if (!latest || comparePositions(own, latest) > 0) return undefined;
  return comparePositions({ ...own, order: latest.order }, latest) > 0 ? latest.order : latest.order + 1;
}
