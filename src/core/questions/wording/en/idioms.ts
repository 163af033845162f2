export const IDIOMS = {
  'idiom.type-checking': {
    ask: [
      '{fn} imports {subject} only under `TYPE_CHECKING`. What would an ordinary import cost or break, and what cannot be done with it at run time?',
    ],
    hint: 'Look at what that module imports in turn.',
  },
  'idiom.sentinel': {
    ask: [
      '{fn} makes {subject} a bare object. What does it stand for, and why would a null or ordinary value not do?',
    ],
    hint: 'Find what it is compared with, and which values can legitimately appear there.',
  },
  'idiom.fresh-default': {
    ask: [
      '{fn} falls back to {other} when {subject} is falsy. Why build that here and not as a default in the signature?',
    ],
    hint: 'Think about when a default in a signature is evaluated.',
  },
  'idiom.late-default': {
    ask: [
      'When {subject} is not given, {fn} evaluates {other} on each call. What would behave differently if that were the default in the signature?',
    ],
    hint: 'Think about what can change between loading the module and making the call.',
  },
  'idiom.falsy-default': {
    ask: [
      '{fn} falls back to {other} whenever {subject} is falsy. Could a caller mean an empty or zero value, and what would they get?',
    ],
    hint: 'List the falsy values that {subject} can take.',
  },
  'idiom.mutable-default': {
    ask: [
      'In {fn}, {subject} defaults to {other}, one object for every call. Is it ever changed, and is the sharing intended?',
    ],
    hint: 'Follow {subject} to everything that receives it.',
  },
  'idiom.merge': {
    ask: [
      '{fn} spreads {subject} after {other}. When would both have the same key, and why should {subject} win?',
    ],
    hint: 'Ask who supplies each of the two.',
  },
  'idiom.memoize': {
    ask: [
      'The result of {fn} is cached. What has to stay the same for that to be right, and what does the cache keep alive?',
    ],
    hint: 'List what the result depends on besides its arguments.',
  },
  'idiom.context-manager': {
    ask: [
      '{fn} is a context manager. What does it promise the `with` block, and does it keep that promise if the block raises?',
    ],
    hint: 'Read it as two halves, either side of the `yield`.',
  },
  'idiom.abstract': {
    ask: [
      '{fn} is abstract. What must an implementation guarantee, and why can the base class not supply one?',
    ],
    hint: 'Look at the code that calls it.',
  },
  'idiom.frozen': {
    ask: ['{fn} freezes an object. Who might otherwise change it, and what inside it can still change?'],
    hint: 'Look at who shares it.',
  },
  'idiom.decorator': {
    ask: ['{fn} is decorated with {subject}. What would its callers notice if that were removed?'],
    hint: 'Read what {subject} does with what it is given.',
  },
  'idiom.class-factory': {
    ask: [
      '{fn} builds its result with `cls` and does not name the class. Who benefits, and what does that demand of a subclass?',
    ],
    hint: 'Imagine a subclass whose constructor takes other arguments.',
  },
  'idiom.not-implemented': {
    ask: [
      '{fn} returns `NotImplemented` and does not raise. What does Python do next, and would any caller notice if it raised an error itself?',
    ],
    hint: 'Think about the operand on the other side.',
  },
  'idiom.from-none': {
    ask: [
      '{fn} raises `from None`. What does that hide from the traceback, and why is the reader better off without it?',
    ],
    hint: 'Picture the traceback both ways.',
  },
  'idiom.probe': {
    ask: [
      '{fn} allows for {subject} having no {other}. Which real objects or environments lack it, and is the fallback right for them?',
    ],
    hint: 'List what {subject} can be.',
  },
  'idiom.global': {
    ask: [
      '{fn} declares {subject} global. Who else depends on it, and what if two callers are at work at once?',
    ],
    hint: 'Find its other reads and writes.',
  },
  'idiom.slots': {
    ask: [
      '{fn} declares `__slots__`. What does that gain for this class, and what can its users no longer do?',
    ],
    hint: 'Think about how many instances there are.',
  },
  'idiom.exact-type': {
    ask: [
      '{fn} compares the exact type of {subject} with {other}. What happens to a subclass, and is that wanted?',
    ],
    hint: 'Compare with what `isinstance` would say.',
  },
  'idiom.monotonic': {
    ask: ['{fn} reads {subject}. What would go wrong here with the ordinary clock?'],
    hint: "Think about what can happen to a computer's clock.",
  },
  'idiom.weak-reference': {
    ask: [
      '{fn} refers to {subject} weakly. What would an ordinary reference keep alive, and what happens once it is gone?',
    ],
    hint: 'Draw who refers to whom.',
  },
  'idiom.with': {
    ask: [
      '{fn} does some of its work inside {subject}. Suppose that it did without: in which situation would that show, and how?',
    ],
    hint: 'Look at what {subject} does on the way in and on the way out.',
  },
  'idiom.generator': {
    ask: [
      '{fn} yields as it goes and does not return a finished list. What does its caller gain, and what if the caller stops early?',
    ],
    hint: 'Ask when each line actually runs.',
  },
  'idiom.lazy': {
    ask: [
      '{fn} fills in {subject} only when it is first needed. Why not from the start, and can it go out of date?',
    ],
    hint: 'Find whatever else sets or clears it.',
  },
  'idiom.double-cast': {
    ask: [
      '{fn} forces {subject} to {other} with a double cast. What does the author know that the compiler does not, and what if it is wrong?',
    ],
    hint: 'Compare the two types, member by member.',
  },
  'idiom.non-null': {
    ask: [
      '{fn} claims with `!` that {subject} is there. Try to find a sequence of calls in which it is not: what stands in the way?',
    ],
    hint: 'Trace it back to where it is set or checked.',
  },
  'idiom.symbol': {
    ask: ['In {fn}, {subject} is a symbol. What could go wrong if it were a string?'],
    hint: 'Look at whose objects it is used on.',
  },
  'idiom.bare-object': {
    ask: [
      '{fn} uses `Object.create(null)`. Which keys would misbehave in a plain object, and where could they come from?',
    ],
    hint: 'Follow the keys back to their source.',
  },
  'idiom.own-property': {
    ask: ['{fn} checks for an own property. Which inherited one could be mistaken for data here?'],
    hint: 'Follow the key back to its source.',
  },
  'idiom.bind': {
    ask: [
      '{fn} binds {subject} to `this`. Who calls it later, and what would fail if it were passed unbound?',
    ],
    hint: 'Look at how it uses `this`.',
  },
  'idiom.environment': {
    ask: ['{fn} checks whether {subject} exists at all. Where would it be missing, and what happens there?'],
    hint: 'List the runtimes in which this code may run.',
  },
  'idiom.type-predicate': {
    ask: [
      '{fn} tells the compiler that {subject} is {other}. Could a value pass its test without being one?',
    ],
    hint: 'Compare what it checks with what the type promises.',
  },
  'idiom.dependencies': {
    ask: [
      '{fn} gives {subject} the dependencies {other}. When does it run again, and could it see a stale value?',
    ],
    hint: 'List everything that the callback reads.',
  },
  'idiom.ref': {
    ask: ['{fn} keeps {subject} in a ref. What would be different if it were state, or a plain variable?'],
    hint: 'Think about what a render resets, and what causes one.',
  },
  'idiom.defer': {
    ask: [
      '{fn} defers {subject}. Which ways out does that cover, and what would be left behind if it were missed?',
    ],
    hint: 'List every return after the `defer`.',
  },
  'idiom.late-defer': {
    ask: [
      '{fn} wraps its deferred call of {other} in a function. Which value of {subject} does that see, and which would a direct `defer` see?',
    ],
    hint: 'Ask when the arguments of a deferred call are evaluated.',
  },
  'idiom.pool': {
    ask: [
      '{fn} puts an object back in {subject}. What ensures that nobody still uses it, and that its next user sees nothing old?',
    ],
    hint: 'Find where objects are taken out, and where they are reset.',
  },
  'idiom.assertion': {
    ask: [
      '{fn} asserts, with no check, that {subject} has type {other}. What guarantees that, and what happens if it is not?',
    ],
    hint: 'Find every place that supplies the value.',
  },
  'idiom.optional-type': {
    ask: [
      '{fn} asks whether {subject} has type {other}. Which values do, which do not, and how does the outcome differ?',
    ],
    hint: 'List the concrete types that can arrive here.',
  },
  'idiom.interface-check': {
    ask: [
      '{fn} declares a blank variable of type {subject}. Which mistake does that catch, and where would it show otherwise?',
    ],
    hint: 'Imagine renaming one of the methods.',
  },
  'idiom.reslice': {
    ask: [
      '{fn} cuts {subject} to length zero and keeps its storage. What does that save, and who might still see the old contents?',
    ],
    hint: 'Look for other slices of the same array.',
  },
  'idiom.unsafe-call': {
    ask: [
      '{fn} uses {subject}. What must be true of that memory for this to be sound, and what would break it?',
    ],
    hint: 'Ask who owns the memory, and for how long.',
  },
  'idiom.resource': {
    ask: [
      '{fn} closes {subject} with try-with-resources. What does closing it do here, and is anything from it used afterwards?',
    ],
    hint: 'Look at what it wraps, and who owns that.',
  },
  'idiom.require-non-null': {
    ask: [
      '{fn} rejects a null {subject} straight away. Without that, where and when would the null first cause trouble?',
    ],
    hint: 'Follow {subject} to its first real use.',
  },
  'idiom.read-only-view': {
    ask: [
      '{fn} wraps {subject} in an unmodifiable view. What does that prevent, and can its contents still change?',
    ],
    hint: 'Ask who still holds the original.',
  },
  'idiom.unchecked': {
    ask: [
      '{fn} suppresses an unchecked warning. What can the compiler not verify there, and where would a wrong type first be noticed?',
    ],
    hint: 'Trace where the value got its real type.',
  },
  'idiom.hash-code': {
    ask: [
      'Does {fn} agree with `equals` about which objects are the same, and can its result change while one is in a map?',
    ],
    hint: 'Compare the fields that each of the two reads.',
  },
  'idiom.private-constructor': {
    ask: ['{fn} is private. How do others get an instance, and what does that let the class guarantee?'],
    hint: 'Find where it is called.',
  },
  'idiom.unwrap': {
    ask: [
      '{fn} unwraps {subject}. Try to find an input or a sequence of calls that makes that panic: what stands in the way?',
    ],
    hint: 'Look for an earlier check, or for a rule that the type keeps.',
  },
  'idiom.question-mark': {
    ask: [
      '{fn} leaves at once, through `?`, if {subject} fails. What state is the object left in, and is it fit for another call?',
    ],
    hint: 'Read the lines before it and after it as two lists.',
  },
  'idiom.unsafe': {
    ask: [
      '{fn} has an `unsafe` block. What must be true for it to be sound, and which code makes sure of that?',
    ],
    hint: 'Look up the conditions of each unsafe operation in it.',
  },
  'idiom.unreachable': {
    ask: [
      '{fn} marks a case as unreachable. What rules it out, and which change elsewhere would make it reachable?',
    ],
    hint: 'Trace back what is known at that point.',
  },
  'idiom.take': {
    ask: [
      '{fn} moves the value out of {subject} and leaves another in its place. Why not borrow it, and who sees the replacement?',
    ],
    hint: 'Find the next use of {subject}.',
  },
  'idiom.drop': {
    ask: ['{fn} drops {subject} explicitly. What would go wrong if it lived to the end of the scope?'],
    hint: 'Ask what dropping it releases, and who is waiting for that.',
  },
  'idiom.destructor': {
    ask: [
      '{subject} cleans up in `Drop`. Why there and not in a method, and what happens if that clean-up fails?',
    ],
    hint: 'Think of an early return or a panic in its owner.',
  },
  'idiom.overflow': {
    ask: [
      '{fn} uses {other} on {subject}. When would plain arithmetic overflow, and why is this the right result then?',
    ],
    hint: 'Try the smallest and the largest value that can arrive.',
  },
  'idiom.division': {
    ask: ['{fn} divides by {subject}. Can that be zero, and if not, which code sees to it?'],
    hint: 'Try the smallest input that is allowed.',
  },
  'idiom.ref-cell': {
    ask: [
      '{fn} borrows {subject} mutably at run time. Why can the compiler not check this, and what would make it panic?',
    ],
    hint: 'Look at what is called while the borrow is alive.',
  },
  'idiom.shared': {
    ask: ['{fn} puts a value in an `Arc`. Who ends up sharing it, and why would a borrow or a copy not do?'],
    hint: 'Find where it is cloned.',
  },
  'idiom.cow': {
    ask: [
      '{fn} returns a `Cow`. When can it borrow, when must it allocate, and why is the difference worth it?',
    ],
    hint: 'Think about which case is the common one.',
  },
  'idiom.lossy': {
    ask: [
      '{fn} converts text with {subject}. Which input loses information there, and why is that acceptable?',
    ],
    hint: 'Follow the result: is it only shown, or is it used again?',
  },
  'idiom.pattern': {
    ask: [
      '{fn} relies on the pattern {subject}. Find a text on which it gives an answer that you would not expect. What does the function then do?',
    ],
    hint: 'Take the pattern piece by piece, and look at where it is anchored.',
  },
  'idiom.bits': {
    ask: [
      '{fn} computes {subject}. What do the bits that it keeps stand for, and what would the others do if they were left in?',
    ],
    hint: 'Write the mask in binary, under a real value.',
  },
  'idiom.encoding': {
    ask: [
      '{fn} converts {subject} as {other}. Why that encoding, and what happens to text that goes beyond plain ASCII?',
    ],
    hint: 'Follow an accented letter through.',
  },
  'idiom.narrowing': {
    ask: [
      '{fn} converts {subject} to {other}. Can the value be one that this type cannot hold, and how would that show?',
    ],
    hint: 'Find the largest and the smallest value that can arrive.',
  },
  'idiom.pinned': {
    ask: [
      '{fn} sets {subject} after spreading {other}, so that its own value wins. What could go wrong if {other} were allowed to decide?',
    ],
    hint: 'Ask who supplies {other}.',
  },
  'idiom.constant-time': {
    ask: [
      '{fn} uses {callee} on {subject}, and not a plain test of equality. What could an outsider learn from the plain one, and how?',
    ],
    hint: 'Think about when an ordinary comparison stops.',
  },
  'idiom.escape': {
    ask: [
      '{fn} passes {subject} through {callee}. Give a value that would cause trouble without that step: what would misread it, and how?',
    ],
    hint: 'Follow the result to whatever parses it.',
  },
  'idiom.normal-form': {
    ask: [
      '{fn} passes {subject} through {callee}. Suppose that it did not: is there a real value for which the outcome would differ?',
    ],
    hint: 'Find what the result is compared with, or stored under.',
  },
  'idiom.setting': {
    ask: [
      '{fn} takes {subject} from its environment. Why from there and not from its caller, and what happens if it is empty or malformed?',
    ],
    hint: 'Ask who sets it, and when.',
  },
} as const;
