export const DESIGN = {
  'suspect.state': {
    ask: [
      '{fn} tests {test}. But {writer} sets {first} and can then move on to {next}. How is {next} treated by this test, and is that intended?',
    ],
    hint: 'Work out what has already happened by the time the value is {next}.',
  },
  'suspect.doc': {
    ask: [
      'The documentation of {fn} names {missing} along with {used}, but nothing in this file uses {missing}. Is that intended, and what would change if it were used?',
    ],
    hint: 'Think of a case in which {missing} and {used} disagree.',
  },
  'suspect.todo': {
    ask: [
      '{fn} carries a {marker}: “{claim}”. In which situation would that matter to a caller, and what would settling it involve?',
    ],
    hint: 'Think of an input that reaches the unfinished part.',
  },
  'suspect.marker': {
    ask: ['{fn} carries a {marker}. What is unfinished there, and when would it matter?'],
    hint: 'Think of an input that reaches the unfinished part.',
  },
  'contrast.extra': {
    ask: [
      '{fn} and {sibling} are much alike, but only {fn} {extra}. Why does the other not need to?',
      '{fn} {extra}, and its sibling {sibling} does not. What accounts for the difference?',
    ],
    hint: 'Put the two side by side, and compare what each is given.',
  },
  'contrast.routes': {
    ask: [
      '{chooser} chooses between {fn} and {sibling}. What does each guarantee that the other does not, and what would go wrong if one served for both?',
    ],
    hint: 'Find the caller that chooses, then compare what each route guarantees.',
  },
  'contrast.variants': {
    ask: [
      '{fn} and {sibling} both build on {callee}. What does each give its caller that the other does not, and when would you choose which?',
    ],
    hint: 'Compare what each one does with the result of {callee}.',
  },
  'contrast.shortcut': {
    ask: [
      '{fn} calls {callee} directly when {when}, and otherwise reaches it by a longer way. What does the long way add, and could it serve for both?',
    ],
    hint: 'Follow the long way as if the condition held.',
  },
  'contrast.arms': {
    ask: [
      '{fn} calls {callee} either way, but passes {argument} only when {condition} holds. Why does that case need it, and the other not?',
    ],
    hint: 'Look at what {callee} does with that argument.',
  },
  'contrast.outcomes': {
    ask: [
      '{fn} {fails} when {when}, but just returns {value} when {other}. Why is the one an error and the other not?',
    ],
    hint: 'Ask what a caller can usefully do in each case.',
  },
  'contrast.platform': {
    ask: [
      '{fn} treats platforms differently, by testing {condition}. Which difference between them calls for that, and what would happen with one path for all?',
    ],
    hint: 'Run each branch in your head on the other platform.',
  },
  'contrast.build': {
    ask: [
      'Code in {fn} is compiled only under {subject}. Which difference between platforms calls for that, and what can portable callers rely on?',
    ],
    hint: 'Find what is compiled in its place elsewhere.',
  },
  'alternative.choice': {
    ask: [
      'The author of {fn} made a choice: “{claim}”. What would go wrong with the other way?',
      'In {fn}, the author notes: “{claim}”. Give a case in which the two ways behave differently.',
    ],
    hint: 'Imagine the rejected version in full, and run an awkward input through it.',
  },
  'alternative.reason': {
    ask: [
      'A comment in {fn} says of one step: “{claim}”. Why, and which concrete case would go wrong otherwise?',
      'In {fn}, the author writes: “{claim}”. What would break, and for whom, if the code did not do that?',
    ],
    hint: 'Go beyond the remark: name an input, and what someone would then see.',
  },
  'alternative.argument': {
    ask: [
      'In {fn}, the author reasons: “{claim}”. Test that on a concrete case: what would someone observe if the code did not take it into account?',
      'A remark in {fn} says: “{claim}”. Which input or sequence of events shows that this matters, and how would it turn out otherwise?',
    ],
    hint: 'Go beyond the remark: name an input, and what someone would then see.',
  },
  'alternative.economy': {
    ask: [
      'A remark in {fn} is about cost: “{claim}”. For which inputs would the difference be noticeable, and is anything given up in return?',
    ],
    hint: 'Write the simplest version, and count what it does on a large input.',
  },
  'alternative.assurance': {
    ask: [
      'A comment in {fn} gives an assurance: “{claim}”. Which code or rule keeps that true, and what would go wrong here if a later change broke it?',
    ],
    hint: 'Look outside these lines for what the author relies on.',
  },
  'alternative.caution': {
    ask: [
      'A comment in {fn} says: “{claim}”. What lies behind that, and what would happen in a concrete case if the code ignored it?',
    ],
    hint: 'Go beyond the comment: name an input, and what someone would then see.',
  },
  'alternative.contract': {
    ask: [
      'The documentation of {fn} points out: “{claim}”. Why is it that way, and what mistake could a caller make by overlooking it?',
    ],
    hint: 'Write the call that such a caller would make, and follow it in.',
  },
  'alternative.reference': {
    ask: [
      'A comment in {fn} ties {step} to a bug report or a standard. Before you look it up: which case do you think needs this code, and what would happen without it?',
    ],
    hint: 'Find an input for which this code makes a difference.',
  },
  'alternative.defended': {
    ask: [
      'In {fn}, a comment at {step} gives a reason for how the code there is written. Make that reason concrete: in which case would a more obvious version go wrong?',
    ],
    hint: 'Go beyond the comment: name an input, and what someone would then see.',
  },
  'delegation.split': {
    ask: [
      '{fn} leaves the real work to {inner}. Suppose that a caller went to {inner} directly: in which situation would that go wrong, and how?',
      'Why are {fn} and {inner} two functions? What is each one spared from knowing?',
    ],
    hint: 'Read only what {fn} does around the call.',
  },
  'delegation.preset': {
    ask: [
      '{fn} only calls {callee}, with {fixed} filled in. What does that choice mean, and when would a caller want another?',
    ],
    hint: 'Look at what {callee} does with that argument.',
  },
  'delegation.forward': {
    ask: [
      '{fn} only calls {callee}. What would be lost if its callers did that themselves?',
      '{fn} hands everything to {callee}. Why does it exist under a name of its own?',
    ],
    hint: 'Compare who is meant to call each of the two.',
  },
  'delegation.wrapper': {
    ask: [
      '{fn} passes straight through to {callee}. What does wrapping {receiver} give, that handing it out would not?',
    ],
    hint: 'Look for the methods of this type that do more than pass through.',
  },
  'delegation.closure': {
    ask: [
      '{outer} hands on {inner}, which captures {names}. Who calls it and when, and what does the closure spare that caller from knowing?',
    ],
    sharper: [
      '{outer} passes {inner} to {callee}, and leaves it to that code to call it. What happens if it never does, or does so twice?',
    ],
    hint: 'Follow {inner} to where it is handed over.',
  },
  'delegation.factory': {
    ask: [
      '{fn} sets up {name} once, and what it returns uses that on every call. What would change if each call obtained its own?',
    ],
    hint: 'Think of the cost, of settings that change later, and of two calls at once.',
  },
  'imports.overview': {
    ask: [
      '{fn} imports from {modules}. Judging by its imports, what does this file do itself, and what does it leave to others?',
    ],
    hint: 'Sort the imports into groups, and give each group a job.',
  },
  'imports.module': {
    ask: ['{fn} takes {names} from {module}. What job does it leave to that module, and why not do it here?'],
    hint: 'Find where those names are first used.',
  },
  'imports.local': {
    ask: [
      '{fn} imports {module} only when it runs. What would an import at the top of the file cost, or break?',
    ],
    hint: 'Think about when each kind of import runs, and what {module} brings with it.',
  },
  'imports.dynamic': {
    ask: ['{fn} loads {subject} on demand. What would a static import cost, or break?'],
    hint: 'Think about where this code may run, and how often this path is taken.',
  },
  'imports.optional': {
    ask: [
      '{fn} carries on when {module} cannot be imported. Where would it be missing, and what works differently there?',
    ],
    hint: 'Follow the names that the handler sets, or leaves unset.',
  },
  'predict.call': {
    ask: [
      '{fn} calls {callee}, which has several checks of its own. Before you read it: which special cases do you expect it to tell apart, and which of them can this call bring about?',
      'Before you read {callee}: what must be true once it returns for {fn} to be right, and which awkward inputs from this call does it have to allow for?',
    ],
    sharper: [
      '{fn} calls {callee} and then reads {field}, which that call can change. Before you read {callee}: what does {fn} need to be true of {field} afterwards?',
      '{fn} calls {callee}, which can return {nothing}. Before you read it: in which cases do you expect that, and what would it mean for {fn}?',
      '{fn} calls {callee}, which {fails} in some cases. Before you read it: which cases do you expect, and can this call run into one?',
    ],
    hint: 'Use its name, its arguments, and what is done next.',
  },
  'explain.whole': {
    ask: ['Explain {fn} to a newcomer, with no jargon. What is it for, and why is it written this way?'],
    hint: 'Start with who needs it, and what they would have to do without it.',
  },
  'explain.stub': {
    ask: ['{fn} is only declared here. What may a caller expect of it, and what must an implementation do?'],
    hint: 'Start from its name, what it is given and what it returns.',
  },
  'explain.from': {
    ask: ['Explain the part of {fn} that starts at {start} to a newcomer, with no jargon. Why is it there?'],
    hint: 'Say what is true before these lines, and what is true after them.',
  },
  'explain.part': {
    ask: ['Explain this part of {fn} to a newcomer, with no jargon. Why is it there?'],
    hint: 'Say what is true before these lines, and what is true after them.',
  },
  'explain.opening': {
    ask: [
      'Explain how {fn} begins to a newcomer, with no jargon. What is it given, and what does it see to first?',
    ],
    hint: 'Say what the rest of the function can rely on once these lines have run.',
  },
  'explain.steps': {
    ask: ['From memory, explain {fn} as a chain of steps: what it checks, what it changes, and how it ends.'],
    hint: 'Start from what it is given, and take the ordinary case before the exceptions.',
  },
  'explain.rewrite': {
    ask: ['Rewrite {fn} from memory. Pseudocode will do, as long as every branch and effect is there.'],
    hint: 'Write the ordinary case first, then add what can go wrong.',
  },
} as const;
