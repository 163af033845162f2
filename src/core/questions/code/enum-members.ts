import { groupBy } from '../../group-by';
import { NAMES } from '../topics/lexicon';
import { perFile, type AnalyzedFile } from './analyzed-file';
import { isNegative } from './conditions';
import { scopeOf } from './function-scopes';
import type { ParsedCode } from './parsed-code';
import { SpanIndex } from './span-index';
import { encloses, sameSpan } from './spans';
import type { Construct, Span } from './syntax-facts';
import { isLocalName, usesOf } from './variables';

/** A member of an enum-like type, where it is used. */
export type MemberUse = Span & { readonly type: string; readonly name: string } & Usage;

type Usage =
  | { readonly mode: 'set'; readonly target?: Span }
  | { readonly mode: 'tested'; readonly test: Span; readonly subject?: Span; readonly negative: boolean };

export interface EnumLike {
  /** Declared ones first, in their order. */
  readonly members: readonly string[];
  readonly declarations: ReadonlyMap<string, Span>;
  readonly uses: readonly MemberUse[];
}

/** The enums that the file declares, and the types from elsewhere whose members it uses as an enum's. */
export const enumsOf = perFile((file): ReadonlyMap<string, EnumLike> => {
  const { code } = file;
  const declared = groupBy(declarationsOf(code), ({ type }) => type);
  const used = groupBy(
    mentionsOf(file).flatMap((mention): MemberUse[] => {
      const usage = code.isNearGap(mention) ? undefined : usageOf(code, mention);
      return usage ? [{ ...mention, ...usage }] : [];
    }),
    ({ type }) => type,
  );
  const enums = new Map<string, EnumLike>();
  for (const [type, uses] of used) {
    const declarations = new Map(declared.get(type)?.map((variant) => [variant.name, variant]));
    const members = [...new Set([...declarations.keys(), ...uses.map(({ name }) => name)])];
    const isTested = uses.some(({ mode }) => mode === 'tested');
    if (declarations.size > 0 || members.length > 1 || isTested) {
      enums.set(type, { members, declarations, uses });
    }
  }
  return enums;
});

export function memberUsesIn(file: AnalyzedFile, span: Span): MemberUse[] {
  return usesByPlace(file).within(span);
}

/** Where the member is set, or tested. */
export function usesOfMember(
  file: AnalyzedFile,
  { type, name }: Pick<MemberUse, 'type' | 'name'>,
  mode: Usage['mode'],
): MemberUse[] {
  return usesByMember(file).get(`${type} ${name} ${mode}`) ?? [];
}

const usesByPlace = perFile((file) => new SpanIndex(allUsesIn(file).sort((a, b) => a.from - b.from)));
const usesByMember = perFile((file) =>
  groupBy(allUsesIn(file), ({ type, name, mode }) => `${type} ${name} ${mode}`),
);

function allUsesIn(file: AnalyzedFile): MemberUse[] {
  return [...enumsOf(file).values()].flatMap(({ uses }) => uses);
}

type Mention = Span & { type: string; name: string };

function declarationsOf(code: ParsedCode): (Mention & { form?: string })[] {
  return code.all('variant').flatMap(({ tag, type, name }) => {
    const names = tag === 'strings' ? code.within(name, 'text') : [name];
    return names.map((span) => ({
      from: span.from,
      to: span.to,
      type: code.source(type),
      name: code.source(span),
      form: tag,
    }));
  });
}

function mentionsOf(file: AnalyzedFile): Mention[] {
  const { code } = file;
  const typeOf = ({ type, ...member }: Construct<'member'>): string => {
    const holder = code.source(type) === 'Self' ? code.around(member, 'type') : undefined;
    return code.source(holder?.name ?? type);
  };
  const qualified = code.all('member').map((member) => ({
    from: member.from,
    to: member.to,
    type: typeOf(member),
    name: code.source(member.name),
  }));
  const strings = stringsByContent(code);
  const unqualified = declarationsOf(code).flatMap((declaration) => {
    const { type, name, form } = declaration;
    const uses =
      form === 'bare'
        ? usesOf(code, name).filter((use) => !isLocalName(file, name, use))
        : form === 'strings'
          ? (strings.get(name) ?? [])
          : [];
    return uses
      .filter((use) => !encloses(use, declaration))
      .map(({ from, to }) => ({ from, to, type, name }));
  });
  const unambiguous = [...groupBy(unqualified, ({ from }) => from).values()]
    .filter((group) => group.length === 1)
    .flat();
  return [...qualified, ...unambiguous].sort((a, b) => a.from - b.from);
}

/** Only in a function's body: elsewhere such a string is mostly part of another type. */
function stringsByContent(code: ParsedCode): Map<string, Span[]> {
  const literals = code.all('variant').some(({ tag }) => tag === 'strings') ? code.all('literal') : [];
  return groupBy(
    literals.filter((each) => each.tag === 'string' && scopeOf(code, each) && !code.around(each, 'typetest')),
    ({ from, to }) => code.source({ from: from + 1, to: to - 1 }),
  );
}

/** Undefined where the member is neither stored nor tested: a key, a table's item, a bit of a mask, an item taken out. */
function usageOf(code: ParsedCode, use: Span): Usage | undefined {
  const arm = code.around(use, 'case');
  if (arm?.pattern && encloses(arm.pattern, use)) {
    return {
      mode: 'tested',
      test: arm.pattern,
      subject: code.around(arm, 'switch')?.subject,
      negative: false,
    };
  }
  const call = code.around(use, 'call');
  const callee = call ? code.source(call.name) : '';
  if (call && (NAMES.equals.is(callee) || NAMES.contains.is(callee))) {
    // What a collection holds is tested, but the collection is not itself in that state.
    const sides = NAMES.equals.is(callee) ? [call.receiver, ...call.arguments] : call.arguments;
    const subject = sides.find((side) => side && !encloses(side, use));
    return {
      mode: 'tested',
      test: call,
      subject,
      negative: code.around(call, 'not')?.operand.from === call.from,
    };
  }
  const keys = [code.around(use, 'entry')?.key, code.around(use, 'index')?.key];
  if (
    NAMES.deletes.is(callee) ||
    code.exactly(use, 'operand') ||
    keys.some((key) => key && sameSpan(key, use))
  )
    return undefined;
  const isArgumentIn = (outer: Span): boolean =>
    call !== undefined && encloses(outer, call) && !sameSpan(outer, call);
  const compare = code.around(use, 'compare');
  if (compare && !isArgumentIn(compare)) {
    const subject = encloses(compare.left, use) ? compare.right : compare.left;
    return compare.tag === 'order'
      ? undefined
      : { mode: 'tested', test: compare, subject, negative: isNegative(compare) };
  }
  const collection = code.around(use, 'collection');
  if ((collection && !isArgumentIn(collection)) || code.around(use, 'import')) return undefined;
  const assign = code.around(use, 'assign');
  if (assign?.value?.from !== use.from) return { mode: 'set' };
  const isTableRow =
    code.exactly(code.exactly(assign.target, 'index')?.key ?? assign, 'member') !== undefined;
  return assign.tag === 'update' || isTableRow ? undefined : { mode: 'set', target: assign.target };
}
