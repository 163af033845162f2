import type { QuestionKind } from '../question';
import type { Translated } from '../wording/phrase';

/** A family of topics, which has a folder here. Cards store its name. */
interface Kind {
  readonly foundAt: string;
  readonly asks: string;
  /** Shown with the evidence, unless that states a reason. */
  readonly howToCheck: Translated;
  /** Otherwise the kind is not asked inside a test. */
  readonly isAskedInTests?: boolean;
  /** No comment, however long, gives the answer away. */
  readonly mustBePlayedThrough?: boolean;
  /** The answer turns on what callers pass in, or do afterwards. */
  readonly dependsOnCallers?: boolean;
  /** A test of the same lines hardly ever shows what is asked. */
  readonly isBeyondTests?: boolean;
  /** What its topics quote is the answer, so nothing else is shown. */
  readonly quotesItsAnswer?: boolean;
}

export const KINDS: Readonly<Record<QuestionKind, Kind>> = {
  suspect: {
    foundAt: 'Code that may disagree with itself, or that its author left unfinished',
    asks: 'Whether it is intended',
    howToCheck: {
      en: 'This is a question, not a finding. To settle it, write a test that reaches this case.',
      zh: '这只是疑问，不是结论。想弄清楚，可以写一个能走到这种情况的测试。',
    },
    isAskedInTests: true,
    mustBePlayedThrough: true,
  },
  contrast: {
    foundAt: 'Two ways to do one job',
    asks: 'Where the difference comes from',
    howToCheck: {
      en: 'To settle it, make the two alike in a scratch copy and run the tests.',
      zh: '想弄清楚，可以在副本里把两者改成一样，再运行测试。',
    },
  },
  alternative: {
    foundAt: 'A comment that chooses, defends or warns',
    asks: 'What breaks the other way',
    howToCheck: {
      en: 'To settle it, try the other way in a scratch copy and run the tests.',
      zh: '想弄清楚，可以在副本里换成另一种做法，再运行测试。',
    },
    isAskedInTests: true,
  },
  ordering: {
    foundAt: 'Steps whose order may matter',
    asks: 'What swapping them changes',
    howToCheck: {
      en: 'To settle it, swap the steps in a scratch copy and run the tests.',
      zh: '想弄清楚，可以在副本里对调这两步，再运行测试。',
    },
    mustBePlayedThrough: true,
  },
  concurrency: {
    isBeyondTests: true,
    foundAt: 'Locks, tasks, signals, cancellation and channels',
    asks: 'What interleaves, and what is left half done',
    howToCheck: {
      en: 'To settle it, add a pause at this point, then run it twice at once or interrupt it.',
      zh: '想弄清楚，可以在这里加一个停顿，然后同时运行两份，或者中途打断它。',
    },
    isAskedInTests: true,
    mustBePlayedThrough: true,
  },
  retry: {
    dependsOnCallers: true,
    foundAt: 'Another attempt, or a defensive copy',
    asks: 'What it protects against',
    howToCheck: {
      en: 'To settle it, take the protection out in a scratch copy and provoke the trouble.',
      zh: '想弄清楚，可以在副本里去掉这层保护，再设法触发问题。',
    },
  },
  ownership: {
    dependsOnCallers: true,
    foundAt: 'Memory that is allocated, freed, moved or shared',
    asks: 'Who owns it, and who may still use it',
    howToCheck: {
      en: 'To settle it, build with `-fsanitize=address`, and run a case that takes this path.',
      zh: '想弄清楚，可以加上 `-fsanitize=address` 编译，再运行一个会走到这条路径的例子。',
    },
  },
  loop: {
    foundAt: 'A loop whose end or direction is not plain',
    asks: 'Why it ends, and why in this order',
    howToCheck: {
      en: 'To settle it, step through the loop with no items, one item and several.',
      zh: '想弄清楚，可以分别用零个、一个和多个元素单步执行这个循环。',
    },
  },
  error: {
    dependsOnCallers: true,
    foundAt: 'Code that fails, or that handles a failure',
    asks: 'Why here, and who finds out',
    howToCheck: {
      en: 'To settle it, force the failure and watch what the caller receives.',
      zh: '想弄清楚，可以人为制造这个失败，看看调用方收到什么。',
    },
  },
  state: {
    foundAt: 'A state, flag or count on which other code depends',
    asks: 'Which values get here, and who reacts',
    howToCheck: {
      en: 'To settle it, log the value wherever it is set and follow one run.',
      zh: '想弄清楚，可以在每个赋值处打日志，跟踪一次完整的运行。',
    },
  },
  threshold: {
    foundAt: 'A limit, or a place to be off by one',
    asks: 'What happens on each side of it',
    howToCheck: {
      en: 'To settle it, run a value just below the limit, one at it and one above.',
      zh: '想弄清楚，可以分别用略低于、等于和高于界限的值运行。',
    },
  },
  guard: {
    dependsOnCallers: true,
    foundAt: 'A check that keeps something out',
    asks: 'What would get through',
    howToCheck: {
      en: 'To settle it, remove the check in a scratch copy and run a case that it used to catch.',
      zh: '想弄清楚，可以在副本里去掉这个检查，再运行一个原本会被它拦住的例子。',
    },
  },
  data: {
    foundAt: 'A container and what is done to it',
    asks: 'Why this sort, or this key',
    howToCheck: {
      en: 'To settle it, print the contents after each change, for an input with repeats.',
      zh: '想弄清楚，可以用一个含重复项的输入，在每次修改后打印内容。',
    },
  },
  dispatch: {
    dependsOnCallers: true,
    foundAt: 'Code that tells cases apart',
    asks: 'Who produces each case, and what is missing',
    howToCheck: {
      en: 'To settle it, log which case is taken while the tests run.',
      zh: '想弄清楚，可以在运行测试时记录每次走的是哪个分支。',
    },
  },
  delegation: {
    dependsOnCallers: true,
    foundAt: 'A function that hands its work on',
    asks: 'What the layer hides',
    howToCheck: {
      en: 'To settle it, inline the call in a scratch copy and see who has to change.',
      zh: '想弄清楚，可以在副本里把这次调用内联，看看谁得跟着改。',
    },
  },
  idiom: {
    foundAt: 'A way of writing that belongs to a language or library',
    asks: 'Why not the plain way',
    howToCheck: {
      en: 'To settle it, write it the plain way in a scratch copy and see what changes.',
      zh: '想弄清楚，可以在副本里不用这个技巧，直接写一遍，看看有什么变化。',
    },
  },
  imports: {
    foundAt: 'What a file imports',
    asks: 'What is left to others',
    howToCheck: {
      en: 'To settle it, move or remove the import in a scratch copy and see what fails.',
      zh: '想弄清楚，可以在副本里移动或删除这个导入，看看哪里会失败。',
    },
  },
  across: {
    foundAt: 'A function that a test, a caller, a handler or an override depends on',
    asks: 'What you expect of that other code, which then shows the answer',
    howToCheck: {
      en: 'To check your prediction, read that code and note what surprised you.',
      zh: '去读一读那段代码，检验你的预测，记下出乎意料的地方。',
    },
    mustBePlayedThrough: true,
    quotesItsAnswer: true,
  },
  predict: {
    foundAt: 'A call to a function that you have yet to read',
    asks: 'What you expect it to do',
    howToCheck: {
      en: 'To check your prediction, read the function and note what surprised you.',
      zh: '去读一读这个函数，检验你的预测，记下出乎意料的地方。',
    },
  },
  explain: {
    foundAt: 'Any selection, in any language',
    asks: 'How you would tell a newcomer',
    howToCheck: {
      en: 'To check your account, step through one real run in a debugger.',
      zh: '想检验你的解释，可以在调试器里单步跟踪一次真实的运行。',
    },
  },
};
