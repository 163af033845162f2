import type { Edits } from '../changes/edits';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Construct, Role, Span } from '../code/syntax-facts';
import type { Quotation } from '../evidence/quotations';
import type { QuestionKind } from '../question';
import type { Slots, Translated } from '../wording/phrase';
import type { Wording } from '../wording/wording';

/** One question that Peruse knows how to ask. docs/adding-questions.md is the guide to writing one. */
export interface Topic extends Translated<Wording> {
  /** `folder.file-name`. Nothing stores it. */
  readonly id: `${QuestionKind}.${string}`;
  /** For the catalogue: the code that it finds, and why that is worth a question. */
  readonly finds: string;
  readonly why: string;
  readonly tier: Tier;
  /** In a function of one screenful the answer is in plain view, so the question is minor there. */
  readonly isPlainWhenShort?: boolean;
  /**
   * With a finding's `identity` it makes the key that cards store, so it never changes. A new topic takes its file's
   * name. Topics that find the same thing, such as a `handler`, share one, and only the best of them is asked.
   */
  readonly keyPrefix: string;
  /** Code on which it is asked, in each of its wordings. These run as its test. */
  readonly examples: ByGrammar<string>;
  /** Code on which it is not. */
  readonly nearMisses?: ByGrammar<string>;
  /** Tree-sitter patterns of its own. See `patternTopic`. */
  readonly patterns?: ByGrammar<readonly string[]>;
  readonly find: Find;
}

/** How much a question is worth. `ranking.ts` gives each tier its weight. */
export type Tier =
  /** The code may disagree with itself. */
  | 'contradiction'
  /** The author has stated a reason, which settles the question. */
  | 'stated'
  /** A decision on order, concurrency, termination or errors, or one that other code answers for. */
  | 'policy'
  /** A guard, a state, a limit, a container or an idiom. */
  | 'detail'
  /** True of the code, but often plain. It leads only if it can be settled, and then after the others. */
  | 'minor'
  /** It follows the plain question. */
  | 'reserve';

/** By the name of the query file: `python`, `typescript`, `go`, `java`, `rust`, or `c` for C and C++. */
export type ByGrammar<T> = Readonly<Partial<Record<string, T>>>;

/** Finds what to ask in the span. Findings from just outside it are dropped later. */
export type Find = (file: AnalyzedFile, span: Span) => Finding[];

/** Reasons in plain words, each with whether it applies. `sweep:questions --explain` prints those that do. */
export type Reasons = Readonly<Record<string, unknown>>;

/** One place where a topic can be asked. */
export interface Finding {
  /** The code that is asked about. */
  readonly site: Span;
  /** What the question points to in the site. It is shown in place of the site's start where both do not fit. */
  readonly focus?: Span;
  /** The question is about all of the site, which is then never cut to a screenful. */
  readonly isWhole?: boolean;
  /** A comment at the start of this body is a comment on the site too. */
  readonly body?: Span;
  /** The code that the key names. It must survive edits elsewhere. Findings that share it are asked once in a file. */
  readonly identity: readonly string[];
  /** Other identities under which journals may hold this question. */
  readonly storedIdentities?: () => readonly (readonly string[])[];
  /** What the wording names. `{fn}` is filled from the site. */
  readonly slots?: Slots;
  /** The wording to use in place of `ask`. */
  readonly variant?: string;
  /** If one applies, the answer can be read off the lines, and the question is minor. */
  readonly obviousWhen?: Reasons;
  /** If one applies, the question comes after others. It is not asked unless a run or a comment can settle it. */
  readonly routineWhen?: Reasons;
  /** Best first. Comments on the site and general evidence are added to it. */
  readonly evidence?: () => readonly Quotation[];
  /** The change that the question supposes, if it can be made here. `../changes/` has the kinds of edit. */
  readonly change?: () => Edits | undefined;
  /** The question is only for a reader who has not read this code. */
  readonly unlessRead?: Span;
}

/** Looks at each construct of a role. */
export function each<R extends Role>(
  role: R,
  find: (file: AnalyzedFile, construct: Construct<R>) => Finding | Finding[] | undefined,
): Find {
  return (file, span) => file.code.touching(span, role).flatMap((construct) => find(file, construct) ?? []);
}

/** Adds what one topic knows to a finding that several share. */
export function extend(shared: Finding, own: Partial<Finding>): Finding {
  return {
    ...shared,
    ...own,
    slots: { ...shared.slots, ...own.slots },
    obviousWhen: { ...shared.obviousWhen, ...own.obviousWhen },
    evidence: () => [...(own.evidence?.() ?? []), ...(shared.evidence?.() ?? [])],
  };
}

export function kindOf({ id }: Topic): QuestionKind {
  return id.slice(0, id.indexOf('.')) as QuestionKind;
}
