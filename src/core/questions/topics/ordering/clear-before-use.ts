import { statementAt } from '../../code/control-flow';
import { isName, isPath, literalKind } from '../../code/expressions';
import { spanning } from '../../code/spans';
import { assignsTo, usesOf } from '../../code/variables';
import { quoteEach, quoteWritesAndTests } from '../../evidence/quotations';
import { eachStatementPair } from '../shared/neighbouring-steps';
import type { Topic } from '../topic';

export const clearBeforeUse: Topic = {
  id: 'ordering.clear-before-use',
  finds: 'A field that is moved into a local and cleared, before the old value is used.',
  why: 'It keeps a failure or a second call from seeing the old value.',
  tier: 'policy',
  isPlainWhenShort: true,
  subject: 'detachment',
  en: {
    ask: '{fn} moves {field} into {name} and clears it before using the old value. What could go wrong if it cleared it afterwards?',
    hint: 'Think of a failure, or of a second call, halfway through.',
  },
  zh: {
    ask: '{fn} 先把 {field} 取到 {name} 并清空，然后才使用旧值。如果用完再清空，可能出什么问题？',
    hint: '设想执行到一半时出错，或者再次被调用。',
  },
  examples: {
    python: `
      def close(self):
          link = self.link
          self.link = None
          link.close()`,
  },
  find: eachStatementPair((file, first, second) => {
    const { code } = file;
    const clear = code.opening(second, 'assign');
    const save = clear?.value && !clear.tag ? code.first(first, 'assign') : undefined;
    if (!clear?.value || !save?.value || save.to < first.to - 1) return undefined;
    const [name, field] = [code.inline(save.target), code.inline(save.value)];
    if (field !== code.inline(clear.target) || !isPath(field) || isName(field) || !isName(name))
      return undefined;
    const rest = spanning(statementAt(code, second)?.after ?? []);
    const isEmptied = literalKind(code, clear.value) === 'nothing' || code.exactly(clear.value, 'container');
    const uses = usesOf(code, name, rest);
    if (!isEmptied || uses.length === 0 || code.opening(rest, 'return') || assignsTo(code, rest, field))
      return undefined;
    const site = spanning([first, second]);
    return {
      site,
      identity: [field],
      slots: { field, name },
      evidence: () => [...quoteEach(file, 'usedBelow', uses, 1), ...quoteWritesAndTests(file, field, site)],
    };
  }),
};
