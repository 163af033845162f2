import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Answer, Request } from './answers';

export interface RealResolver {
  readonly name: string;
  /** Its file in this folder. */
  readonly program: string;
  /** How many calls of each group it is asked about, unless the command says otherwise. */
  readonly sample: number;
  run(program: string, request: Request): Answer[] | Promise<Answer[]>;
}

/** By the name of the language's query file. */
export const RESOLVERS: Readonly<Record<string, RealResolver>> = {
  python: {
    name: 'jedi',
    program: 'jedi_calls.py',
    sample: 1000,
    run: (program, request) => runProgram(process.env.PYTHON ?? 'python3', [program], request),
  },
  typescript: {
    name: 'TypeScript',
    program: 'typescript-calls.ts',
    sample: 3000,
    run: async (_, request) => (await import('./typescript-calls')).typescriptCalls(request),
  },
  go: {
    name: 'go/types',
    program: 'go_calls.go',
    sample: Infinity,
    run: (program, request) => runProgram('go', ['run', program], request),
  },
};

/** The answers are kept in the temporary folder, for as long as the request, the texts and the program are the same. */
export async function answersOf(
  resolver: RealResolver,
  request: Request,
  texts: readonly string[],
): Promise<Answer[]> {
  const program = join(__dirname, resolver.program);
  const hash = createHash('sha256')
    .update(readFileSync(program))
    .update(JSON.stringify([request, texts]));
  const file = join(tmpdir(), 'peruse-eval-links', `${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(await resolver.run(program, request)));
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Answer[];
}

function runProgram(command: string, args: string[], request: Request): Answer[] {
  const output = execFileSync(command, args, { input: JSON.stringify(request), maxBuffer: Infinity });
  return JSON.parse(output.toString()) as Answer[];
}
