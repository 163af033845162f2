export const CHECKS = {
  'guard.exit': {
    ask: [
      '{fn} {leaves} when {when}. Suppose that check were deleted: would a caller get a different outcome, and in which situation?',
    ],
    sharper: [
      '{fn} {leaves} when {when}. Without the check, follow that case on from {use}: would it fail, give a wrong result, or only waste work?',
      'When {when}, {fn} {leaves} and never reaches {use}. Without the check, what would that case do from there on, and would a caller notice?',
      '{fn} {leaves} when {flag} is set, and otherwise goes on to change it. How could it come to be called in that state, and what harm would going ahead do?',
    ],
    hint: 'Take one input that meets the condition, and follow it through the lines after the check.',
  },
  'guard.nothing': {
    ask: [
      '{fn} {leaves} when {when}. Which sequence of events leads there, and does the caller need to know that the rest was skipped?',
      'When {when}, {fn} {leaves} without complaint. When is that a normal situation, and could it also hide a mistake?',
    ],
    hint: 'Look for where the value comes from, then at what a caller does with the result.',
  },
  'guard.absent': {
    ask: [
      '{fn} {leaves} when {when} after calling {origin}. Which different situations give that result, and is it right to treat them all alike?',
    ],
    hint: 'Work out what {origin} promises, and what it does not.',
  },
  'guard.special': {
    ask: [
      '{fn} takes a separate path when {when}. Follow such a case through the main path: would it fail, come out differently, or only take longer?',
    ],
    sharper: [
      '{fn} takes a separate path when {when}. Follow such a case through the main path, from {use} on: would it fail, come out differently, or only take longer?',
    ],
    hint: 'Run that case through the lines below the check, and compare the two results.',
  },
  'guard.only': {
    ask: [
      '{fn} does nothing unless {when}. Suppose that it went ahead regardless: which sequence of calls would show the difference, and how?',
    ],
    hint: 'Think of it being called twice, or too early.',
  },
  'guard.branch': {
    ask: [
      '{fn} takes an extra step when {when}. What situation is that, and what would go wrong in it without the step?',
      'Part of {fn} runs only when {when}. Why is it needed then, and not otherwise?',
    ],
    hint: 'Find one real input for each side of the condition.',
  },
  'guard.mend': {
    ask: [
      'When {when}, {fn} runs {step}. Take such a case and leave that step out: where does it first make a difference, and what comes out?',
    ],
    hint: 'Follow the value through the lines below, as it was before the change.',
  },
  'guard.call': {
    ask: ['Suppose that {fn} left out its call of {step}. In which situation would that show, and how?'],
    hint: 'Read what the call refuses, then follow that case through the lines after it.',
  },
  'guard.skip': {
    ask: [
      'A loop in {fn} skips ahead when {when}. Suppose that it did not, and follow one such item through the rest of the loop: what would come of it?',
    ],
    hint: "Look at what the rest of the loop's body takes for granted.",
  },
  'guard.divert': {
    ask: [
      'When {when}, a loop in {fn} deals with that case apart and goes to its next round. Follow such a case through the rest of the loop instead: what would come of it?',
    ],
    hint: 'Compare what this branch does with what the lines after it would have done.',
  },
  'guard.stop': {
    ask: [
      'A loop in {fn} stops when {when}. Could the remaining rounds still have changed the outcome, and why is it right to leave them out?',
      'When {when}, {fn} breaks out of a loop. If it carried on, would the outcome be wrong, or only take longer?',
    ],
    hint: 'Think about what the remaining rounds could still change.',
  },
  'guard.both': {
    ask: [
      'A check in {fn} requires {operand} as well as {other}. Find a real case in which {other} holds alone: why must it be treated differently?',
      'In {fn}, {other} is not enough: the same check also needs {operand}. Which real case would be handled wrongly without that part?',
    ],
    sharper: [
      '{fn} tests {condition}. Suppose that {operand} were dropped from it: which real case would then be treated differently, and with what result?',
    ],
    hint: 'Find a case where the one holds and the other does not.',
  },
  'guard.either': {
    ask: [
      'A check in {fn} is met by {other}, and also by {operand}. Which real situation is that second test there for, and what would go wrong further on without it?',
    ],
    sharper: [
      '{fn} tests {condition}. Suppose that {operand} were dropped from it: which real case would then be treated differently, and with what result?',
    ],
    hint: 'Find a case where only one of the two holds.',
  },
  'guard.conflated': {
    ask: [
      '{fn} responds the same way when {subject} is missing as when {operand} holds. How does the second case arise, and should a caller be able to tell the two apart?',
    ],
    hint: 'Think about what a different answer would give away, and to whom.',
  },
  'guard.assert': {
    ask: [
      '{fn} asserts {condition}. Try to find a sequence of calls that makes it false: what stands in the way?',
      '{fn} asserts {condition}. Which other code has to keep that true, and what would go wrong here if it did not and assertions were off?',
    ],
    hint: 'Trace the values back to where they were last set or checked.',
  },
  'guard.invariant': {
    ask: [
      '{fn} insists on {subject}. Try to find a sequence of calls that makes it false: what stands in the way?',
    ],
    hint: 'Trace the values back to where they were last set or checked.',
  },
  'guard.filter': {
    ask: [
      '{fn} filters by {condition}. Give a realistic item that fails that test. What would it do to the result if it got through?',
    ],
    hint: 'Look at what is done with the items that remain.',
  },
  'guard.let-else': {
    ask: [
      '{fn} goes no further unless {subject} matches {other}. When does it not match, and why is leaving right then?',
    ],
    hint: 'Look at where the value comes from, and at what the `else` block gives the caller.',
  },
  'threshold.number': {
    ask: [
      '{fn} tests {test}. Is {limit} forced by something outside this code, or a free choice? What would change if it were moved?',
      '{fn} draws a line with {test}. Why at {limit}, and what else would have to change if that number did?',
    ],
    hint: 'Ask whether the number is forced by a format or protocol, or was chosen.',
  },
  'threshold.limit': {
    ask: [
      '{fn} tests {test}. Suppose that there were no such limit: which real input would cause trouble, and for whom?',
      '{fn} compares {value} with {limit}. What happens just below that limit, at it and above it, and is the boundary on the right side?',
    ],
    hint: 'Find where the limit is set, then try a value below it, at it and above it.',
  },
  'threshold.tie': {
    ask: [
      '{fn} tests {test}. Work through the case in which the two sides are equal: would {other} be just as right there?',
    ],
    hint: 'Pick real values that make the two sides equal, and follow both branches.',
  },
  'threshold.shift': {
    ask: [
      '{fn} has {code}. Work through a small example without the {operand}: what would come out differently?',
    ],
    hint: 'Write out a short value, and mark each position on it.',
  },
  'threshold.clamp': {
    ask: [
      '{fn} keeps a value in bounds with {code}. In which real case does the bound take effect, and what would change further on without it?',
    ],
    hint: 'Try the most extreme values that can arrive.',
  },
  'threshold.offset': {
    ask: [
      '{fn} cuts at a fixed position, with {code}. What layout of the data does that assume, and what happens to data that is shorter or shaped differently?',
    ],
    hint: 'Write out one real value, and count along it.',
  },
  'threshold.truncation': {
    ask: [
      '{fn} keeps only {code}. Why that length, and does it matter if two different values become the same once cut?',
    ],
    hint: 'Follow the shortened value to where it is used.',
  },
  'threshold.neighbour': {
    ask: [
      '{fn} reads {code}. What keeps that position in range at the very start or end of the data, and what would happen if it were not?',
    ],
    hint: 'Try data with one item, then with none.',
  },
  'threshold.constant': {
    ask: [
      '{fn} sets {name} to {value}. What would go wrong with a much larger value, and with a much smaller one?',
    ],
    hint: 'Find where it is used, and what happens when it is reached.',
  },
  'threshold.delay': {
    ask: [
      '{fn} uses a fixed delay of {subject}. What is it waiting for, and what happens if that takes longer?',
    ],
    hint: 'Think of a very slow machine, then of a very fast one.',
  },
  'dispatch.open': {
    ask: [
      '{fn} branches on {subject} for {cases}, with no branch for anything else. Can anything else arrive, and what happens to it?',
      '{fn} handles {cases} as cases of {subject}, and has no default. Is that list complete, and what happens if it is not?',
    ],
    hint: 'List what {subject} can be, starting from where it is produced.',
  },
  'dispatch.closed': {
    ask: [
      '{fn} handles {cases} as cases of {subject}, and fails on the rest. Can anything else really arrive, and why is failing better than a default?',
    ],
    hint: 'List what {subject} can be, starting from where it is produced.',
  },
  'dispatch.cases': {
    ask: [
      '{fn} branches on {subject} for {cases}. Which case needs the most different treatment, and what would go wrong if it were handled like another?',
    ],
    sharper: [
      '{fn} branches on {subject} for {cases}, with one branch for {rest}. What actually ends up in that branch, and is it right for all of it?',
    ],
    hint: 'Find where each case is produced, before you compare the branches.',
  },
  'dispatch.union': {
    ask: [
      '{fn} accepts {subject} as {cases}. Who passes each of these, and why do they share one entry point?',
    ],
    hint: 'Look at the callers, and at where the cases are first told apart.',
  },
  'dispatch.precedence': {
    ask: [
      '{fn} prefers {subject} to {other}. Can both be there and disagree, and if so, why should the first win?',
    ],
    hint: 'Ask who supplies each of the two.',
  },
} as const;
