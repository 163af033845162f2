import type { Outline } from '../outline/outline';
import { OUTLINE_VOCABULARY, type ConstructsOf } from '../questions/code/syntax-facts';

/**
 * The captures of a query file's index section, in the notation of `VOCABULARY`. Types, dotted names and import paths
 * are captured whole, and read as text.
 */
export const INDEX_VOCABULARY = {
  ...OUTLINE_VOCABULARY,
  /**
   * Where names can be declared, besides functions and types. Tags: `object` if they are members, and `function` or `arrow`
   * for a function without a name. In an `arrow`, `this` is that of the code around it.
   */
  scope: [],
  /** Its names are the whole project's, which any file can add to. With the tag `used`, the file only takes them in. */
  namespace: ['name?'],
  /** A test that is no function. */
  test: ['name'],
  /** A type that the type around it extends, implements or embeds. */
  base: [],
  /** The declared result of the function around it. */
  returns: [],
  /** An expression that the function around it returns. */
  result: [],
  /**
   * The name of a variable or a field, where it is declared. `items` is what it loops over, and `member` what it takes
   * from its type or value. In `body`, it hides earlier bindings.
   * Tags: `parameter`, `optional` for one with a default, `rest` for the one that takes all further arguments, `member` for one that
   * is a field too, `alias` for a type's other name, `export` and `default` for exports, `entered` for `with … as`, and
   * `object` for a name that an object literal takes over.
   */
  binding: ['type?', 'value?', 'items?', 'member?', 'body?'],
  /** A field that is assigned to, with its receiver. */
  write: ['type?', 'value?'],
  /** Tags: `all` for every name of the module, and `default` for its default export. */
  import: ['module', 'member?', 'name?'],
  /** An expression that loads a module: `require('a')`. */
  module: ['path'],
  /**
   * With the tag `from start`, the callee is all from the start of the call to the end of its capture. With `in macro`,
   * only the arguments and the name before them are captured.
   */
  call: ['callee'],
  /** A call, in a language whose overloads differ in their number of arguments. */
  counted: ['arguments*'],
  /** A name, perhaps with a receiver, that is passed or put in a table, and so may be a function that runs later. */
  reference: [],
  /** An expression that stands for its value, or else for the other one: `await a`, `(a)`, `a or b`. */
  wrapper: ['value', 'other?'],
  /** An expression that names its type: a cast or a struct literal. */
  typed: ['type'],
  /** An expression that takes an item from a container or a result: `a[0]`, `a?`. */
  element: ['container'],
} as const;

export type IndexConstructs = ConstructsOf<typeof INDEX_VOCABULARY>;
export type IndexRole = keyof IndexConstructs;
export type IndexConstruct<R extends IndexRole> = NonNullable<IndexConstructs[R]>[number];

/** All that the index knows of one file's syntax. It depends on the text alone, and is cached as JSON. */
export interface IndexFacts {
  /** It also has what is only declared, such as an interface's methods. */
  readonly outline: Outline;
  readonly constructs: IndexConstructs;
  /** The line from which the file could not be read. */
  readonly brokenFrom?: number;
}

export const NO_INDEX_FACTS: IndexFacts = { outline: [], constructs: {} };
