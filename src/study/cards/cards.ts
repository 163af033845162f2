import type { EventDraft } from '../../core/journal/events';
import { Refusal } from '../../core/refusal';
import { OWN_KIND, type Card } from '../../core/review/card';
import { deckFold, type Deck } from '../../core/review/cards-from-events';
import { asOf } from '../../core/review/due';
import type { Passage } from '../../core/text/source';
import { addDays } from '../../core/time/day';
import { anchorPassage } from '../files/anchor-passage';
import type { Outlines } from '../files/outlines';
import type { Snapshots } from '../files/snapshots';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { History } from '../ports/history';
import type { Runtime } from '../ports/runtime';

export interface NewCard {
  readonly question: string;
  readonly id?: string;
  /** Its lines, or just a file's path. */
  readonly about?: Passage | string;
  readonly answer?: string;
  readonly difficulty?: 1 | 2 | 3;
}

/** Makes cards and looks after them. Nothing here touches a schedule's ease or interval. */
export class Cards {
  constructor(
    private readonly journal: Journal,
    private readonly files: { snapshots: Snapshots; outlines: Outlines; targets: Targets },
    private readonly history: History,
    private readonly runtime: Runtime,
  ) {}

  /** Removed ones too. */
  all(): Card[] {
    const present = this.journal.present();
    return this.deck()
      .all()
      .map((card) => asOf(card, present));
  }

  find(id: string): Card | undefined {
    const card = this.deck().get(id);
    return card && asOf(card, this.journal.present());
  }

  /** Refuses an unknown id. It may give a removed card. */
  get(id: string): Card {
    const card = this.find(id);
    if (!card) throw new Refusal('There is no card with the id {0}.', id);
    return card;
  }

  /** A card of the reader's own, due today. The id of a removed card is still taken. */
  async add({ question, id: chosen, about, answer, difficulty }: NewCard): Promise<Card> {
    const id = chosen ?? this.runtime.newId();
    const text = questionText(question);
    if (id.trim() === '') throw new Refusal('A card’s id cannot be empty.');
    this.checkFree(id);
    const place =
      typeof about === 'object'
        ? await anchorPassage(about, this.files, this.history)
        : { path: about, commit: about && (await this.history.head(about)) };
    const tracking =
      typeof about === 'object' ? await this.files.targets.trackingUnlessOwn(about.source.path) : [];
    const content = { question: text, kind: OWN_KIND, answer: answer?.trim() || undefined, difficulty };
    const events: EventDraft[] = [...tracking, { type: 'card', card: id, ...content, ...place }];
    const ifFree = (): EventDraft[] => {
      this.checkFree(id);
      return events;
    };
    await (chosen === undefined ? this.journal.record(...events) : this.journal.recordAlone(ifFree));
    return this.get(id);
  }

  async reword(id: string, question: string): Promise<void> {
    await this.journal.record({ type: 'reword', ...this.get(id).ref, question: questionText(question) });
  }

  /** Counts from today if the card is due, and otherwise from its due day. Returns the way to take that back. */
  async postpone(id: string, days: number, isDue: boolean): Promise<() => Promise<unknown>> {
    if (!Number.isInteger(days) || days < 1)
      throw new Refusal('Postpone by a whole number of days, 1 or more.');
    const today = this.journal.today();
    const { ref, schedule } = this.get(id);
    const until = addDays(isDue || schedule.due < today ? today : schedule.due, days);
    const ids = await this.journal.record({ type: 'postpone', ...ref, until });
    return () => this.journal.record({ type: 'cancel', ids });
  }

  async suspend(id: string): Promise<void> {
    const { ref, status } = this.get(id);
    if (status === 'active') await this.journal.record({ type: 'suspend', ...ref });
  }

  /** The card can be restored, with its history. */
  async remove(id: string): Promise<void> {
    const { ref, status } = this.get(id);
    if (status === 'removed') throw new Refusal('The card {0} is already removed.', id);
    await this.journal.record({ type: 'remove', ...ref });
  }

  /** Brings back a removed or a suspended card, or else takes back its last postponement. Returns whether it did. */
  async restore(id: string): Promise<boolean> {
    const card = this.get(id);
    const events = this.deck().eventsOf(card.id);
    const undone =
      card.status === 'active' && card.postponedUntil
        ? events.filter(({ type }) => type === 'postpone').slice(-1)
        : events.filter(({ type }) => type === 'remove' || type === 'suspend');
    if (undone.length > 0)
      await this.journal.record({ type: 'cancel', ids: undone.map((event) => event.id) });
    return undone.length > 0;
  }

  /** Moves the card to these lines, and keeps its schedule. Returns the way to take that back. */
  async attach(id: string, passage: Passage): Promise<() => Promise<unknown>> {
    const { ref } = this.get(id);
    const place = await anchorPassage(passage, this.files, this.history);
    const tracking = await this.files.targets.trackingUnlessOwn(passage.source.path);
    const ids = await this.journal.record(...tracking, { type: 'attach', ...ref, ...place });
    return () => this.journal.record({ type: 'cancel', ids: ids.slice(-1) });
  }

  private checkFree(id: string): void {
    const status = this.find(id)?.status;
    if (status === 'removed') {
      throw new Refusal('The id {0} belongs to a removed card. Restore that card, or choose another id.', id);
    }
    if (status) throw new Refusal('There is already a card with the id {0}.', id);
  }

  private deck(): Deck {
    return this.journal.log.state(deckFold);
  }
}

export function questionText(question: string): string {
  const text = question.trim();
  if (text === '') throw new Refusal('A card needs a question.');
  return text;
}
