export const FLOW = {
  'loop.forever': {
    ask: [
      '{fn} has a loop with no condition of its own. Try to construct an input or a sequence of events that keeps it going for ever: what stands in the way?',
    ],
    hint: 'Mark every `break`, `return` and error in the loop, then see what each one depends on.',
  },
  'loop.until': {
    ask: [
      '{fn} keeps looping until {when}. Try to construct an input or a sequence of events for which that never happens: does anything stand in the way?',
    ],
    hint: 'Find what changes the values in that condition.',
  },
  'loop.while': {
    ask: [
      '{fn} loops on the condition {condition}. Does every path through the body bring the end closer, and what is known once the loop is over?',
      'A loop in {fn} repeats on the condition {condition}. What ensures that it stops, and what can the code after it rely on?',
    ],
    hint: 'Find what changes the values in the condition, on every path through the body.',
  },
  'loop.worklist': {
    ask: ['{fn} loops until {condition} is empty, and adds to it on the way. Why does it still end?'],
    hint: 'Ask whether the same item can be added twice.',
  },
  'loop.reverse': {
    ask: [
      '{fn} goes through {items} from the end. What would be different if it started at the front?',
      'Why might {fn} walk {items} backwards? Is there an input for which the direction changes the outcome?',
    ],
    hint: 'Think about what order the items are in, and what the loop does to them.',
  },
  'loop.search': {
    ask: [
      '{fn} leaves a loop as soon as {when}. Can a later item match as well, and would it matter if that one were taken?',
    ],
    hint: 'Try it with two matches, in each order.',
  },
  'loop.flag': {
    ask: [
      '{fn} sets {name} inside a loop and tests it later. What does it remember, and why not act on the spot?',
      'In {fn}, {name} carries a fact out of a loop. What would change if the code acted as soon as it knew?',
    ],
    hint: 'Look at what still runs between setting it and testing it.',
  },
  'loop.else': {
    ask: [
      'The loop over {subject} in {fn} has an `else`. What does it mean for the data when that block runs?',
    ],
    hint: 'Start from the `break`.',
  },
  'loop.recursion': {
    ask: [
      '{fn} is recursive. What does each call rely on the inner one to have done, and could any input take it too deep?',
    ],
    hint: 'Find the paths that return without another call.',
  },
  'ordering.stated': {
    ask: [
      'A remark in {fn} fixes an order: “{claim}”. What would go wrong the other way round?',
      'In {fn}, the author notes: “{claim}”. Describe a run in which the opposite order gives a different result.',
    ],
    hint: 'Ask what the later step reads or changes that the earlier one touches.',
  },
  'ordering.flush': {
    ask: [
      '{fn} calls {step} before it goes on. Describe a run that would come out differently without that call.',
    ],
    hint: 'Think of what {field} may still be holding back at that moment.',
  },
  'ordering.before-yield': {
    ask: [
      '{fn} {write} just before it yields {step}. Does that order matter? What could the consumer see if they were swapped?',
    ],
    hint: 'The consumer runs at the `yield`, and may never resume this function.',
  },
  'ordering.after-yield': {
    ask: [
      '{fn} {write} only after it yields {step}. Does that order matter? What if the consumer stops at that `yield`?',
    ],
    hint: 'Think about what is true while this function is paused.',
  },
  'ordering.before-await': {
    ask: [
      '{fn} {write} just before it awaits {step}. Does that order matter? What could other code see during the wait if the two were swapped?',
    ],
    hint: 'Find the other code that tests the same value.',
  },
  'ordering.after-await': {
    ask: [
      '{fn} awaits {step} and only then {write}. What would other code see if it ran during that wait, or if the wait ended in an error?',
    ],
    hint: 'Find the other code that reads {field}.',
  },
  'ordering.before-call': {
    ask: [
      '{fn} {write} just before it calls {step}. What would {step} do differently if the two were swapped?',
    ],
    hint: 'Look at what {step} reads.',
  },
  'ordering.steps': {
    ask: [
      '{fn} awaits {first} and later {second}. If it fails or is interrupted between the two, what state is left, and would the other order be safer?',
    ],
    hint: 'Think of what a second attempt would find.',
  },
  'ordering.restore': {
    ask: [
      '{fn} saves {field} in {name}, changes it, and later puts it back. Who sees the temporary value, and what if it is not restored?',
    ],
    hint: 'Look at what runs in between, and at how that could fail.',
  },
  'ordering.detach': {
    ask: [
      '{fn} moves {field} into {name} and clears it before using the old value. What could go wrong if it cleared it afterwards?',
    ],
    hint: 'Think of a failure, or of a second call, halfway through.',
  },
  'state.test': {
    ask: [
      '{fn} tests {subject} against {member}. Which other values can it have at that point, and what happens to each?',
      '{fn} looks at whether {subject} is {member}. When does it have that value, and why does that change what comes next?',
    ],
    hint: 'List the members of {type}, and where each one is produced.',
  },
  'state.write': {
    ask: [
      '{fn} sets {target} to {member}. Suppose that the old value stayed: would any sequence of calls show the difference, and how?',
    ],
    hint: 'Draw the values as boxes, with an arrow for each place that changes one into another.',
  },
  'state.pass': {
    ask: [
      '{fn} passes {member} to {callee}. Which code later tests for that value, and what does it do differently?',
    ],
    hint: 'Search the file for {member}.',
  },
  'state.flag': {
    ask: [
      'Suppose that {fn} did not set {field} to {value}. Would any sequence of calls show the difference, and how?',
    ],
    hint: 'Start from where {reader} tests {field}.',
  },
  'state.upkeep': {
    ask: ['Suppose that {fn} left out {step}. Which sequence of calls would show the difference, and how?'],
    sharper: [
      '{fn} keeps {count} up to date with {step}. Which other code relies on that, and what would it get wrong without it?',
    ],
    hint: 'Find the other functions that read it.',
  },
  'state.call': {
    ask: ['Suppose that {fn} left out its call of {step}. In which situation would that show, and how?'],
    hint: 'Read when the call changes something, and what the lines after it take for granted.',
  },
  'state.pair': {
    ask: [
      '{fn} changes {first} and {second} together. Suppose that it left {second} alone: which sequence of calls would show the difference, and how?',
    ],
    hint: 'Start from {reader}, which reads both.',
  },
  'data.pairing': {
    ask: [
      '{fn} both adds to {name} and removes from it. What does it mean for an entry to be in there at any moment?',
    ],
    hint: 'Take three items, one of which is never removed, and follow them through.',
  },
  'data.pending': {
    ask: [
      '{fn} both adds to {name} and takes from it. What does it hold at any moment, and why take items in that order?',
    ],
    hint: 'Follow a small input through, and write down the contents after each step.',
  },
  'data.seen': {
    ask: [
      '{fn} looks for {key} in {name} and also adds it. How can the same one turn up twice, and what would go wrong then?',
    ],
    hint: 'Build an input that repeats one.',
  },
  'data.cache': {
    ask: [
      '{fn} keeps its result in {name} under {key}. Could an entry go out of date, and what limits how many there are?',
    ],
    hint: 'List what the result depends on, and compare that with the key.',
  },
  'data.key': {
    ask: [
      '{fn} files entries in {name} under {key}. Why that key, and what happens if two entries share it?',
      'In {fn}, {name} is keyed by {key}. Which later lookup needs that, and is the key always unique?',
    ],
    hint: 'Look at how entries are found again.',
  },
  'data.evict': {
    ask: [
      '{fn} removes an entry from {name}. Suppose that it stayed: which sequence of calls would show the difference, and how?',
    ],
    hint: 'Find where entries are added, and where they are read.',
  },
  'data.register': {
    ask: [
      '{fn} adds an entry to {name}. Suppose that it did not: which sequence of calls would show the difference, and how?',
    ],
    hint: 'Find where entries are read, and where they are removed.',
  },
  'data.set': {
    ask: [
      'In {fn}, {name} is a set. What would change if it were a list: the result, or only the speed?',
      '{fn} collects {name} in a set. How could duplicates arise, and what would they do if they were kept?',
    ],
    hint: 'Look at every operation on {name}.',
  },
  'data.ordered': {
    ask: [
      '{fn} chooses {subject}, which remembers the order of insertion. Who gets to see that order, and what would they notice with a plain hash table?',
    ],
    hint: 'Find where it is iterated, here or by a caller.',
  },
  'data.weak': {
    ask: [
      'In {fn}, {name} holds weak references. What would stay alive with ordinary ones, and when might an entry vanish?',
    ],
    hint: 'Ask who else refers to the things in it.',
  },
  'data.queue': {
    ask: [
      'In {fn}, {name} is a queue. Who puts items in, who takes them out, and what if one side is faster?',
    ],
    hint: 'Find both ends, and see whether anything limits its length.',
  },
  'data.default': {
    ask: [
      'In {fn}, {name} creates a missing entry on first access. Which code relies on that, and could a mere lookup add one by accident?',
    ],
    hint: 'Look at every place that indexes {name}.',
  },
  'data.last': {
    ask: [
      '{fn} goes straight to the last item of {name}. What has put that item there, and could the one that it needs ever be further back?',
    ],
    hint: 'Find where items are added to {name}.',
  },
  'data.split': {
    ask: [
      '{fn} cuts {subject} at {which}. Can it contain more than one, and if so, why is that the right one to cut at?',
    ],
    hint: 'Write down the most awkward value that the format allows.',
  },
  'data.pieces': {
    ask: [
      '{fn} splits {subject} at every {separator}. Can a piece be empty, or need to contain that separator itself, and what happens then?',
    ],
    hint: 'Try an empty value, and one that ends in the separator.',
  },
  'data.sorted': {
    ask: [
      '{fn} sorts {subject}, and not in the default order. What depends on that order, and what decides between items that tie?',
    ],
    hint: 'Follow the sorted items to whatever uses them.',
  },
  'data.argument': {
    ask: [
      '{fn} changes {step} on the very {name} that it was given. Could its caller still be using that object, and what would it then see?',
    ],
    hint: 'Pass the same object in twice.',
  },
} as const;
