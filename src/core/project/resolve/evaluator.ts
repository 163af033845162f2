import type { Span } from '../../questions/code/syntax-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import type { Declaration, Use } from './declarations';
import type { Scope } from './scopes';
import type { Values } from './value';

/** What the parts of the resolver need of the whole, which in turn needs them. */
export interface Evaluator {
  /** What the expression may be. */
  valueOf(file: IndexedFile, span: Span, use?: Use): Values;
  /** What a bare name means at that place. The search starts in the scope around it, unless another is given. */
  lookUp(file: IndexedFile, at: Span, name: string, use: Use, start?: Scope): Values;
  /** What follows the dot, on each of the values. */
  membersOf(values: Values, name: string, use: Use): Values;
  declared(declarations: readonly Declaration[], use: Use): Values;
  /** What the annotation says that a value is. */
  typeAt(file: IndexedFile, annotation: Span, start?: Scope): Values;
  /** What a call of the function gives. */
  returnedBy(definition: Definition): Values;
  /** What the containers hold. */
  itemsOf(containers: Values): Values;
}
