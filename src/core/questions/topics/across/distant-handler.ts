import { uniqueBy } from '../../../group-by';
import { lastName } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import type { Span } from '../../code/syntax-facts';
import { quoteHandlersAbove } from '../../evidence/handlers-above';
import { eachProjectFunction } from '../shared/project-functions';
import type { Topic } from '../topic';

export const distantHandler: Topic = {
  id: 'across.distant-handler',
  finds: 'An error that a caller further up catches by name.',
  why: 'What an error means is decided where it is caught.',
  tier: 'policy',
  keyPrefix: 'distant-handler',
  en: {
    ask: '{fn} raises {error} here, and a function further up catches it. Which one do you expect, and what does it make of the error?',
    hint: 'Ask who has enough context to recover, or to tell the user.',
  },
  zh: {
    ask: '{fn} 在这里抛出 {error}，上层的某个函数会捕获它。你预计是哪一个？它会怎样处理这个错误？',
    hint: '想想谁掌握的信息足以恢复，或者足以告诉用户。',
  },
  examples: {
    python: `
      def parse(text):
          if not text.strip():
              raise ValueError("empty")
      def load(path):
          try:
              return parse(read(path))
          except ValueError:
              return DEFAULTS`,
  },
  find: eachProjectFunction(({ code }, { project, fn, definition }) => {
    const errorOf = ({ type }: { type?: Span }): string => (type ? lastName(code.source(type)) : '');
    return uniqueBy(ownIn(code, fn.body, 'raise'), errorOf).flatMap((raise) => {
      const [error, handlers] = [errorOf(raise), quoteHandlersAbove(project, code, definition, raise)];
      return handlers.length > 0
        ? {
            site: raise,
            identity: [definition.qualifiedName, error],
            slots: { error },
            evidence: () => handlers,
          }
        : [];
    });
  }),
};
