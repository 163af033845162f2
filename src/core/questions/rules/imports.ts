import { uniqueBy } from '../../groups';
import { usesOf } from '../code/variables';
import { aroundInScope, scopeOf } from '../code/function-scopes';
import { codeClues, type Clue } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { fileName } from '../wording/function-names';
import { listOf, phrase } from '../wording/catalogue';
import { importedBy } from './phrases';

type Import = Construct<'import'>;

const MOST_NAMED = 4;

/** What a file leaves to others, and imports that are put off. */
export const imports: Rule = (file, span) => {
  const { code } = file;
  const all = code.touching(span, 'import');
  const atTop = all.filter((statement) => !scopeOf(code, statement));
  // Where imports are resolved by the compiler, one inside a function only shortens a name.
  const local = all.filter((statement) => scopeOf(code, statement) && !/^use\b/.test(code.source(statement)));
  return [
    ...overview(file, atTop),
    ...atTop
      .filter((statement) => isOwnProject(code.inline(statement.module)))
      .flatMap((statement) => dependency(file, statement) ?? []),
    ...local.flatMap((statement): Finding[] => {
      if (aroundInScope(code, statement, 'try')) return [];
      const source = code.inline(statement.module);
      const name = importedBy(code, statement);
      // An alias is not what the module calls it.
      const isAlias = code.inline(statement).includes(` as ${name}`);
      const named = name === source || /^\.+$/.test(source) ? name : phrase('nameFrom', { name, source });
      const module = isAlias && /\w/.test(source) ? source : named;
      return [
        {
          topic: 'imports.local',
          site: statement,
          slots: { module },
          // A part of a package may close a cycle. A whole library is put off only to save time.
          weight: isOwnProject(source) ? 35 : /[./]/.test(source) ? 33 : 27,
          identity: [source],
          clues: () => usageClues(file, statement),
        },
      ];
    }),
  ];
};

function overview(file: AnalyzedFile, statements: readonly Import[]): Finding[] {
  const { code } = file;
  const distinct = uniqueBy(statements, ({ module }) => code.inline(module));
  const [first] = statements;
  if (!first || distinct.length < 3) return [];
  const worth = (statement: Import): number =>
    (isOwnProject(code.inline(statement.module)) ? 100 : 0) + namesOf(file, statement).length;
  const main = distinct.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_NAMED);
  return [
    {
      topic: 'imports.overview',
      site: { from: first.from, to: statements.at(-1)?.to ?? first.to },
      slots: { fn: fileName(file), modules: listOf(main.map(({ module }) => code.inline(module))) },
      weight: 50,
      identity: [],
      clues: () => main.flatMap((statement) => usageClues(file, statement).slice(0, 1)),
    },
  ];
}

function dependency(file: AnalyzedFile, statement: Import): Finding | undefined {
  const module = file.code.inline(statement.module);
  const names = namesOf(file, statement).slice(0, 3);
  if (names.length === 0 || /^\.+$/.test(module)) return undefined;
  return {
    topic: 'imports.module',
    site: statement,
    slots: { module, names: listOf(names) },
    weight: 38 + names.length,
    identity: [module],
    clues: () => usageClues(file, statement),
  };
}

function isOwnProject(module: string): boolean {
  return /^(\.|crate\b|super\b)/.test(module);
}

function namesOf({ code }: AnalyzedFile, statement: Import): string[] {
  return code.within(statement, 'imported').map((name) => code.inline(name));
}

function usageClues(file: AnalyzedFile, statement: Import): Clue[] {
  const { code } = file;
  const names = namesOf(file, statement);
  const within = scopeOf(code, statement);
  const firstUses = (
    names.length > 0 ? names.slice(0, 3) : code.inline(statement.module).split('/').slice(-1)
  ).flatMap((name) => {
    const uses = usesOf(code, name, within).filter((use) => !code.around(use, 'import'));
    return uses.find((use) => scopeOf(code, use) && !code.around(use, 'parameter')) ?? uses.slice(0, 1);
  });
  return codeClues(file, 'used', firstUses, 3);
}
