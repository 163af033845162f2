export const CONCURRENCY = {
  'concurrency.interrupted': {
    ask: [
      '{fn} catches {failure}, and can pass it on. What may be half done at that moment, and what does the handler see to first?',
    ],
    hint: 'Pick each point at which the block waits, and interrupt it there.',
  },
  'concurrency.absorbed': {
    ask: [
      '{fn} catches {failure} and does not pass it on. Who asked for the interruption, and how do they learn that it took effect?',
    ],
    hint: 'Follow what runs after the handler, from the point of view of whoever interrupted.',
  },
  'concurrency.sequential': {
    ask: ['{fn} awaits {step} for each of {items} in turn. Would it be safe to start them all at once?'],
    hint: 'Look for anything that one round leaves for the next.',
  },
  'concurrency.stale': {
    ask: [
      '{fn} reads with {first} and later writes with {second}. What happens if another caller does the same in between, and does anything prevent that?',
    ],
    hint: 'Let both callers read before either one writes.',
  },
  'concurrency.signal': {
    ask: [
      '{fn} calls {step}. Who may be waiting for that, and what would become of them if it were left out here?',
    ],
    hint: 'Find where {field} is waited on, and what that code checks when it wakes.',
  },
  'concurrency.handoff': {
    ask: [
      '{fn} hands items on through {field}. Who takes them out, and how would that code learn of a failure here?',
    ],
    hint: 'Find the other end of {field}, and what makes it stop waiting.',
  },
  'concurrency.check-then-use': {
    ask: [
      '{fn} tests {test} before it calls {step}. What if the file system changes between the two, and does that matter here?',
    ],
    hint: 'Think of a second process that runs the same code.',
  },
  'concurrency.lock': {
    ask: [
      '{fn} takes the lock {subject}. Suppose that it did not: what could run at the same time, and how would the interference show?',
      '{fn} does some of its work with {subject} locked. Who else takes the same lock, a second caller included, and what could go wrong for either side if this one did without?',
    ],
    hint: 'Find the other places that take the same lock.',
  },
  'concurrency.read-lock': {
    ask: [
      '{fn} takes only the read side of {subject}. Which writer does it keep out, and is everything under it really a read?',
    ],
    hint: 'Find who takes the write side.',
  },
  'concurrency.synchronized': {
    ask: [
      '{fn} is `synchronized`. Which state does that protect, and does all other code that touches it take the same lock?',
    ],
    hint: 'List the fields that it reads and writes.',
  },
  'concurrency.volatile': {
    ask: ['In {fn}, {subject} is `volatile`. Which threads share it, and why is that enough without a lock?'],
    hint: 'Look for a read and a write of it that must go together.',
  },
  'concurrency.atomic': {
    ask: [
      '{fn} uses {subject}. Who else touches that value at the same time, and what would a plain access risk?',
    ],
    hint: 'Find the other reads and writes of the same value.',
  },
  'concurrency.memory-order': {
    ask: [
      '{fn} accesses {subject} with {other} ordering. What do other threads rely on seeing, and is that ordering the weakest that gives it?',
    ],
    hint: 'Find the matching load or store.',
  },
  'concurrency.thread-local': {
    ask: [
      'In {fn}, {subject} has one value per thread. What would go wrong if threads shared it, and when is it cleared?',
    ],
    hint: 'Think of a thread that is reused from a pool.',
  },
  'concurrency.reinterrupt': {
    ask: ['{fn} interrupts its own thread. Who is that signal for, and what would happen if it were lost?'],
    hint: "Think about what catching the interruption did to the thread's flag.",
  },
  'concurrency.all': {
    ask: [
      '{fn} waits on several things together with {subject}. If one fails, what happens to the others, and to their results?',
    ],
    hint: 'Let the first one fail while the second is halfway.',
  },
  'concurrency.settle': {
    ask: [
      '{fn} lets every task finish even when some fail. What would stopping at the first failure leave behind, and where do the errors go?',
    ],
    hint: 'Follow the list of results.',
  },
  'concurrency.race': {
    ask: ['{fn} goes on with the first to finish, through {subject}. What becomes of the others?'],
    hint: 'Ask whether anything stops them.',
  },
  'concurrency.spawn': {
    ask: [
      '{fn} sets {subject} up to run concurrently. Who waits for it, and where does a failure in it end up?',
    ],
    hint: 'Follow what happens next on both sides.',
  },
  'concurrency.goroutine': {
    ask: ['{fn} starts a goroutine. What ends it, and what does it share with the code that started it?'],
    hint: 'Look at each place where it can block.',
  },
  'concurrency.offload': {
    ask: [
      '{fn} hands work to {subject} to run elsewhere. Why not run it in place, and what does the work share with its caller?',
    ],
    hint: 'Think about how long it takes, and who is held up meanwhile.',
  },
  'concurrency.shield': {
    ask: [
      '{fn} shields {subject} from cancellation. What would be left half done if it were cancelled in the middle?',
    ],
    hint: 'List what it changes, and where it waits in between.',
  },
  'concurrency.timeout': {
    ask: ['{fn} puts a time limit on {subject}. What state is that work left in when time runs out?'],
    hint: 'Follow the timeout error to whoever catches it.',
  },
  'concurrency.cancel': {
    ask: [
      '{fn} asks {subject} to cancel. When does that actually take effect, and what would happen if it were left to go on?',
    ],
    hint: 'Look at what the cancelled work does when it finds out.',
  },
  'concurrency.forget': {
    ask: ['{fn} calls {subject} and does not wait for it. Why not, and where does a failure end up?'],
    hint: 'Think about what may run before it finishes.',
  },
  'concurrency.promise': {
    ask: ['{fn} builds a promise by hand. What settles it, and is there a path on which nothing does?'],
    hint: 'Follow its `resolve` and `reject` to every use.',
  },
  'concurrency.later': {
    ask: [
      '{fn} puts off some work with {subject}. What has to happen first, and what would break if it ran at once?',
    ],
    hint: 'Look at what the caller still does after this returns.',
  },
  'concurrency.select': {
    ask: [
      '{fn} waits in a `select` whose cases include {subject} and {other}. If several are ready at once, does it matter which is taken?',
    ],
    hint: 'Find the other end of each channel.',
  },
  'concurrency.poll': {
    ask: [
      'A `select` in {fn} has a `default`. Suppose that it had none: in which situation would the function hang, or behave differently?',
    ],
    hint: 'Find the other end of the channel.',
  },
  'concurrency.buffer': {
    ask: [
      '{fn} makes a channel with a buffer of {subject}. Who would block without it, and what happens when it is full?',
    ],
    hint: 'Count the sends that can happen with nobody receiving.',
  },
  'concurrency.close': {
    ask: [
      '{fn} closes {subject}. Who is waiting for that, and what ensures that nothing sends on it or closes it again?',
    ],
    hint: 'Find every send and receive on it.',
  },
  'concurrency.once': {
    ask: [
      '{fn} runs something through {subject}. What would go wrong if it ran twice, and why not run it at start-up?',
    ],
    hint: 'Think of two callers arriving together.',
  },
} as const;
