import { comparisonAt, emptyIn, withoutNot } from '../../code/conditions';
import { statementAt } from '../../code/control-flow';
import { isName } from '../../code/expressions';
import { isField } from '../../code/variables';
import { quoteLaterUses } from '../../evidence/quotations';
import { each, type Topic } from '../topic';

/** In lines. */
const LONGEST_SITE = 10;

export const filter: Topic = {
  id: 'guard.filter',
  finds: 'A comprehension or a `filter` call that leaves items out.',
  why: 'It is a guard with no `if` statement, and easy to read past.',
  tier: 'detail',
  keyPrefix: 'filter',
  en: {
    ask: '{fn} filters by {condition}. Give a realistic item that fails that test. What would it do to the result if it got through?',
    hint: 'Look at what is done with the items that remain.',
  },
  zh: {
    ask: '{fn} 按 {condition} 过滤。举一个实际会被滤掉的元素。如果让它通过，结果会受什么影响？',
    hint: '看看留下来的元素之后被用来做什么。',
  },
  examples: { python: 'self.rows = [row for row in rows if row.ready]' },
  find: each('filter', (file, filter) => {
    const { code } = file;
    const condition = code.inline(filter.condition);
    const inner = withoutNot(code, withoutNot(code, filter.condition));
    const compare = comparisonAt(code, inner, 'unequal');
    const dropsBlanks =
      [compare?.left ?? inner, compare?.right ?? inner].every((side) => isName(code.source(side))) ||
      emptyIn(code, inner) !== undefined;
    if (dropsBlanks || code.around(filter, 'case')?.pattern?.to === filter.from - 1) return undefined;
    const statement = statementAt(code, filter)?.statement ?? filter;
    const assigned = code.around(filter, 'assign');
    const target = assigned ? code.inline(assigned.target) : '';
    const isShort = code.lineOf(filter.to) - code.lineOf(statement.from) < LONGEST_SITE;
    return {
      site: isShort && !code.opening(statement, 'if') ? statement : filter,
      identity: [condition],
      slots: { condition },
      obviousWhen: { 'no other function sees what is kept': !isField(file, target, filter) },
      evidence: () => quoteLaterUses(file, target, statement),
    };
  }),
};
