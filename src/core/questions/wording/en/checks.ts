export const CHECKS = {
  'guard.exit': {
    ask: [
      '{fn} {leaves} when {when}. What would go wrong further down without that check?',
      'When {when}, {fn} {leaves}. What situation is that, and what would the rest of the function do with it?',
      '{fn} {leaves} when {when}. Suppose that check were deleted: what would a caller notice?',
    ],
    hint: 'Take one input that meets the condition, and follow it through the lines after the check.',
  },
  'guard.nothing': {
    ask: [
      '{fn} {leaves} when {when}. How does that come about, and why is there nothing more to do then?',
      'When {when}, {fn} {leaves}. In what real situation does that happen, and what does the caller do next?',
    ],
    hint: 'Look for where the value comes from, then at what a caller does with the result.',
  },
  'guard.absent': {
    ask: [
      'After calling {origin}, {fn} {leaves} when {when}. What leads to that result, and why is leaving the right response?',
      '{fn} {leaves} when {when}, which depends on {origin}. When does that happen, and what does it mean for the caller?',
    ],
    hint: 'Work out what {origin} promises, and what it does not.',
  },
  'guard.special': {
    ask: [
      '{fn} takes a separate path when {when}. Would the main path get that case wrong, or only do needless work?',
      'When {when}, {fn} returns without running the rest. What would the rest get wrong, or do needlessly, in that case?',
    ],
    hint: 'Run that case through the lines below the check, and compare the two results.',
  },
  'guard.only': {
    ask: [
      '{fn} does nothing unless {when}. When is it called in the other state, and what would go wrong if it went ahead?',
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
  'guard.skip': {
    ask: [
      'A loop in {fn} skips ahead when {when}. What would go wrong if that case were handled like the others?',
      'When {when}, a loop in {fn} goes straight to its next round. What is being passed over, and why is that safe?',
    ],
    hint: "Look at what the rest of the loop's body takes for granted.",
  },
  'guard.divert': {
    ask: [
      'When {when}, a loop in {fn} deals with that case apart and goes to its next round. Why must it not reach the rest of the loop?',
    ],
    hint: 'Compare what this branch does with what the lines after it would have done.',
  },
  'guard.stop': {
    ask: [
      'A loop in {fn} stops when {when}. Why is it right to give up on whatever remains?',
      'When {when}, {fn} breaks out of a loop. What would go wrong, or be wasted, if it carried on?',
    ],
    hint: 'Think about what the remaining rounds could still change.',
  },
  'guard.both': {
    ask: [
      'A check in {fn} requires {operand} as well as {other}. Which case does {operand} keep out, and what would go wrong with it?',
      'In {fn}, {other} is not enough: the same check also needs {operand}. What would go wrong without that part?',
    ],
    hint: 'Find a case where the one holds and the other does not.',
  },
  'guard.either': {
    ask: [
      'A check in {fn} treats {operand} the same as {other}. Which case does only {operand} catch, and why does it belong there?',
      '{fn} takes the same branch for {other} and for {operand}. What would slip through without the second?',
    ],
    hint: 'Find a case where only one of the two holds.',
  },
  'guard.assert': {
    ask: [
      '{fn} asserts {condition}. What guarantees that it holds by then?',
      '{fn} asserts {condition} and does not handle the opposite. What mistake elsewhere would make it fail?',
    ],
    hint: 'Trace the values back to where they were last set or checked.',
  },
  'guard.invariant': {
    ask: [
      '{fn} makes a claim with {subject}. What guarantees it, and what would go wrong next if it were false?',
    ],
    hint: 'Trace the values back to where they were last set or checked.',
  },
  'guard.filter': {
    ask: [
      '{fn} picks out the items for which {condition} holds. What sets them apart, and what would go wrong if the others were included?',
      '{fn} filters by {condition}. Which items fail that test in practice, and why must they be kept apart?',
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
      '{fn} tests {test}. Where might {limit} come from, and what changes for a value just either side of it?',
      '{fn} draws a line with {test}. Why there? What is different about the values beyond {limit}?',
    ],
    hint: 'Ask whether the number is forced by a format or protocol, or was chosen.',
  },
  'threshold.limit': {
    ask: [
      '{fn} tests {test}. What does that limit protect, and what happens when {value} is exactly {limit}?',
      '{fn} compares {value} with {limit}. What happens on each side of that limit, and why is the line drawn there?',
    ],
    hint: 'Find where the limit is set, then try a value below it, at it and above it.',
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
      '{fn} handles {cases} as cases of {subject}, and fails on the rest. Where does each come from, and what could reach that failure?',
    ],
    hint: 'List what {subject} can be, starting from where it is produced.',
  },
  'dispatch.cases': {
    ask: [
      '{fn} branches on {subject} for {cases}. What leads to each case, and why can they not share one path?',
      '{fn} tells apart {cases} in {subject}. When does {first} occur, and what does it need that the others do not?',
    ],
    hint: 'Find where each case is produced, before you compare the branches.',
  },
  'dispatch.union': {
    ask: [
      '{fn} accepts {subject} as {cases}. Who passes each of these, and why do they share one entry point?',
    ],
    hint: 'Look at the callers, and at where the cases are first told apart.',
  },
} as const;
