import { wordsOf } from '../../code/words';
import { raisePhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { catches, eachHandler } from '../shared/error-handlers';
import { decidingBranch, raisesSameError, toldWhen } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const convertedError: Topic = {
  id: 'error.converted-error',
  finds: 'A handler that raises another error in place of the one it caught.',
  why: "The new error is part of the function's contract.",
  tier: 'detail',
  keyPrefix: 'handler',
  en: {
    ask: 'On {failure}, {fn} {fails} in its place. What does that tell a caller that the original would not, and whose handling would break without it?',
    hint: 'Think about what a caller knows of this function, and what it would have to catch.',
  },
  zh: {
    ask: '遇到 {failure} 时，{fn} 改为 {fails}。比起原来的错误，这多告诉了调用方什么？不这样转换，谁的错误处理会失效？',
    hint: '想想调用方对这个函数了解多少，又需要捕获什么。',
  },
  examples: {
    python: `
      try: load(path)
      except OSError: raise ConfigError()`,
  },
  find: eachHandler('raises', (file, handler) => {
    const { code } = file;
    const { exit, types } = handler;
    if (exit?.way !== 'raise' || raisesSameError(code, handler) || decidingBranch(code, handler))
      return undefined;
    const thrown = exit.type && code.inline(exit.type);
    const telling = types.flatMap(wordsOf).filter((word) => !NAMES.error.is(word));
    return {
      slots: { fails: raisePhrase(code, exit) },
      routineWhen: {
        'only the message changes': code
          .within(handler.body, 'call')
          .some(({ name }) => types.includes(code.source(name))),
        'the new error has no type': thrown === undefined,
        'malformed text is reported as such':
          types.length > 0 && types.every((type) => NAMES.badText.isIn(type)),
      },
      obviousWhen: {
        ...toldWhen(file, handler),
        'either error could be anything':
          catches(handler, NAMES.anyError) ||
          catches(handler, NAMES.misuseError) ||
          NAMES.vagueError.is(thrown ?? ''),
        'the new error is named after the old': telling.every((word) => wordsOf(thrown ?? '').includes(word)),
      },
    };
  }),
};
