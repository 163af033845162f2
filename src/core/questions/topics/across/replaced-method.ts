import { isConstructor, isSpecialMethod } from '../../code/function-roles';
import { isProductCode } from '../../code/project-lookup';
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
    ask: '{method} replaces the inherited {base}. Judging from this code, what does the inherited one do, and which part of that would be wrong here?',
    extends:
      '{method} builds on the inherited {base}. Judging from this code, what has the inherited one seen to, and what does it leave undone?',
    hint: 'Ask what this type has that its base knows nothing of.',
  },
  zh: {
    ask: '{method} 取代了继承来的 {base}。从这段代码推测：继承来的那个做了什么？其中哪一部分在这里行不通？',
    extends:
      '{method} 建立在继承来的 {base} 之上。从这段代码推测：继承来的那个已经处理了什么？又留下了什么没做？',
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
  find: eachProjectFunction((_, { project, definition, site }) => {
    if (isConstructor(definition) || isSpecialMethod(definition.name) || !hasWork(project, definition))
      return undefined;
    const [{ base, isCertain } = {}] = project.graph.basesOf(definition);
    if (!base || !isCertain || !isProductCode(base) || !hasWork(project, base)) return undefined;
    const callsBase = project.graph
      .linksIn(project.own, definition)
      .some((link) => link.isCertain && link.target === base);
    return {
      site,
      identity: [definition.qualifiedName],
      slots: { method: definition.qualifiedName, base: base.qualifiedName },
      variant: callsBase ? 'extends' : undefined,
      evidence: () => [quoteBody(project, 'overridden', base)],
    };
  }),
};
