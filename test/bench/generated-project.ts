const FILES_PER_FOLDER = 20;
const METHODS = 10;

/** `own` and `other` number the file and the one that it imports, and `folder` is where that one is. */
type Template = (own: number, other: number, folder: string) => string;

const methods = (write: (at: number) => string): string =>
  Array.from({ length: METHODS }, (_, at) => write(at)).join('\n');

const TEMPLATES: Record<string, Template> = {
  py: (own, other, folder) => `from ${folder}.m${other} import Store${other}, open${other}

def open${own}(name: str) -> "Store${own}":
    return Store${own}(name)

class Store${own}(${own % 5 === 0 ? 'object' : `Store${other}`}):
${methods(
  (at) => `    def step${at}(self, source: Store${other}, rows, limit=${at}):
        """Takes the rows that fit, and hands the others on."""
        for row in sorted(rows, key=len):
            if row.get("size") > limit:
                open${other}(row.name).step${(at + 1) % METHODS}(source, [row])
        self.count = source.step${at}(self, rows)
`,
)}`,
  ts: (own, other, folder) => `import { Store${other}, open${other} } from '../${folder}/m${other}';

export const open${own} = (name: string): Store${own} => new Store${own}(name);

export class Store${own} ${own % 5 === 0 ? '' : `extends Store${other}`} {
${methods(
  (at) => `  /** Takes the rows that fit, and hands the others on. */
  step${at}(source: Store${other}, rows: Row[], limit = ${at}): number {
    for (const row of rows.filter((each) => each.size > limit)) {
      open${other}(row.name).step${(at + 1) % METHODS}(source, [row]);
    }
    return (this.count = source.step${at}(this, rows));
  }
`,
)}}
`,
  go: (own, other, folder) => `package store

import other "example.com/generated/${folder}"

type Store${own} struct{ count int }

func Open${own}(name string) *Store${own} { return &Store${own}{} }

${methods(
  (at) => `// Step${at} takes the rows that fit, and hands the others on.
func (s *Store${own}) Step${at}(source *other.Store${other}, rows []string) int {
	for _, row := range rows {
		if len(row) > ${at} {
			other.Open${other}(row).Step${(at + 1) % METHODS}(nil, rows)
		}
	}
	s.count = source.Step${at}(nil, rows)
	return s.count
}
`,
)}`,
};

/** Files in three languages, each of which imports an earlier one of its language. */
export function generatedProject(count: number): Map<string, string> {
  const files = new Map([['go.mod', 'module example.com/generated\n']]);
  const languages = Object.entries(TEMPLATES);
  for (let at = 0; at < count; at++) {
    const [extension, template] = languages[at % languages.length];
    const own = Math.floor(at / languages.length);
    const folderOf = (file: number): string => `${extension}${Math.floor(file / FILES_PER_FOLDER)}`;
    const other = Math.floor(own / 3);
    files.set(`${folderOf(own)}/m${own}.${extension}`, template(own, other, folderOf(other)));
  }
  return files;
}
