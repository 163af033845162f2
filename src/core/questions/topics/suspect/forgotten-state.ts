import { uniqueBy } from '../../../group-by';
import { memoPerFile, type AnalyzedFile } from '../../code/analyzed-file';
import { statementAt } from '../../code/control-flow';
import { memberUsesIn, usesOfMember, type MemberUse } from '../../code/enum-members';
import { scopeOf } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import { holderName } from '../../code/symbol-lookup';
import { quoteCode } from '../../evidence/quotations';
import { functionNameAt } from '../../wording/function-names';
import { eachMemberUse } from '../shared/enum-uses';
import type { Topic } from '../topic';

export const forgottenState: Topic = {
  id: 'suspect.forgotten-state',
  finds: 'A test for "not A", where another function goes on from A to B.',
  why: 'The test takes B as never having been A, which is a common bug.',
  tier: 'contradiction',
  keyPrefix: 'forgotten-state',
  en: {
    ask: '{fn} tests {test}. But {writer} sets {first} and can then move on to {next}. How is {next} treated by this test, and is that intended?',
    hint: 'Work out what has already happened by the time the value is {next}.',
  },
  zh: {
    ask: '{fn} 判断 {test}。可是 {writer} 设置 {first} 之后，还可能接着设置 {next}。这个判断会怎样对待 {next}？这是有意的吗？',
    hint: '想想值变成 {next} 的时候，已经发生了哪些事。',
  },
  examples: {
    python: `
      def run(job):
          job.state = Step.STARTED
          job.state = Step.SENT
      def stop(job):
          if job.state != Step.STARTED: start(job)`,
  },
  find: eachMemberUse((file, use, scope) => {
    const { code } = file;
    if (use.mode !== 'tested' || !use.negative) return undefined;
    const { test, type } = use;
    const check = code.around(test, 'if')?.condition;
    const uses = memberUsesIn(file, check && encloses(check, test) ? check : test);
    const tested = new Set(uses.flatMap((other) => (other.type === type ? other.name : [])));
    const writes = [...tested].flatMap((name) => usesOfMember(file, { type, name }, 'set'));
    for (const first of writes.filter((write) => !encloses(scope, write)).sort((a, b) => a.from - b.from)) {
      const next = laterWrites(file, first, () => writesAfter(file, first)).find(
        (write) =>
          !tested.has(write.name) && !usesOfMember(file, write, 'set').some((own) => encloses(scope, own)),
      );
      if (!next) continue;
      return {
        site: test,
        identity: [holderName(file, test), code.inline(test)],
        slots: {
          test: code.inline(test),
          writer: functionNameAt(file, first),
          first: code.inline(first),
          next: code.inline(next),
        },
        evidence: () => [quoteCode(file, 'set', first), quoteCode(file, 'thenSet', next)],
      };
    }
    return undefined;
  }),
};

const laterWrites = memoPerFile<readonly MemberUse[]>();

/** The writes that one run can make after this one, to the same place: the first for each member. */
function writesAfter(file: AnalyzedFile, first: MemberUse): MemberUse[] {
  const { code } = file;
  const [block, scope] = [code.around(first, 'block'), scopeOf(code, first)];
  const destinationOf = (write: MemberUse): string | undefined => {
    const name = write.mode === 'set' ? (write.target ?? code.around(write, 'call')?.name) : undefined;
    return name && code.inline(name);
  };
  if (!block || !scope || destinationOf(first) === undefined) return [];
  const writes = memberUsesIn(file, {
    from: statementAt(code, first)?.statement.to ?? block.to,
    to: block.to,
  }).filter(
    (write) =>
      write.type === first.type &&
      scopeOf(code, write) === scope &&
      destinationOf(write) === destinationOf(first),
  );
  return uniqueBy(writes, ({ name }) => name);
}
