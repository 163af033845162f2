import { requireOwnCode } from '../../core/files/library-paths';
import { applyChange, changeBetween, type Change } from '../../core/experiments/change';
import { LONGEST_CHANGE, type AnchoredChange } from '../../core/experiments/record';
import { placesForRewrite } from '../../core/experiments/rewrite';
import type { Anchor } from '../../core/journal/fields';
import { refuseToRunNotebook } from '../../core/notebooks/notebook';
import { functionAt } from '../../core/outline/outline';
import { Refusal } from '../../core/refusal';
import { linesIn, normalize, splitLines } from '../../core/text/lines';
import { overlaps, type LineRange } from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import type { AnchorLocator } from '../files/anchor-locator';
import type { Outlines } from '../files/outlines';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';

/** A change together with the text that it is to. */
export interface SourceChange {
  readonly source: Source;
  readonly change: Change;
}

/** Turns code that the reader wrote into a change to today's text. */
export class OwnChanges {
  constructor(
    private readonly files: {
      sources: Sources;
      snapshots: Snapshots;
      outlines: Outlines;
      locator: AnchorLocator;
    },
  ) {}

  /** The lines that the reader gets to edit: these, and the functions in which they start and end. */
  async anchorAround(passage: Passage): Promise<Anchor> {
    refuseToRunNotebook(passage.source.path);
    requireOwnCode(passage.source.path);
    return this.files.snapshots.anchor(passage.source, await wholeFunctions(this.files.outlines, passage));
  }

  /**
   * Later edits to the file are kept, unless they are to the very lines that the reader changed. Then all the
   * anchor's lines are replaced, which the diff shows.
   */
  async inTodaysText({ anchor, after }: AnchoredChange): Promise<SourceChange> {
    const { snapshots } = this.files;
    const whole = { ...anchor.range, after: normalize(after) };
    const { lines } = await snapshots.require(anchor.path, anchor.snapshot);
    const edit = narrowed(lines, whole);
    const edited = edit && (await this.today({ ...anchor, range: { start: edit.start, end: edit.end } }));
    const isUntouched =
      edited && linesIn(edited.source.lines, edited.range).join('\n') === linesIn(lines, edit).join('\n');
    const place = isUntouched ? edited : await this.today(anchor);
    if (!place) throw new Refusal('These lines are no longer in {0}.', anchor.path);
    const change = narrowed(place.source.lines, { ...(isUntouched ? edit : whole), ...place.range });
    if (!edit || !change) throw new Refusal('This changes nothing in {0}.', place.source.path);
    return { source: place.source, change: checked(change) };
  }

  /** The reader may have written the whole function, or only its body. */
  async ofRewrite({ source, range }: Passage, text: string): Promise<SourceChange> {
    refuseToRunNotebook(source.path);
    const { outlines, sources } = this.files;
    const symbol = functionAt(await outlines.of(source), range.start);
    if (!symbol) throw new Refusal('These lines are no longer in {0}.', source.path);
    const { whole, body } = placesForRewrite(source.lines, symbol, text);
    const written = splitLines(whole.after);
    const place = { start: whole.start, end: whole.start + written.length - 1 };
    const outline = await outlines.parsed(sources.sourceOf(source.path, applyChange(source.lines, whole)));
    const isDefinition =
      (await outlines.parsed(source)).length > 0
        ? outline.some((each) => each.name === symbol.name && overlaps(each.range, place))
        : written[0]?.includes(symbol.name) === true;
    const isWhole = isDefinition || body.start > body.end;
    const change = narrowed(source.lines, isWhole ? whole : body);
    if (!change) throw new Refusal('Your version is the original, line for line. There is nothing to test.');
    return { source, change: checked(change) };
  }

  /** The function as the reader rewrote it, for them to mend in a scratch copy. */
  async textOfRewrite(passage: Passage, text: string): Promise<string> {
    const { source, change } = await this.ofRewrite(passage, text);
    const { start, end } = await wholeFunctions(this.files.outlines, passage);
    const lines = splitLines(applyChange(source.lines, change));
    return `${linesIn(lines, { start, end: end + lines.length - source.lines.length }).join('\n')}\n`;
  }

  private async today(anchor: Anchor): Promise<Passage | undefined> {
    const { sources, locator } = this.files;
    await sources.recheck(anchor.path);
    const place = await locator.placeOf(anchor);
    return place.state === 'missing' ? undefined : place;
  }
}

/** The lines, widened to the functions in which they start and end. */
export async function wholeFunctions(outlines: Outlines, { source, range }: Passage): Promise<LineRange> {
  const outline = await outlines.of(source);
  return {
    start: functionAt(outline, range.start)?.range.start ?? range.start,
    end: functionAt(outline, range.end)?.range.end ?? range.end,
  };
}

/** Undefined if it changes nothing. */
function narrowed(lines: readonly string[], change: Change): Change | undefined {
  return changeBetween(lines, splitLines(applyChange(lines, change)));
}

function checked(change: Change): Change {
  if (change.after.length <= LONGEST_CHANGE) return change;
  throw new Refusal('A change can have at most {0} characters. Try a smaller one.', LONGEST_CHANGE);
}
