import type { Evidence } from '../core/questions/question';
import type { Language } from '../core/text/language';
import type { Passage } from '../core/text/source';
import type { Study } from '../study/study';

const MAX_FACTS = 4;

/** A terminal cannot add to what it has printed, so it waits for git and shows all the facts at once. */
export async function withHistory(
  study: Study,
  inFile: Evidence,
  passage: Passage,
  language: Language,
  signal?: AbortSignal,
): Promise<Evidence> {
  const history = await study.evidence.fromHistory(passage, language, signal);
  return { ...inFile, facts: [...inFile.facts.slice(0, MAX_FACTS - history.length), ...history] };
}
