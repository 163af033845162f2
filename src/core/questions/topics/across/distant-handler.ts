import { uniqueBy } from '../../../group-by';
import { unitOf, type Definition } from '../../../project/indexed-file';
import type { ProjectView } from '../../code/analyzed-file';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import { lastName, pathsIn } from '../../code/expressions';
import { certainCallers } from '../../code/project-lookup';
import { encloses } from '../../code/spans';
import { quoteLines, type Quotation } from '../../evidence/quotations';
import { eachProjectFunction } from '../shared/project-functions';
import type { Topic } from '../topic';

const MOST_HOPS = 4;
const MOST_CALLERS = 8;
const QUOTED_LINES = 12;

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
    const raises = ownIn(code, fn.body, 'raise').flatMap((raise) =>
      raise.type && !aroundInScope(code, raise, 'try') ? { raise, type: raise.type } : [],
    );
    return uniqueBy(raises, ({ type }) => code.source(type)).flatMap(({ raise, type }) => {
      const error = lastName(code.source(type));
      const [value] = project.graph.resolver.valueOf(project.own, type);
      const lineage =
        value?.kind === 'definition' ? project.graph.resolver.members.lineageOf(value.definition) : [];
      const handlers = handlersAbove(
        project,
        definition,
        new Set([error, ...lineage.map(({ name }) => name)]),
      );
      if (handlers.length === 0) return [];
      return {
        site: raise,
        identity: [definition.qualifiedName, error],
        slots: { error },
        evidence: () => handlers.slice(0, 2),
      };
    });
  }),
};

/** The nearest handlers that name one of the types, along certain calls that no other handler stands in the way of. */
function handlersAbove(project: ProjectView, start: Definition, types: ReadonlySet<string>): Quotation[] {
  let level = [start];
  for (let hops = 0; hops < MOST_HOPS && level.length > 0; hops++) {
    const links = level.flatMap((fn) => certainCallers(project, fn)).slice(0, MOST_CALLERS);
    level = [];
    const handlers = links.flatMap(({ file, call, caller }) => {
      const mayCatch = /\btry\b/.test(file.source(caller));
      const code = mayCatch ? project.analyzed(file).code : undefined;
      const attempt = code && aroundInScope(code, call, 'try');
      const own =
        attempt && encloses(attempt.body, call)
          ? code.within(attempt, 'catch').filter((each) => code.around(each, 'try') === attempt)
          : [];
      const handler = own.find(
        ({ type }) =>
          !type || (code && pathsIn(code, type).some((path) => types.has(lastName(code.source(path))))),
      );
      if (own.length === 0 && caller === unitOf(caller)) level.push(caller);
      if (!handler || !code) return [];
      const { start, end } = code.rangeOf(handler);
      return {
        ...quoteLines('caught', file, { start, end: Math.min(end, start + QUOTED_LINES - 1) }),
        holder: caller.qualifiedName,
      };
    });
    if (handlers.length > 0) return handlers;
  }
  return [];
}
