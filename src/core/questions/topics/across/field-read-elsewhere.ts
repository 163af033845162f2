import { setsUp } from '../../code/function-roles';
import { ownIn } from '../../code/function-scopes';
import { NAMES } from '../lexicon';
import { fieldAt, quoteUse, usesOfField } from '../shared/project-fields';
import { eachProjectFunction } from '../shared/project-functions';
import type { Topic } from '../topic';

const MOST_READERS = 3;
const MOST_WRITES = 6;

export const fieldReadElsewhere: Topic = {
  id: 'across.field-read-elsewhere',
  finds: 'A field that a function sets for a few others to read.',
  why: 'The line does nothing here. Its point lies in the code that reads the field later.',
  tier: 'detail',
  keyPrefix: 'field-read-elsewhere',
  en: {
    ask: '{fn} sets {field}, and does not use it itself. Which later step depends on that, and what would it do differently if this line were gone?',
    hint: 'Ask what the field would still hold without this line.',
  },
  zh: {
    ask: '{fn} 设置了 {field}，自己却不用它。后面哪一步依赖它？如果没有这一行，那一步会有什么不同？',
    hint: '想想没有这一行的话，这个字段里还会是什么。',
  },
  examples: {
    python: `
      class Link:
          def drop(self):
              self.is_lost = True
          def send(self, frame):
              if self.is_lost:
                  reconnect()`,
  },
  find: eachProjectFunction(({ code }, { project, fn, definition }) => {
    const isRoutine = setsUp(definition) || NAMES.setter.starts(definition.name);
    for (const write of isRoutine
      ? []
      : ownIn(code, fn.body, 'assign')
          .filter(({ target }) => code.source(target).includes('.'))
          .slice(0, MOST_WRITES)) {
      const field = fieldAt(project, project.own, write.target);
      const reads = (field && usesOfField(project, field))?.filter(({ isWrite }) => !isWrite) ?? [];
      if (!field || reads.length > MOST_READERS || reads.some(({ holder }) => holder === definition))
        continue;
      const quoted = reads.flatMap((read) => quoteUse(project, 'used', read));
      if (quoted.length === 0) continue;
      return {
        site: write,
        identity: [field.type.qualifiedName, field.name],
        slots: { field: code.source(write.target) },
        evidence: () => quoted,
      };
    }
    return undefined;
  }),
};
