import type { Change } from '../../core/experiments/change';
import { addTo } from '../../core/group-by';
import type { Anchor } from '../../core/journal/fields';
import type { Fold } from '../../core/journal/log';
import { compareEvents } from '../../core/journal/order';
import { isCommentLine } from '../../core/locate/comment-edits';
import { versionOf } from '../../core/locate/version';
import { cellAt } from '../../core/notebooks/notebook';
import { functionAt, symbolAround } from '../../core/outline/outline';
import { QUESTION_KINDS, type Question, type QuestionKind } from '../../core/questions/question';
import { currentKey } from '../../core/questions/stored-keys';
import { blockAt } from '../../core/reading/attention';
import { isAllRead, unreadIn } from '../../core/reading/coverage';
import { MAX_EXPLAINED_LINES, mayRate } from '../../core/reading/rated-lines';
import { Refusal } from '../../core/refusal';
import { countedAttempts, OWN_KIND, type Card } from '../../core/review/card';
import type { Language } from '../../core/text/human-language';
import { trimBlank } from '../../core/text/lines';
import {
  eachLine,
  formatRange,
  hasLine,
  lengthOf,
  overlaps,
  type LineRange,
} from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import { questionText, type Cards } from '../cards/cards';
import type { CardPlaces } from '../cards/locate-cards';
import type { Prompt } from '../cards/prompt';
import type { Doubts } from '../doubts/doubts';
import type { PathAliases } from '../files/path-aliases';
import type { Outlines } from '../files/outlines';
import type { ProjectIndex } from '../files/project-index';
import type { Snapshots } from '../files/snapshots';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { Runtime } from '../ports/runtime';
import type { KnownReader } from '../ports/syntax';
import type { WorkingTree } from '../ports/working-tree';
import type { Marks } from '../reading/marks';
import { nearestFirst } from './nearest-first';

const dismissedFold: Fold<Map<string, string[]>, 'dismiss'> = {
  types: ['dismiss'],
  start: () => new Map(),
  apply: (dismissed, { path, key }) => addTo(dismissed, path, key),
};

/** Chooses questions for this reader, and puts them. */
export class Asking {
  constructor(
    private readonly journal: Journal,
    private readonly known: {
      cards: Cards;
      places: CardPlaces;
      marks: Marks;
      doubts: Doubts;
      index: ProjectIndex;
    },
    private readonly files: {
      outlines: Outlines;
      snapshots: Snapshots;
      aliases: PathAliases;
      targets: Targets;
      tree: WorkingTree;
    },
    private readonly runtime: Runtime,
  ) {}

  /** What a bare cursor means: its function or, outside any, its notebook cell or the code from there on. */
  async around(source: Source, line: number): Promise<Passage> {
    const outline = await this.files.outlines.of(source);
    const block =
      (functionAt(outline, line) ? undefined : cellAt(source.cells, line)) ?? blockAt(outline, line);
    const range = trimBlank(source.lines, {
      start: block.start,
      end: Math.min(block.end, source.lines.length),
    });
    if (!range)
      throw new Refusal('There is no code here. Select some lines, or put the cursor in a function.');
    return { source, range };
  }

  /**
   * Best first, without those that are cards or were dismissed. `cursor` is where the reader is in a passage
   * that they did not select. It records nothing.
   */
  async questions(passage: Passage, language: Language, cursor?: number): Promise<Question[]> {
    const asked = this.codeIn(passage);
    const { source } = passage;
    const { outlines } = this.files;
    const reader = await this.reader(source, language);
    const outline = await outlines.of(source);
    const isInBody = cursor !== undefined && cursor > (functionAt(outline, cursor)?.signatureEnd ?? 0);
    const parts = await this.parts(passage);
    const near = isInBody ? parts.find((part) => hasLine(part, cursor)) : undefined;
    const index = this.known.index.of(source.path);
    // The first question does not wait for the index. The search for its evidence builds that.
    if (index.isBuilt) await index.updateFor(source);
    const found = await index.analyze(source, 'questions', asked, reader);
    const cards = await this.known.places.inFileAlone(source.path);
    const explained = cards
      .filter(
        ({ card, place }) =>
          card.kind === 'explain' && place.state === 'same' && mayRate(card.anchors, place.range),
      )
      .map(({ place }) => place.range);
    // A part's key changes with a comment in it, which is no reason to explain it again.
    const open = parts.filter((part) => !isAllRead(source.lines, explained, part));
    const questions = parts.length > 1 ? await this.byParts(source, found, open, reader) : found;
    return nearestFirst(questions, {
      asked,
      near,
      line: isInBody ? cursor : undefined,
      answered: cards.map(({ place }) => place.range),
      isRead: (range) => isAllRead(source.lines, reader.read, range),
    });
  }

  /** Anchors the lines that a run of questions will be about, and tracks their file. */
  async scope(passage: Passage): Promise<Anchor> {
    const range = this.codeIn(passage);
    const { tree, targets } = this.files;
    // An answer can come after the file has gone.
    if (await tree.kindOf(passage.source.path)) await targets.track(passage.source.path);
    return this.files.snapshots.anchor(passage.source, range);
  }

  /** The parts in which to go through a passage that is too long for one answer. Empty for a short one. */
  async parts({ source, range }: Passage): Promise<LineRange[]> {
    if (lengthOf(range) <= MAX_EXPLAINED_LINES) return [];
    return this.files.outlines.analyze(source, 'parts', range, MAX_EXPLAINED_LINES);
  }

  /** The plain question, which is always on offer. */
  explain({ source, range }: Passage, language: Language): Promise<Question> {
    return this.files.outlines.analyze(source, 'explain', range, language);
  }

  /** A closed-book question on the function at the line, whose code must have been read. */
  async recall(
    source: Source,
    line: number,
    mode: 'steps' | 'rewrite',
    language: Language,
  ): Promise<Question> {
    const outline = await this.files.outlines.of(source);
    const symbol = functionAt(outline, line);
    const question = await this.files.outlines.analyze(source, 'recall', line, mode, language);
    if (!symbol || !question) throw new Refusal('Put the cursor in a function that you have read.');
    const body = { start: symbol.signatureEnd + 1, end: symbol.range.end };
    if (body.start > body.end) throw new Refusal('{0} has no body to recall.', symbol.name);
    const version = versionOf(source.readAs, source.lines, outline);
    const unread = unreadIn(source.lines, (await this.known.marks.coverageOf(source)).read, body)
      .filter((range) => eachLine(range).some((each) => !isCommentLine(version, each)))
      .map(formatRange);
    if (unread.length > 0)
      throw new Refusal(
        'Read all of {0} first, or Mark as Read. Unread lines: {1}.',
        symbol.name,
        unread.join(', '),
      );
    return question;
  }

  /** Tracks the file. A question that is already a card is asked as that card. */
  async put(source: Source, { text, kind, key, hint, range }: Question): Promise<Prompt> {
    const card = await this.cardWithKey({ source, range }, key);
    const prompt = await this.blankPrompt({ source, range });
    const { place, attached } = card ? await this.known.places.of(card) : {};
    const isHere = place?.state !== 'missing' && place?.path === source.path && overlaps(place.range, range);
    const isChanged = isHere && place.state === 'changed';
    const asCard = { card: card?.id ?? prompt.card, attached: isHere ? attached : undefined };
    return { ...prompt, ...asCard, question: text, isChanged, kind, key, hint };
  }

  /** The card that a generated question on these lines has become. */
  async cardWithKey(passage: Passage, key: string): Promise<Card | undefined> {
    const keys = await this.keysOf(passage, key);
    const names = this.files.aliases.namesOf(passage.source.path);
    return this.known.cards
      .all()
      .filter(({ status, path }) => status !== 'removed' && names.includes(path ?? ''))
      .find((each) => keys.includes(currentKey(each.key ?? '')));
  }

  /** All the keys under which a generated question on these lines may be stored. */
  keysOf({ source, range }: Passage, key: string): Promise<string[]> {
    return this.files.outlines.analyze(source, 'keys', range, key);
  }

  /** The change that a generated question on these lines supposes, if it supposes one. */
  changeOf({ source, range }: Passage, key: string): Promise<Change | undefined> {
    return this.known.index.analyze(source, 'change', range, key);
  }

  /** A question of the reader's own that has no words yet. */
  async blankPrompt({ source, range }: Passage): Promise<Prompt> {
    const anchor = await this.scope({ source, range });
    const symbol = symbolAround(await this.files.outlines.of(source), range)?.qualifiedName;
    return { card: this.runtime.newId(), question: '', kind: OWN_KIND, anchor, symbol, isForced: false };
  }

  async putOwn(passage: Passage, text: string): Promise<Prompt> {
    const question = questionText(text);
    return { ...(await this.blankPrompt(passage)), question };
  }

  /** The question will not be offered again. Returns the ids of the events, by which to take that back. */
  async dismiss({ anchor, key }: Prompt): Promise<string[]> {
    return anchor && key ? this.journal.record({ type: 'dismiss', path: anchor.path, key }) : [];
  }

  /** One answer explains only so many lines, so the plain question on a long passage gives way to one on each part. */
  private async byParts(
    source: Source,
    questions: readonly Question[],
    parts: readonly LineRange[],
    { language, retired }: KnownReader,
  ): Promise<Question[]> {
    const plain = await Promise.all(parts.map((range) => this.explain({ source, range }, language)));
    return [
      ...questions.filter(({ kind }) => kind !== 'explain'),
      ...plain.filter(({ key }) => !retired.has(key)),
    ];
  }

  private async reader(source: Source, language: Language): Promise<KnownReader> {
    const names = this.files.aliases.namesOf(source.path);
    const cards = this.known.cards.all();
    const dismissed = this.journal.log.state(dismissedFold);
    const retired = new Set(names.flatMap((name) => dismissed.get(name) ?? []));
    for (const { key, anchors } of cards) {
      if (key && anchors.some(({ path }) => names.includes(path))) retired.add(key);
    }
    for (const { key, isGone, anchor } of this.known.doubts.all()) {
      if (key && !isGone && names.includes(anchor.path)) retired.add(key);
    }
    const scoresOn = (kind: QuestionKind): number[] => {
      const attempts = cards.filter((card) => card.kind === kind).flatMap(countedAttempts);
      return attempts.sort(compareEvents).map(({ score }) => score);
    };
    const scores = new Map(QUESTION_KINDS.map((kind) => [kind, scoresOn(kind)]));
    const { read } = await this.known.marks.coverageOf(source);
    return { language, retired, scores, read };
  }

  /** The passage without the blank lines at its ends. Refuses one that cannot be asked about. */
  codeIn({ source, range }: Passage): LineRange {
    if (this.files.targets.isOwnFile(source.path))
      throw new Refusal('This is a note, and questions are about code. Open the code that it links to.');
    const lines = trimBlank(source.lines, range);
    if (!lines) throw new Refusal('These lines are blank. Select some code to be asked about.');
    return lines;
  }
}
