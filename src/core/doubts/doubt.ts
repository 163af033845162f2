import type { RecordedExperiment } from '../experiments/record';
import { addTo } from '../group-by';
import type { JournalEvent } from '../journal/events';
import { ownName } from '../outline/outline';
import { sharedStems } from '../questions/code/words';
import type { Fold } from '../journal/log';
import type { CardAnchor } from '../review/card';
import type { Day } from '../time/day';

export type Stage = NonNullable<JournalEvent<'investigate'>['stage']>;

/** What the reader has written about a suspected bug. */
export type Findings = Pick<
  JournalEvent<'investigate'>,
  'expected' | 'prediction' | 'experiment' | 'fix' | 'url'
>;

/** Something not understood yet, or a suspected bug, parked on some lines. */
export interface Doubt {
  readonly id: string;
  readonly text: string;
  readonly anchor: CardAnchor;
  readonly symbol?: string;
  readonly key?: string;
  readonly kind?: string;
  readonly hint?: string;
  /** The language model that wrote its text, unless the reader has reworded it. */
  readonly model?: string;
  /** The functions that it names: those in its text, and then those that its lines call and its text may mean. */
  readonly names: readonly string[];
  readonly opened: Day;
  /** When it was answered, dropped, refuted or reported. */
  readonly closed?: Day;
  /** Whether it was answered or dropped. A refuted or reported suspicion is still listed, and still watched. */
  readonly isGone: boolean;
  /** Only a suspected bug has a stage. */
  readonly stage?: Stage;
  /** Whether the reader's experiment bore it out. Reporting it does not. */
  readonly isConfirmed: boolean;
  readonly findings: Findings;
  /** The last experiment that Peruse ran for it, with the id of its event. */
  readonly tried?: { readonly event: string; readonly day: Day; readonly recorded: RecordedExperiment };
  readonly trace: readonly TraceStep[];
}

export interface TraceStep {
  readonly event: string;
  readonly anchor: CardAnchor;
  readonly symbol?: string;
  readonly text: string;
}

type DoubtEventType = 'doubt' | 'investigate' | 'trace' | 'close';

/** Groups events by doubt. They may arrive before the event that creates the doubt. */
export const doubtEventsFold: Fold<Map<string, JournalEvent<DoubtEventType>[]>, DoubtEventType> = {
  types: ['doubt', 'investigate', 'trace', 'close'],
  start: () => new Map(),
  apply: (doubts, event) => addTo(doubts, event.doubt, event),
};

export function replayDoubt(events: readonly JournalEvent<DoubtEventType>[]): Doubt | undefined {
  const made = events.find((event) => event.type === 'doubt');
  if (!made) return undefined;
  const updates = events.filter((event) => event.type === 'investigate');
  const latest = (field: keyof Findings | 'text'): string | undefined =>
    updates.findLast((update) => update[field] !== undefined)?.[field];
  const text = latest('text') ?? made.text;
  const staged = updates.findLast(({ stage }) => stage !== undefined);
  const verdict = updates.findLast(({ stage }) => stage !== undefined && stage !== 'reported');
  const ending = events.find((event) => event.type === 'close');
  const run = updates.findLast(({ tried }) => tried);
  const tried = run?.tried && { event: run.id, day: run.day, recorded: run.tried };
  // Without a result, there was no experiment to confirm anything.
  const isConfirmed = verdict?.stage === 'confirmed' && Boolean(tried ?? latest('experiment')?.trim());
  const isSettled = staged?.stage === 'refuted' || staged?.stage === 'reported';
  return {
    id: made.doubt,
    text,
    anchor: { ...made.anchor, commit: made.commit },
    symbol: made.symbol,
    key: made.key,
    ...(text === made.text && { kind: made.kind, hint: made.hint, model: made.model }),
    names: namesOf(text, made.calls),
    opened: made.day,
    closed: isSettled ? staged.day : ending?.day,
    isGone: ending !== undefined,
    stage: staged?.stage === 'confirmed' && !isConfirmed ? 'suspected' : staged?.stage,
    isConfirmed,
    findings: {
      expected: latest('expected'),
      prediction: latest('prediction'),
      experiment: latest('experiment'),
      fix: latest('fix'),
      url: latest('url'),
    },
    tried,
    trace: events
      .filter((event) => event.type === 'trace')
      .map(({ id, anchor, commit, symbol, text }) => ({
        event: id,
        anchor: { ...anchor, commit },
        symbol,
        text,
      })),
  };
}

/**
 * The words of a sentence that are meant as code: in backticks, before a parenthesis, with an underscore or
 * an inner capital, or Latin amid Chinese. A plain word such as "run" is too often just a word.
 */
export function namesIn(text: string): string[] {
  const isChinese = /\p{Script=Han}/u.test(text);
  const quoted = (text.match(/`[^`]+`/g) ?? []).join(' ').split(/\W+/);
  return [...text.matchAll(/([A-Za-z_]\w*)(\(?)/g)].flatMap(([, word = '', call]) =>
    isChinese || call || quoted.includes(word) || /_|[a-z][A-Z]/.test(word) ? [word] : [],
  );
}

/** Whether the doubt names the function, and was not parked in it. A text that says `Reader.call` does not mean `Writer.call`. */
export function isNaming({ names, text, symbol }: Doubt, qualifiedName: string): boolean {
  const name = ownName(qualifiedName) ?? '';
  const qualified = (text.match(/\b[A-Z]\w*\.\w+/g) ?? []).filter((each) => each.endsWith(`.${name}`));
  return (
    symbol !== qualifiedName &&
    names.includes(name) &&
    (qualified.length === 0 || qualified.some((each) => `.${qualifiedName}`.endsWith(`.${each}`)))
  );
}

/** With the calls that share a word with the text. A text that shares none, and names no code, may mean any. */
function namesOf(text: string, calls: readonly string[]): string[] {
  const named = [...namesIn(text), ...calls.filter((name) => sharedStems(name, text) > 0)];
  return [...new Set(named.length > 0 ? named : calls)];
}
