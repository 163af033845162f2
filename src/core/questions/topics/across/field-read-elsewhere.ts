import { withoutAssignment } from '../../changes/statements';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { firstName } from '../../code/expressions';
import { setsUp } from '../../code/function-roles';
import { ownIn } from '../../code/function-scopes';
import type { Span } from '../../code/syntax-facts';
import { isLocalName } from '../../code/variables';
import { NAMES } from '../lexicon';
import { isWholeJob } from '../shared/field-writes';
import { fieldAt, quoteUse, usesOfField } from '../shared/project-fields';
import { eachProjectFunction } from '../shared/project-functions';
import type { Topic } from '../topic';

const MOST_READERS = 4;
const MOST_WRITES = 6;

export const fieldReadElsewhere: Topic = {
  id: 'across.field-read-elsewhere',
  finds: 'A field that a function sets for a few others to read.',
  why: 'The line does nothing here. Its point lies in the code that reads the field later.',
  tier: 'policy',
  keyPrefix: 'field-read-elsewhere',
  en: {
    ask: '{fn} sets {field}, which is read elsewhere. Which function depends on this line, and what would it do differently if the line were gone?',
    hint: 'Ask what the field would still hold without this line.',
  },
  zh: {
    ask: '{fn} 设置了 {field}，别处会读取它。哪个函数依赖这一行？如果没有这一行，它的行为会有什么不同？',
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
    c: `
      struct link { int is_lost; };
      void drop(struct link *link) { stop(link); link->is_lost = 1; }
      void send(struct link *link) { if (link->is_lost) reconnect(); }`,
  },
  nearMisses: {
    c: `
      struct info { int kind; };
      void fill(void) { struct info own; own.kind = 1; show(&own); }
      void check(void) { struct info other = get(); if (other.kind) stop(); }`,
  },
  find: eachProjectFunction((file, { project, fn, definition }) => {
    const { code } = file;
    const isRoutine = setsUp(definition) || NAMES.setter.starts(definition.name);
    for (const write of isRoutine
      ? []
      : ownIn(code, fn.body, 'assign')
          .filter(({ target }) => isShared(file, target))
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
        routineWhen: { 'it is all that the function does': isWholeJob(code, write) },
        change: () => withoutAssignment(file, write),
        evidence: () => quoted,
      };
    }
    return undefined;
  }),
};

/** In C, a struct that is a local variable is the function's own. */
function isShared(file: AnalyzedFile, target: Span): boolean {
  const path = file.code.source(target);
  if (file.code.language !== 'c') return path.includes('.');
  return path.includes('->') || (path.includes('.') && !isLocalName(file, firstName(path), target));
}
