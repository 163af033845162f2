import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { normalize, splitLines } from '../../src/core/text/lines';

/** A large Python file, and a later version of it. */
export interface LargeFile {
  readonly name: string;
  readonly text: string;
  readonly later: string;
}

/** AgentScope's `_agent.py` if PERUSE_BENCH_AGENTSCOPE names a clone, and otherwise gyp's `input.py`. */
export function largePythonFile(): LargeFile {
  const clone = process.env.PERUSE_BENCH_AGENTSCOPE;
  if (!clone) {
    const text = normalize(readFileSync('node_modules/node-gyp/gyp/pylib/gyp/input.py', 'utf8'));
    return { name: 'input.py', text, later: editedThroughout(text) };
  }
  const [text, later] = ['77318e01c', '63e64aefd'].map((commit) =>
    normalize(
      execFileSync('git', ['-C', clone, 'show', `${commit}:src/agentscope/agent/_agent.py`], {
        encoding: 'utf8',
      }),
    ),
  );
  return { name: '_agent.py', text, later };
}

/** Ten copies, each with names of its own, as in a file that is really ten times as long. */
export function tenfold(text: string): string {
  return Array.from({ length: 10 }, (_, copy) => text.replace(/\b(def|class) (\w+)/g, `$1 $2_${copy}`)).join(
    '\n',
  );
}

function editedThroughout(text: string): string {
  const edited = splitLines(text).flatMap((line, at) => {
    if (at % 7 === 0 && /^\s*#/.test(line)) return [];
    if (at % 11 === 0) return line.replace(/\btarget\b|\bdependency\b/, 'resolved_$&');
    const assignment = at % 3 === 0 ? /^( +)(\w+) = .*[\w)]$/.exec(line) : null;
    return assignment ? [line, `${assignment[1]}trace("step ${at}", ${assignment[2]})`] : line;
  });
  return edited.join('\n');
}
