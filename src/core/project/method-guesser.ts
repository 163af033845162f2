import { dirname } from 'node:path/posix';
import { uniqueBy } from '../group-by';
import { wordsOf } from '../questions/code/words';
import type { Span } from '../questions/code/syntax-facts';
import type { FileSet } from './file-set';
import type { Definition, IndexedFile } from './indexed-file';
import { languageOf } from './languages/languages';
import type { Overrides } from './overrides';
import { COMMON_METHODS } from './resolve/library-names';
import type { Resolver } from './resolve/resolver';
import { isAssigned, scopeOf } from './resolve/scopes';
import { splitName } from './resolve/split-name';

/** A call that could mean more methods gets no link. */
export const MOST_GUESSES = 3;
/** A name that more methods share says nothing. */
const MOST_NAMESAKES = 60;
const SHORTEST_ABBREVIATION = 3;
const TYPE_NAME = /^[\s:*&"']*(?:mut |dyn )?(?:\w+(?:\.|::))*(\w+)/;

interface Candidate {
  readonly method: Definition;
  /** The name of the type, or of whatever else holds the method. */
  readonly holder: string;
  readonly holderWords: readonly string[];
}

/** Says which methods a call may mean when its receiver's type does not. */
export class MethodGuesser {
  private readonly candidates = new Map<string, readonly Candidate[]>();
  private readonly mentions = new Map<string, boolean>();

  constructor(
    private readonly files: FileSet,
    private readonly resolver: Resolver,
    private readonly overrides: Overrides,
  ) {}

  /** The methods of that name with the best sign of being meant. A method stands for its overrides. */
  guess(file: IndexedFile, receiver: Span, name: string): Definition[] {
    const candidates = this.candidatesNamed(name, file).filter(
      ({ method }) => method.file.role === 'source' || method.file === file,
    );
    if (candidates.length === 0 || candidates.length > MOST_NAMESAKES) return [];
    const types = this.resolver
      .valueOf(file, receiver)
      .flatMap((value) => (value.kind === 'instance' ? value.definition : []));
    const variable = nameOf(file, receiver);
    const lastWord = wordsOf(variable).at(-1) ?? '';
    // The signs, best first.
    const tests: ((each: Candidate) => boolean)[] = [
      ({ method }) => types.some((type) => this.isInSubtype(method, type)),
      ({ holder }) => this.typedParameters().has(`${variable} ${holder}`),
      ({ holderWords }) =>
        lastWord.length >= SHORTEST_ABBREVIATION && holderWords.some((word) => word.startsWith(lastWord)),
      ...(COMMON_METHODS.has(name) ? [] : [(each: Candidate) => this.isNear(file, each), () => true]),
    ];
    const passes = tests.find((test) => candidates.some(test));
    const chosen = passes ? candidates.filter(passes).map(({ method }) => method) : [];
    const implemented = chosen.filter(({ isStub }) => !isStub);
    if (implemented.length === 1) return implemented;
    return chosen.filter((each) => !this.overrides.basesOf(each).some(({ base }) => chosen.includes(base)));
  }

  private candidatesNamed(name: string, like: IndexedFile): readonly Candidate[] {
    const key = `${like.language ?? ''} ${name}`;
    const known = this.candidates.get(key);
    if (known) return known;
    const methods = this.files
      .definitionsNamed(name)
      .filter((each) => each.file.language === like.language && isMethod(each));
    // The last function of a name stands for its stubs.
    const meant = languageOf(like).hasOverloads
      ? methods
      : uniqueBy(
          methods.toReversed(),
          ({ file, qualifiedName }) => `${file.path} ${qualifiedName}`,
        ).reverse();
    const candidates = meant.map((method) => {
      const holder = method.qualifiedName.split('.').at(-2) ?? '';
      return { method, holder, holderWords: wordsOf(holder) };
    });
    this.candidates.set(key, candidates);
    return candidates;
  }

  private isInSubtype(method: Definition, type: Definition): boolean {
    const { members } = this.resolver;
    const owner = members.ownerOf(method);
    return owner !== undefined && members.lineageOf(owner).includes(type);
  }

  /** Whether the file stands beside the method's, or names its type. */
  private isNear(file: IndexedFile, { method, holder }: Candidate): boolean {
    if (dirname(method.file.path) === dirname(file.path)) return true;
    const key = `${file.path} ${holder}`;
    const isNamed = this.mentions.get(key) ?? (holder !== '' && file.text.includes(holder));
    this.mentions.set(key, isNamed);
    return isNamed;
  }

  /** A project that declares `c: Context` in one place most likely means a `Context` by every `c`. */
  private typedParameters(): ReadonlySet<string> {
    return this.files.table('typed parameters', () => {
      const pairs = new Set<string>();
      for (const file of this.files.all) {
        for (const binding of file.role === 'source' ? file.all('binding') : []) {
          const type =
            binding.tag === 'parameter' && binding.type && TYPE_NAME.exec(file.source(binding.type));
          if (type) pairs.add(`${file.source(binding)} ${type[1] ?? ''}`);
        }
      }
      return pairs;
    });
  }
}

function isMethod(definition: Definition): boolean {
  if (definition.kind !== 'function') return false;
  const standsApart = !definition.parent && definition.qualifiedName !== definition.name;
  const holder = scopeOf(definition).parent?.kind;
  return standsApart || holder === 'type' || holder === 'object' || isAssigned(definition);
}

/** The last name in the expression, or that of the function whose result it is. */
function nameOf(file: IndexedFile, expression: Span): string {
  const parts = splitName(file, file.exactly(expression, 'call')?.callee ?? expression);
  return parts ? file.source(parts.name) : '';
}
