import type { Outline } from '../../outline/outline';

/** All that the question engine knows of a file's syntax. Plain data, so that it can cross threads. */
export interface SyntaxFacts {
  readonly outline: Outline;
  /** For each role, in source order, the outer before the inner. */
  readonly constructs: { readonly [R in Role]?: readonly Construct<R>[] };
  /** The text that was not read: the grammar rejects it, or it is nested too deep. */
  readonly gaps: readonly Span[];
}

export const NO_FACTS: SyntaxFacts = { outline: [], constructs: {}, gaps: [] };

/**
 * The captures that query files share. `@if` captures a construct and `@if.condition` one of its parts.
 * A part that ends in `?` is optional. One that ends in `*` is a list: the children of the captured node.
 */
export const VOCABULARY = {
  function: ['name', 'body', 'opening?', 'owner?'],
  type: ['name', 'body?', 'opening?'],
  decorator: ['name?'],
  /** A function that is only declared: an overload's signature, or one whose body is a placeholder. */
  stub: ['name'],

  lambda: ['body'],
  parameter: ['name', 'type?'],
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
  break: [],
  continue: [],
  assert: ['condition'],
  filter: ['condition'],
  yield: ['value?'],
  await: ['value'],

  and: ['left', 'right'],
  or: ['left', 'right'],
  not: ['operand'],
  compare: ['left', 'right'],
  typetest: ['subject', 'type'],
  call: ['name', 'receiver?', 'arguments*'],
  assign: ['target', 'value?'],
  index: ['container', 'key'],
  member: ['type', 'name'],
  container: [],
  idiom: ['subject?', 'other?'],
} as const;

export type Role = keyof typeof VOCABULARY;

/** Offsets in UTF-16 units into the normalized text. `to` is exclusive. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** `tag` is what the query set with `(#set! tag "...")`: docs/questions.md lists each role's tags. */
export type Construct<R extends Role> = {
  [Each in Role]: Span & { readonly tag?: string } & Parts<(typeof VOCABULARY)[Each][number]>;
}[R];

type Parts<P extends string> = { readonly [K in Exclude<P, `${string}${'?' | '*'}`>]: Span } & {
  readonly [K in P as K extends `${infer Name}?` ? Name : never]?: Span;
} & { readonly [K in P as K extends `${infer Name}*` ? Name : never]: readonly Span[] };
