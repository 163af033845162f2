import { calleeOf, callsAny } from '../../code/calls';
import { exitOf, restOfScope } from '../../code/control-flow';
import { aroundInScope } from '../../code/function-scopes';
import { wordsOf } from '../../code/words';
import { NAMES } from '../lexicon';
import { eachHandler } from '../shared/error-handlers';
import { getsOnlyTheRest, hasTellingComment, toldWhen } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const swallowedError: Topic = {
  id: 'error.swallowed-error',
  finds: 'A handler that does nothing, or only logs.',
  why: 'It can hide a real fault along with the expected one.',
  tier: 'policy',
  keyPrefix: 'handler',
  en: {
    ask: '{fn} swallows {failure}. Which failure is expected there, and which real fault could it hide?',
    commented:
      '{fn} catches {failure} and lets it drop. Apart from any case that its comment names, what could fail there, and would going on still be right?',
    reported:
      '{fn} only reports {failure}, with {report}, and goes on. What is left undone by then, and which later code would feel it?',
    hint: 'Look at what the following code assumes has succeeded.',
  },
  zh: {
    ask: '{fn} 吞掉了 {failure}。这里预期的是哪种失败？它又可能掩盖什么真正的故障？',
    commented:
      '{fn} 捕获 {failure} 之后不再理会。除了注释提到的情形，那里还可能因为什么失败？那时继续执行还对吗？',
    reported:
      '遇到 {failure} 时，{fn} 只是用 {report} 记下来就继续了。这时有什么事没做完？后面哪段代码会受影响？',
    hint: '看看后面的代码默认哪些事已经成功。',
  },
  examples: {
    python: `
      try: send(item)
      except OSError: pass
      try: save(item)
      except OSError: pass  # The disk is full.
      try: show(item)
      except OSError: log.error("Lost.")`,
  },
  find: eachHandler('contains', (file, handler) => {
    const { code } = file;
    const { body, tried } = handler;
    // Inside another handler, it is that one which decides whether the function goes on.
    const outer = aroundInScope(code, tried, 'catch');
    if (handler.work.length > 0 || (outer && exitOf(code, outer.body)?.way === 'raise')) return undefined;
    if (callsAny(code, body, NAMES.endsProgram) || getsOnlyTheRest(code, handler, 'raise')) return undefined;
    const report = code.first(body, 'call');
    const rest = restOfScope(code, code.around(handler, 'try') ?? handler);
    return {
      slots: { report: report && calleeOf(code, report) },
      variant: report ? 'reported' : hasTellingComment(code, handler) ? 'commented' : undefined,
      obviousWhen: {
        ...toldWhen(file, handler),
        'it reports the failure, and nothing follows': report && wordsOf(code.source(rest)).length === 0,
        'the attempt fails in one plain way':
          !report && (callsAny(code, tried, NAMES.deletesFile) || callsAny(code, tried, NAMES.parses)),
      },
    };
  }),
};
