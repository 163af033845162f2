import type { AnalyzedFile } from '../../code/analyzed-file';
import { enumsOf, memberUsesIn, usesOfMember, type MemberUse } from '../../code/enum-members';
import { scopeOf } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import type { Construct, Span } from '../../code/syntax-facts';
import { quoteEach, type Quotation } from '../../evidence/quotations';
import type { Find, Finding } from '../topic';

/** Looks at each place in a function that sets or tests a member of an enum. */
export function eachMemberUse(
  find: (file: AnalyzedFile, use: MemberUse, scope: Construct<'function' | 'lambda'>) => Finding | undefined,
): Find {
  return (file, span) =>
    memberUsesIn(file, span).flatMap((use) => {
      const scope = scopeOf(file.code, use);
      return (scope && find(file, use, scope)) ?? [];
    });
}

/** Whether another function tests for the member. */
export function isTestedOutside(file: AnalyzedFile, use: MemberUse, scope: Span): boolean {
  const tests = usesOfMember(file, use, 'tested');
  // They are in source order, so if any lies outside the function, one at an end does.
  return [tests[0], tests.at(-1)].some((test) => test && !encloses(scope, test));
}

/** For a write, the tests of the member come first. For a test, the writes do. */
export function quoteOtherUses(file: AnalyzedFile, use: MemberUse, scope: Span): Quotation[] {
  const { uses = [] } = enumsOf(file).get(use.type) ?? {};
  const others = (mode: MemberUse['mode']): MemberUse[] =>
    usesOfMember(file, use, mode).filter((other) => other !== use);
  const tests = quoteEach(file, 'tested', [
    ...others('tested').filter((test) => !encloses(scope, test)),
    ...others('tested'),
  ]);
  const writes = [
    ...quoteEach(file, 'set', others('set')),
    ...quoteEach(
      file,
      'otherSet',
      uses.filter(({ mode, name }) => mode === 'set' && name !== use.name),
    ),
  ];
  return use.mode === 'set' ? [...tests, ...writes] : [...writes, ...tests];
}
