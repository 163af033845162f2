import type { Definition } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { WordList } from '../questions/code/words';
import { edgesFrom } from './edges';

const COMMENT_OR_STRING = /"""[^]*?"""|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|(?:\/\/|# ).*/g;
const BRANCH = /\b(?:if|elif|for|while|loop|case|match|catch|except|finally|defer|yield)\b/g;
const LOGS = new WordList('log|debug|warn|warning|trace|repr|to string');
/** A function with this many branches and calls has half the substance that any can have. */
const HALF = 6;
const LINES_PER_BRANCH = 8;
/** A wrapper is worth this share of what it hands its work to. */
const HANDED_ON = 0.6;
const LOGGER = 0.2;

/** A function with less substance is not worth a stop for its own sake. */
export const TRIVIAL = 0.15;

const branchCounts = new WeakMap<Definition, number>();

/** How much there is to understand in a function, from 0 to 1. Getters, loggers and plain constructors have little. */
export function substanceOf(graph: ProjectGraph, fn: Definition): number {
  const known = graph.files.table('route substance', () => new Map<Definition, number>());
  let substance = known.get(fn);
  if (substance === undefined) {
    const own = (each: Definition): number => {
      const size = each.isStub ? 0 : branchesIn(each) + callsIn(graph, each);
      return ((LOGS.starts(each.name) ? LOGGER : 1) * (size + 0.25)) / (size + HALF);
    };
    substance = edgesFrom(graph, fn).reduce(
      (most, { to, weight }) => Math.max(most, LOGS.starts(fn.name) ? 0 : HANDED_ON * weight * own(to)),
      own(fn),
    );
    known.set(fn, substance);
  }
  return substance;
}

function callsIn(graph: ProjectGraph, fn: Definition): number {
  return new Set(edgesFrom(graph, fn).flatMap(({ link }) => link?.call ?? [])).size;
}

/** Lines that do not branch count for a little. */
function branchesIn(fn: Definition): number {
  let count = branchCounts.get(fn);
  if (count === undefined) {
    const body = fn.file.text.slice(fn.file.offsetOf(fn.signatureEnd), fn.to).replace(COMMENT_OR_STRING, '');
    count = (body.match(BRANCH)?.length ?? 0) + (body.match(/\w.*/g)?.length ?? 0) / LINES_PER_BRANCH;
    branchCounts.set(fn, count);
  }
  return count;
}
