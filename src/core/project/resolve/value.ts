import type { Definition } from '../indexed-file';
import type { Module } from '../languages/language';
import type { Scope } from './scopes';

/** What an expression may be, as far as names and declared types tell. An expression has a list of them. */
export type Value =
  /** `definition` is the function or the type itself, and `instance` an object of the type. */
  | OfDefinition<'definition'>
  | OfDefinition<'instance'>
  /** What the type inherits, without its own members. */
  | OfDefinition<'super'>
  | { readonly kind: 'object'; readonly scope: Scope }
  | { readonly kind: 'module'; readonly module: Module }
  /** Something of the language or of a library. A container has the values of its items. */
  | { readonly kind: 'external'; readonly items?: Values }
  | { readonly kind: 'unknown' };

interface OfDefinition<Kind> {
  readonly kind: Kind;
  readonly definition: Definition;
  /** It is the receiver of the method around it, whose type may be a subtype. */
  readonly isSelf?: true;
}

export type Values = readonly Value[];

export const UNKNOWN: Values = [{ kind: 'unknown' }];
export const EXTERNAL: Values = [{ kind: 'external' }];

/** With more alternatives than this, nothing is known. */
const MOST_VALUES = 12;

export function isFunction(value: Value): value is OfDefinition<'definition'> {
  return value.kind === 'definition' && value.definition.kind === 'function';
}

/** With each function and each type itself taken for unknown. */
export function withoutDefinitions(values: Values): Values {
  return values.flatMap((value) => (value.kind === 'definition' ? UNKNOWN : value));
}

/** Each value once. */
export function distinct(values: Values): Values {
  if (values.length < 2) return values;
  const identityOf = (value: Value): unknown => {
    if ('definition' in value) return value.definition;
    if (value.kind === 'module') return value.module.path;
    return value.kind === 'object' ? value.scope : value.kind === 'external' && value.items;
  };
  const kept: Value[] = [];
  for (const value of values) {
    if (!kept.some((each) => each.kind === value.kind && identityOf(each) === identityOf(value)))
      kept.push(value);
    if (kept.length > MOST_VALUES) return UNKNOWN;
  }
  return kept;
}
