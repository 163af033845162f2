/** The last space before type parameters that open a line, unless the line before is plainly unfinished. */
const BEFORE_SIGNATURE =
  /[ \t](?=<\s*(?:const )?[A-Z]\w*(?: extends\s|,| = |>\())(?<=\n[ \t]+)(?<!(?:[=(,:;|&?[]|=>)\s+)/g;

/**
 * In TypeScript without semicolons, the grammar takes a generic call signature for the type arguments of the member
 * above it, and then loses the rest of the file. So a semicolon takes the place of a space before each.
 */
export function separateCallSignatures(text: string): string {
  return text.replace(BEFORE_SIGNATURE, ';');
}
