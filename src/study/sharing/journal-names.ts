import { SHARED_FOLDER } from '../../core/files/paths';
import { Refusal } from '../../core/refusal';

const MAX_NAME_LENGTH = 40;
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function folderFor(name: string): string {
  return `${SHARED_FOLDER}/${name}`;
}

/** Turns a name as a person typed it into a folder name that every system can check out. */
export function parseName(typed: string): string {
  const name = folded(typed.trim()).replace(/\s+/g, '-');
  if (isName(name)) return name;
  throw new Refusal(
    'This name becomes a folder on every system. Use up to {0} letters, digits, - and _, such as ada.',
    MAX_NAME_LENGTH,
  );
}

/** A journal name made from a person's name, or an empty string if none can be made. */
export function suggestName(person: string): string {
  const name = (folded(person).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').slice(0, MAX_NAME_LENGTH);
  return isName(name) ? name : '';
}

export function isName(name: string): boolean {
  return (
    name.length <= MAX_NAME_LENGTH &&
    NAME.test(name) &&
    name === folded(name) &&
    !RESERVED_ON_WINDOWS.test(name)
  );
}

/** Folds case and Unicode composition, which some disks do not tell apart. */
function folded(text: string): string {
  return text.toLowerCase().normalize('NFC');
}
