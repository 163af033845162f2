// What the index assumes of the standard libraries, whose code it does not read. The names are those of all languages.

function names(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const NO_VALUE = names('None null undefined nil');

/** Methods of a container that look for one of its items. */
export const FINDS_ITEM = names('get get_mut pop popleft peek poll next first last shift at find setdefault');

/** Methods of a wrapper that give what it holds. */
export const UNWRAPS_ITEM = names('unwrap expect orElseThrow borrow borrow_mut');

/** Methods of a container that give a container of the same items. */
export const KEEPS_ITEMS = names(
  'values iter iter_mut into_iter iterator as_ref as_mut clone copy slice filter take lock map_err ok_or ok_or_else',
);

/** A library's function may give back anything, but these give something of the library's own. */
export const MAKES_LIBRARY_VALUE =
  /^(?:[A-Z]|(?:list|dict|set|tuple|str|open|deque|defaultdict|fetch|split|strip|trim|join|toString|to_string)$)/;

/** Methods of strings, collections, files and promises. On a receiver of unknown type, they are most likely those. */
export const COMMON_METHODS = names(`
  get set add put has pop push append extend insert remove delete discard update clear copy clone keys values items
  entries contains includes count index len size length is_empty isEmpty next iter iterator map filter find some every
  any all reduce forEach sort reverse slice concat join split strip trim replace format match test search exec parse
  encode decode lower upper read write flush close open seek tell readline getvalue send start stop run wait cancel
  then catch call apply bind toString equals hashCode compareTo getName name type text json emit on error warn info
  debug log new from into default fmt eq cmp hash as_ref as_str as_bytes unwrap expect take end
  String Error Get Set Add Len Read Write Close Flush Reset Bytes Name Type Value Run Wait Done Lock Unlock
`);
