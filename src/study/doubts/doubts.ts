import pLimit from 'p-limit';
import {
  doubtEventsFold,
  isNaming,
  replayDoubt,
  type Doubt,
  type Findings,
  type Stage,
} from '../../core/doubts/doubt';
import type { FinishedExperiment } from '../../core/experiments/record';
import type { OutlineSymbol } from '../../core/outline/outline';
import { Refusal } from '../../core/refusal';
import { OWN_KIND } from '../../core/review/card';
import type { Language } from '../../core/text/human-language';
import { contains, sameRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { Cards } from '../cards/cards';
import type { Prompt } from '../cards/prompt';
import { anchorPassage, type Anchored } from '../files/anchor-passage';
import type { AnchorLocator, Place } from '../files/anchor-locator';
import type { Outlines } from '../files/outlines';
import type { Snapshots } from '../files/snapshots';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { History } from '../ports/history';
import type { Runtime } from '../ports/runtime';
import type { ResultStore } from '../ports/stores';

const MAX_CALLS = 12;

export interface PlacedDoubt {
  readonly doubt: Doubt;
  readonly place: Place;
}

/** What the reader does not understand yet, and the bugs that they suspect. */
export class Doubts {
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly journal: Journal,
    private readonly cards: Cards,
    private readonly files: {
      snapshots: Snapshots;
      outlines: Outlines;
      targets: Targets;
      locator: AnchorLocator;
    },
    private readonly results: ResultStore,
    private readonly history: History,
    private readonly runtime: Runtime,
  ) {}

  /** Closed ones too, oldest first. */
  all(): Doubt[] {
    return [...this.journal.log.state(doubtEventsFold).values()].flatMap(
      (events) => replayDoubt(events) ?? [],
    );
  }

  find(id: string): Doubt | undefined {
    return replayDoubt(this.journal.log.state(doubtEventsFold).get(id) ?? []);
  }

  get(id: string): Doubt {
    const doubt = this.find(id);
    if (!doubt) throw new Refusal('There is no doubt with the id {0}.', id);
    return doubt;
  }

  /** Those that were neither answered nor dropped, each where it is today. */
  async placed(): Promise<PlacedDoubt[]> {
    const placed: PlacedDoubt[] = [];
    for (const doubt of this.all())
      if (!doubt.isGone) placed.push({ doubt, place: await this.files.locator.placeOf(doubt.anchor) });
    return placed;
  }

  /** The open doubts that name this function, other than those parked in it. */
  naming(symbol: OutlineSymbol): Doubt[] {
    return this.all().filter((doubt) => !doubt.closed && isNaming(doubt, symbol.qualifiedName));
  }

  /** Tracks the file. Returns the doubt's id. An open doubt with these words on these lines is not parked twice. */
  park(
    passage: Passage,
    text: string,
    {
      key,
      kind,
      hint,
      model,
      suspicion,
    }: Pick<Doubt, 'key' | 'kind' | 'hint' | 'model'> & { suspicion?: Findings } = {},
  ): Promise<string> {
    const { source, range } = passage;
    const isSame = ({ anchor, ...other }: Doubt): boolean =>
      !(other.closed ?? other.stage) &&
      other.text === text.trim() &&
      anchor.path === source.path &&
      anchor.snapshot === source.hash &&
      // Parking gives up the selection, so a second press comes from a line within it.
      (other.text ? sameRange : contains)(anchor.range, range);
    return this.oneAtATime(async () => {
      const parked = suspicion ? undefined : this.all().find(isSame);
      if (parked) return parked.id;
      const doubt = this.runtime.newId();
      const sites = await this.files.outlines.analyze(source, 'calls', [range]);
      const calls = [...new Set(sites.map(({ name }) => name))].slice(0, MAX_CALLS);
      const place = await anchorPassage(passage, this.files, this.history);
      await this.journal.record(
        ...(await this.files.targets.trackingUnlessOwn(source.path)),
        { type: 'doubt', doubt, text: text.trim(), calls, key, kind, hint, model, ...place },
        ...(suspicion ? [{ type: 'investigate', doubt, stage: 'suspected', ...suspicion } as const] : []),
      );
      return doubt;
    });
  }

  /** Takes back the parking, as if the doubt had never been. */
  async unpark(id: string): Promise<void> {
    const ids = (this.journal.log.state(doubtEventsFold).get(id) ?? []).flatMap((event) =>
      event.type === 'doubt' ? [event.id] : [],
    );
    await this.journal.record({ type: 'cancel', ids });
  }

  /** Giving a plain doubt a stage makes it a suspected bug. Reporting one takes its URL. */
  async update(
    id: string,
    change: Findings & { readonly text?: string; readonly stage?: Stage },
  ): Promise<void> {
    const doubt = this.get(id);
    if (change.stage === 'reported') checkUrl(change.url ?? doubt.findings.url ?? '');
    await this.journal.record({ type: 'investigate', doubt: doubt.id, ...change });
  }

  /** A plain doubt becomes a suspected bug by it. So does one whose verdict rested on the experiment that it replaces. */
  async addExperiment(id: string, { recorded, result }: FinishedExperiment): Promise<void> {
    const { id: doubt, stage, tried } = this.get(id);
    const isOpen = !stage || (tried && stage !== 'reported');
    const draft = {
      type: 'investigate',
      doubt,
      stage: isOpen ? 'suspected' : undefined,
      tried: recorded,
    } as const;
    const event = (await this.journal.record(draft)).at(-1);
    if (event && result) await this.results.save(event, result);
  }

  /** A plain doubt becomes a suspected bug by it. */
  async addTrace(id: string, passage: Passage, text: string): Promise<void> {
    const { id: doubt, stage } = this.get(id);
    const place = await anchorPassage(passage, this.files, this.history);
    const suspecting = stage ? [] : [{ type: 'investigate', doubt, stage: 'suspected' } as const];
    await this.journal.record(...suspecting, { type: 'trace', doubt, text: text.trim(), ...place });
  }

  async removeTrace(event: string): Promise<void> {
    await this.journal.record({ type: 'cancel', ids: [event] });
  }

  /** Returns the way to take it back. */
  async drop(id: string): Promise<() => Promise<unknown>> {
    const ids = await this.journal.record({ type: 'close', doubt: this.get(id).id });
    return () => this.journal.record({ type: 'cancel', ids });
  }

  /**
   * Puts the doubt as a question, on its code as it is today or, if that is gone, as it was saved. Rating the answer
   * makes it a card, and closes it unless it is a suspected bug, which only an experiment can settle.
   */
  async prompt(id: string, language: Language): Promise<Prompt & Pick<Anchored, 'anchor'>> {
    const doubt = this.get(id);
    const card = this.cardFor(id);
    const place = await this.files.locator.placeOf(doubt.anchor);
    const passage = place.state === 'missing' ? await this.files.snapshots.passage(doubt.anchor) : place;
    const { source, range } = passage;
    const question =
      doubt.text || (await this.files.outlines.analyze(source, 'explain', range, language)).text;
    const { anchor, symbol } = await anchorPassage(passage, this.files, this.history);
    const { path, snapshot, range: parked } = doubt.anchor;
    return {
      card,
      question,
      kind: doubt.kind ?? OWN_KIND,
      key: doubt.key,
      hint: doubt.hint,
      model: doubt.model,
      // The reader's words are about the code as it was then, so the page must show what has changed since.
      anchor: doubt.text && !this.cards.find(card) ? { path, snapshot, range: parked } : anchor,
      symbol,
      doubt: doubt.stage ? undefined : id,
      isForced: false,
    };
  }

  /** A suspicion stays open when it is answered, and a second answer goes to the card that the first made. */
  private cardFor(doubt: string): string {
    let card = doubt;
    for (let next = 2; this.cards.find(card)?.status === 'removed'; next++) card = `${doubt}-${next}`;
    return card;
  }
}

export function checkUrl(url: string): void {
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
    throw new Refusal('Give the address of the report, starting with https://.');
  }
}
