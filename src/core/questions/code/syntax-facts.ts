import type { Outline } from '../../outline/outline';

/** All that the question engine knows of a file's syntax. Plain data, so that it can cross threads. */
export interface SyntaxFacts {
  /** The name of the query file that read it: `python`, `typescript`, `go`, `java`, `rust`, or `c` for C and C++. */
  readonly language?: string;
  readonly outline: Outline;
  /** For each role, in source order, the outer before the inner. */
  readonly constructs: { readonly [R in Role]?: readonly Construct<R>[] };
  /** The text that was not read: the grammar rejects it, or it is nested too deep. */
  readonly gaps: readonly Span[];
}

export const NO_FACTS: SyntaxFacts = { outline: [], constructs: {}, gaps: [] };

/** The captures above a query file's line `;;; End of outline.` */
export const OUTLINE_VOCABULARY = {
  /** A `title` stands in for a name that says nothing, as that of a macro does. */
  function: ['name', 'body', 'opening?', 'owner?', 'title?'],
  type: ['name', 'body?', 'opening?'],
  decorator: ['name?'],
  /** A function that is only declared: an overload's signature, or one whose body is a placeholder. */
  stub: ['name'],
} as const;

/**
 * The captures that query files share. `@if` captures a construct and `@if.condition` one of its parts.
 * A part that ends in `?` is optional. One that ends in `*` is a list: the children of the captured node.
 */
export const VOCABULARY = {
  ...OUTLINE_VOCABULARY,

  lambda: ['body'],
  parameter: ['name', 'type?'],
  /** A function's own parameters, in a language whose types can have some too. */
  parameters: [],
  /** A name that a destructuring pattern binds. */
  destructured: [],
  variant: ['name', 'type'],
  field: ['name'],
  import: ['module'],
  imported: [],
  comment: [],
  docstring: [],
  /** The characters of a string, without its quotes and the code that is interpolated into it. */
  text: [],
  literal: [],

  block: ['statements*'],
  if: ['condition', 'then', 'setup?'],
  else: ['body'],
  switch: ['subject'],
  case: ['pattern?'],
  loop: ['body', 'condition?', 'item?', 'source?'],
  try: ['body'],
  catch: ['body', 'type?', 'name?', 'attempt?'],
  finally: ['body'],
  return: ['value?'],
  raise: ['type?', 'value?'],
  break: ['label?'],
  continue: ['label?'],
  /** Where a `goto` leads. */
  label: ['name'],
  /** A statement that does nothing. */
  noop: [],
  /** An expression that hands its error to the caller, as Rust's `?` does. */
  propagation: [],
  assert: ['condition'],
  filter: ['condition'],
  yield: ['value?'],
  await: ['value'],

  and: ['left', 'right'],
  or: ['left', 'right'],
  not: ['operand'],
  ternary: ['condition?', 'then?', 'otherwise?'],
  /** An expression that its statement may not evaluate. Only the languages that can be traced capture it. */
  skippable: [],
  compare: ['left', 'right', 'operator?'],
  typetest: ['subject', 'type'],
  call: ['name', 'receiver?', 'arguments*'],
  assign: ['target', 'value?'],
  /** An expression that gives back memory or a handle, where that is done by hand. */
  release: ['value'],
  index: ['container', 'key'],
  member: ['type', 'name'],
  /** A name that is only read from or masked, and so is not handed on as a value. */
  operand: [],
  /** A named argument, or a named field of a literal or a struct. */
  entry: ['key', 'value?'],
  /** Several values that are written out together. */
  collection: [],
  /** An expression that makes a container. */
  container: [],
  /** What one of a topic's own patterns matched. Its tag is the topic's id. */
  match: ['subject?', 'other?'],
} as const;

export type Role = keyof typeof VOCABULARY;

/** Offsets in UTF-16 units into the normalized text. `to` is exclusive. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** `tag` is what the query set with `(#set! tag "...")`: docs/adding-questions.md lists each role's tags. */
export type Construct<R extends Role> = {
  [Each in Role]: Span & { readonly tag?: string } & Parts<(typeof VOCABULARY)[Each][number]>;
}[R];

export type Vocabulary = Readonly<Record<string, readonly string[]>>;

export type ConstructsOf<V extends Vocabulary> = {
  readonly [R in keyof V]?: readonly (Span & { readonly tag?: string } & Parts<V[R][number]>)[];
};

type Parts<P extends string> = { readonly [K in Exclude<P, `${string}${'?' | '*'}`>]: Span } & {
  readonly [K in P as K extends `${infer Name}?` ? Name : never]?: Span;
} & { readonly [K in P as K extends `${infer Name}*` ? Name : never]: readonly Span[] };
