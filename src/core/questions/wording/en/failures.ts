export const FAILURES = {
  'error.reject': {
    ask: [
      '{fn} {fails} when {when}. If it let that case through, would any later code run into trouble, and how would that show?',
      '{fn} {fails} when {when}. Suppose that check were deleted, and follow such a case on: would it fail sooner or later anyway, or go wrong quietly?',
    ],
    sharper: [
      '{fn} {fails} when {when}. If that case got through to {use}, would it fail sooner or later anyway, or go wrong quietly?',
      'When {when}, {fn} {fails} before it reaches {use}. Take one such input past the check: what would happen from there on, and what would the caller see?',
      '{fn} {fails} when {when}, before it sets {store}. Would any later code trip over such a value, and how would that show?',
      'After calling {origin}, {fn} {fails} when {when}. What must have happened earlier for that to occur, and why is it an error and not an ordinary outcome?',
    ],
    hint: 'Follow the rejected case through the code that comes after the check.',
  },
  'error.relation': {
    ask: [
      '{fn} {fails} when {when}. Why must the two values be the other way round, and what would misbehave if they were not?',
    ],
    hint: 'Find the code that uses both values, and try it with a pair that this check refuses.',
  },
  'error.state': {
    ask: [
      '{fn} {fails} when {when}. Suppose that check were deleted, and follow such a call on: would it fail sooner or later anyway, or go wrong quietly?',
    ],
    hint: 'Find every place that sets what is tested, and when each of them runs.',
  },
  'error.midway': {
    ask: [
      'When {when}, {fn} {fails}, but by then it has already changed {field}. Is the object still usable by a caller who handles the error and carries on?',
    ],
    hint: 'Follow the next call on the same object, with {field} as this one left it.',
  },
  'error.unless': {
    ask: [
      '{fn} {fails} unless {when}. How could a caller end up there, and why is there no sensible way to go on?',
    ],
    hint: 'Find what has to happen earlier for the condition to hold.',
  },
  'error.fatal': {
    ask: [
      '{fn} treats {failure} as something that must not happen. What rules it out, or makes it pointless to go on?',
    ],
    hint: 'Look up when that error is produced, and compare with what is passed here.',
  },
  'error.expected': {
    ask: [
      '{fn} treats {failure} as an ordinary outcome. What situation does it stand for here, and why is that not a fault?',
    ],
    hint: 'Work out what must have happened earlier for it not to be raised.',
  },
  'error.convert': {
    ask: [
      'On {failure}, {fn} {fails} in its place. What does that tell a caller that the original would not, and whose handling would break without it?',
    ],
    hint: 'Think about what a caller knows of this function, and what it would have to catch.',
  },
  'error.undo': {
    ask: [
      'On {failure}, {fn} calls {step} and then passes the error on. What would be left in a bad state without that call?',
      '{fn} catches {failure}, calls {step}, and then passes it on. Why can that not be left to the caller?',
    ],
    hint: 'Look at what has already been done by the time it fails.',
  },
  'error.selective': {
    ask: [
      'After {failure}, {fn} uses {condition} to decide what happens to the error. Give a real situation for each side: why does only one of them deserve to fail?',
      '{fn} catches {failure}, then checks {condition}. Which two situations does that tell apart, and what would go wrong if both were treated alike?',
    ],
    hint: 'Think of one real failure for each side of the condition.',
  },
  'error.swallow': {
    ask: [
      '{fn} catches {failure} and lets it drop. When does that happen, and could it leave a caller believing something false?',
      '{fn} swallows {failure}. Which failure is expected there, and which real fault could it hide?',
    ],
    sharper: [
      '{fn} catches {failure} and lets it drop. Apart from any case that {comment} names, what could fail there, and would going on still be right?',
      '{fn} only reports {failure}, with {report}, and goes on. What is left undone by then, and which later code would feel it?',
    ],
    hint: 'Look at what the following code assumes has succeeded.',
  },
  'error.skip': {
    ask: [
      'On {failure}, a loop in {fn} goes on to its next round. What is skipped as a result, and who would ever notice?',
    ],
    hint: 'Think about what is missing once the loop has finished.',
  },
  'error.default': {
    ask: [
      'On {failure}, {fn} {answers}. Which real situations lead there, and could one of them be a fault that this hides?',
      '{fn} catches {failure} and {answers}. Which failure is expected there, and which real fault would look just the same?',
    ],
    sharper: [
      'On {failure}, {fn} {answers}. Apart from any case that {comment} names, what could lead there, and would that value still be right?',
    ],
    hint: 'Follow the substitute value to where it is used.',
  },
  'error.contain': {
    ask: [
      "{fn} handles {failure} itself. Which real situations produce it, and is the handler's response right for each of them?",
    ],
    hint: 'Compare what a caller sees after a success and after this failure.',
  },
  'error.broad': {
    ask: [
      '{fn} has a handler for {failure}. Suppose that a plain bug, such as a missing value, fails in there: what would a user see, and how would anyone find the cause?',
    ],
    hint: 'List what the protected code calls, and who wrote each of those.',
  },
  'error.finally': {
    ask: [
      'Why does {step} in {fn} belong in `finally`? Describe what goes wrong afterwards if it is missed once.',
    ],
    hint: 'List every way to leave the `try` block.',
  },
  'error.always': {
    ask: [
      '{fn} has a `finally` block. Which ways out lead through it, and what would be left undone without it?',
    ],
    hint: 'List every way to leave the `try` block.',
  },
  'error.suppress': {
    ask: ['{fn} suppresses {subject}. When is it raised there, and why is it safe to go on?'],
    hint: 'Look at which lines of the block are skipped when it happens.',
  },
  'error.discard': {
    ask: [
      '{fn} throws away any error from {subject}. Which failure is expected there, and which real fault could it hide?',
    ],
    hint: 'Compare what later code sees after a success and after a failure.',
  },
  'error.blank': {
    ask: [
      '{fn} discards a result of {subject} with `_`. What could that result have told it, and is it safe not to look?',
    ],
    hint: 'Look up what {subject} returns.',
  },
  'error.recover': {
    ask: ['{fn} calls `recover`. Which panics does it expect, and what may be half done when one arrives?'],
    hint: 'Look at what runs after the `defer`, and on which goroutine.',
  },
  'error.wrap': {
    ask: [
      '{fn} wraps an error with `%w`. Which caller needs the original, and what does exposing it commit this code to?',
    ],
    hint: 'Look for `errors.Is` or `errors.As` in the callers.',
  },
  'error.single-out': {
    ask: [
      '{fn} singles out {subject} from other errors. What does that one mean here, and why is it treated differently?',
    ],
    hint: 'Find what returns {subject}, and when.',
  },
  'error.unwrap': {
    ask: [
      '{fn} fills {subject} with `errors.As`. Which errors does that find that a plain type assertion would miss, and why must they be told apart here?',
    ],
    hint: 'Look at how the error travels here from where it is made.',
  },
  'retry.bounded': {
    ask: [
      'After {failure}, a loop in {fn} tries again. Why might the next attempt succeed, and what does the caller see if none does?',
      'A loop in {fn} makes another attempt after {failure}. What is different next time, and what happens when the attempts run out?',
    ],
    hint: 'Think about what a failed attempt leaves behind, then read what follows the loop.',
  },
  'retry.limit': {
    ask: [
      '{fn} limits its attempts with {limit}. Why stop there and not sooner or later, and what does its caller see when they run out?',
    ],
    hint: 'Think about what each attempt costs the other side, then read what follows the loop.',
  },
  'retry.endless': {
    ask: [
      'After {failure}, a loop in {fn} goes round again. What makes the next attempt different, and could it go on for ever?',
    ],
    hint: 'Think about what has to change between two attempts, and who changes it.',
  },
  'retry.fallback': {
    ask: [
      'On {failure}, {fn} turns to {fallback}. When does the first way fail, and why not use the second from the start?',
    ],
    hint: 'Compare what each way needs, and what each gives.',
  },
  'retry.copy': {
    ask: [
      '{fn} makes a copy of {subject}. Suppose that it used the original: could a change, here or elsewhere, reach code that should not see it?',
    ],
    hint: 'Look for whatever changes either one afterwards.',
  },
  'retry.deep-copy': {
    ask: [
      '{fn} makes a deep copy of {subject}. Who else holds the original, and would a shallow copy be enough?',
      '{fn} deep-copies {subject}. Which later change would leak to other code without that?',
    ],
    hint: 'Look for whatever changes either one afterwards, and at what depth.',
  },
  'retry.snapshot': {
    ask: ['{fn} loops over a copy of {subject}. What could change the original while the loop runs?'],
    hint: "Look at the loop's body, and at everything that it calls.",
  },
} as const;
