import { isWithin } from '../../core/files/paths';
import type { Reason } from '../../core/plan/reason';
import { trimBlank } from '../../core/text/lines';
import { countLines, lengthOf, subtract, type LineRange } from '../../core/text/range';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { Goals } from './goals';
import type { Lead, Leads } from './leads';
import type { Plan } from './plan';
import type { Segment, Segments } from './segments';

const MAX_OFFERS = 3;

export interface Offer extends Segment {
  readonly reason: Reason;
}

/** What to read next. It records nothing. */
export class Next {
  constructor(
    private readonly journal: Journal,
    private readonly known: { leads: Leads; segments: Segments; plan: Plan; goals: Goals },
    private readonly targets: Targets,
  ) {}

  /** Up to three segments that are not planned yet, best first. Each reason gets a turn before any has two. */
  async offers(): Promise<Offer[]> {
    const { leads, plan, goals } = this.known;
    const { notesFolder } = this.journal.settings;
    const paths = (await this.targets.files()).filter((path) => !isWithin(notesFolder, path));
    const planned = await plan.waiting();
    const offers: Offer[] = [];
    const take = async (lead: Lead): Promise<boolean> => {
      const offer = offers.length < MAX_OFFERS && (await this.offerFor(lead, [...planned, ...offers]));
      if (offer) offers.push(offer);
      return Boolean(offer);
    };

    const turns = [leads.halfRead(), leads.changed(), leads.callees(paths), leads.doubted(paths)];
    for (let turn = turns.shift(); turn && offers.length < MAX_OFFERS; turn = turns.shift()) {
      let lead = await turn.next();
      while (!lead.done && !(await take(lead.value))) lead = await turn.next();
      if (!lead.done) turns.push(turn);
    }

    const goal = goals.current();
    for (const among of goal ? [paths.filter(goals.within(goal)), paths] : [paths]) {
      for await (const lead of leads.onward(among)) {
        while (await take(lead));
        if (offers.length === MAX_OFFERS) return offers;
      }
    }
    return offers;
  }

  /** The planned segment that was begun, else the first planned, else the lines after the last reading. */
  async resumption(): Promise<Segment | undefined> {
    const planned = await this.known.plan.waiting();
    const next = planned.find(({ range, unread }) => countLines(unread) < lengthOf(range)) ?? planned[0];
    if (next) return next;
    for await (const lead of this.known.leads.lastStop()) {
      const offer = await this.offerFor(lead, []);
      const unread = offer?.unread.filter(({ end }) => end >= lead.range.start);
      if (offer && unread) return { ...offer, unread };
    }
    return (await this.offers())[0];
  }

  /** The segment at the lead's first unread line that is not taken. */
  private async offerFor(lead: Lead, taken: readonly Segment[]): Promise<Offer | undefined> {
    const { source, range, reason } = lead;
    const { segments } = this.known;
    const closed = taken.filter(({ path }) => path === source.path).map((segment) => segment.range);
    const open = subtract(await segments.unread(source, range), closed);
    const [first] = open.flatMap((lines): LineRange | [] => trimBlank(source.lines, lines) ?? []);
    const segment = first && (await segments.at(source, first.start));
    return segment && { ...segment, reason };
  }
}
