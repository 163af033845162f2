import type { AnalyzedFile } from '../../code/analyzed-file';
import { scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Construct } from '../../code/syntax-facts';
import { usesOf } from '../../code/variables';
import { quoteEach, type Quotation } from '../../evidence/quotations';

export function namesImportedBy(code: ParsedCode, statement: Construct<'import'>): string[] {
  return code.within(statement, 'imported').map((name) => code.inline(name));
}

/** The first use of each of the first names that the statement brings in, in a function's body if there is one. */
export function quoteFirstUses(file: AnalyzedFile, statement: Construct<'import'>): Quotation[] {
  const { code } = file;
  const names = namesImportedBy(code, statement);
  const firstUses = (
    names.length > 0 ? names.slice(0, 3) : code.inline(statement.module).split('/').slice(-1)
  ).flatMap((name) => {
    const uses = usesOf(code, name, scopeOf(code, statement)).filter((use) => !code.around(use, 'import'));
    return uses.find((use) => scopeOf(code, use) && !code.around(use, 'parameter')) ?? uses.slice(0, 1);
  });
  return quoteEach(file, 'used', firstUses, 3);
}
