import { testedIn } from '../../code/conditions';
import { scopeOf } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import { testsIn } from '../../code/variables';
import { quoteMessage } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const unwrap = patternTopic({
  id: 'idiom.unwrap',
  finds: '`unwrap` or `expect` on a value that the function does not test.',
  why: 'It panics unless other code keeps a promise.',
  tier: 'minor',
  subject: 'unwrap',
  en: {
    ask: '{fn} unwraps {subject}. Try to find an input or a sequence of calls that makes that panic: what stands in the way?',
    hint: 'Look for an earlier check, or for a rule that the type keeps.',
  },
  zh: {
    ask: '{fn} 直接解包 {subject}。试着找一个让它 panic 的输入或调用顺序：是什么挡住了你？',
    hint: '找找之前的检查，或者这个类型一直维持的约束。',
  },
  examples: { rust: 'fn head() { let row = first().unwrap(); }' },
  nearMisses: {
    rust: 'fn head(rows: Rows) { if rows.is_empty() { return; } let row = rows.first().unwrap(); }',
  },
  patterns: {
    rust: [
      String.raw`(call_expression function: (field_expression value: (_) @match.subject field: (_) @_name)) @match
        (#any-of? @_name "unwrap" "expect")
        (#not-match? @match.subject "\\.(lock|read|write)\\(\\)$|^write(ln)?!")`,
    ],
  },
  refine: (file, { site }) => {
    const { code } = file;
    const scope = scopeOf(code, site);
    const value = testedIn(code, site.subject ?? site);
    const isTested =
      scope && !NAMES.self.is(value) && testsIn(file, value, scope.body).some((use) => !encloses(site, use));
    return isTested
      ? undefined
      : { evidence: () => quoteMessage(file, { from: site.subject?.to ?? site.from, to: site.to }) };
  },
});
