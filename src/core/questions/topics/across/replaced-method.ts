import type { OutlineSymbol } from '../../../outline/outline';
import { replace, type Edits } from '../../changes/edits';
import { removeLines, withCommentAbove } from '../../changes/layout';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { isConstructor, isSpecialMethod } from '../../code/function-roles';
import { isProductCode, symbolFor } from '../../code/project-lookup';
import { extentOf } from '../../code/symbol-lookup';
import { quoteBody } from '../../evidence/code-elsewhere';
import { eachProjectFunction, hasWork } from '../shared/project-functions';
import type { Topic } from '../topic';

export const replacedMethod: Topic = {
  id: 'across.replaced-method',
  finds: 'A method that overrides one which does some work of its own.',
  why: 'An override makes sense only beside what it replaces or builds on.',
  tier: 'policy',
  keyPrefix: 'replaced-method',
  en: {
    ask: '{method} replaces the inherited {base}. Suppose that this override were deleted: what do you expect the inherited one to do, and what would be wrong with that here?',
    extends:
      '{method} builds on the inherited {base}. Suppose that this override were deleted: what do you expect the inherited one still to do, and what would a caller miss?',
    hint: 'Ask what this type has that its base knows nothing of.',
  },
  zh: {
    ask: '{method} 取代了继承来的 {base}。假如删掉前者：你预计继承来的那个会怎么做？在这里会有什么不对？',
    extends:
      '{method} 建立在继承来的 {base} 之上。假如删掉前者：你预计继承来的那个会处理好什么？调用方会少得到什么？',
    hint: '想想这个类型有什么是它的基类不知道的。',
  },
  examples: {
    python: `
      class Store:
          def save(self, row):
              write(row)
          def load(self, key):
              return read(key)
      class Vault(Store):
          def save(self, row):
              write(seal(row))
          def load(self, key):
              return unseal(super().load(key))`,
  },
  find: eachProjectFunction((file, { project, definition, site }) => {
    if (isConstructor(definition) || isSpecialMethod(definition.name) || !hasWork(project, definition))
      return undefined;
    const [{ base, isCertain } = {}] = project.graph.basesOf(definition);
    if (!base || !isCertain || !isProductCode(base) || !hasWork(project, base)) return undefined;
    const callsBase = project.graph
      .linksIn(project.own, definition)
      .some(({ isCertain, target, call, name }) => {
        // The same method of another object, as of a member, is not the inherited one.
        const receiver = project.own.text.slice(call.from, name.from).split(/\W+/);
        return (
          isCertain &&
          target === base &&
          ['super', base.qualifiedName.split('.').at(-2)].some((word) => word && receiver.includes(word))
        );
      });
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { method: definition.qualifiedName, base: base.qualifiedName },
      variant: callsBase ? 'extends' : undefined,
      change: () => withoutMethod(file, symbolFor(file, definition)),
      evidence: () => [quoteBody(project, 'overridden', base)],
    };
  }),
};

/** Overloads, or a getter and its setter, cannot go one at a time. */
function withoutMethod(
  { code, outline }: AnalyzedFile,
  method: OutlineSymbol | undefined,
): Edits | undefined {
  const isAlone = outline.filter(({ qualifiedName }) => qualifiedName === method?.qualifiedName).length === 1;
  if (!method || (!isAlone && code.language !== 'java')) return undefined;
  const span = code.trimmed(extentOf(code, method));
  // In C++, the class would still declare a method that is defined outside it.
  if (code.language === 'c' && !code.around(span, 'type')) return undefined;
  const isOnlyMember = code.language === 'python' && code.around(span, 'block')?.statements.length === 1;
  return [isOnlyMember ? replace(span, 'pass') : removeLines(code, withCommentAbove(code, span))];
}
