import { Refusal } from '../refusal';
import type { Rating } from '../review/rating';
import type { Language } from '../text/human-language';
import { clipped } from '../text/lines';
import type { Answered } from './verify-replies';
import { INSTRUCTIONS } from './system-prompts';
import { LIMITS } from './request-limits';
import type { Material } from './code-sent-to-model';
import { withoutReasoning } from './extract-json';

// Whatever reaches a model is put together here. docs/tutor.md and the consent prompts describe it.

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

/** A question that the reader has already met on this code. */
export interface Earlier {
  readonly question: string;
  readonly answer?: string;
  readonly rating?: Rating;
}

/** Holds nothing from the project. */
export const CONNECTION_TEST: readonly Message[] = [{ role: 'user', content: 'Reply with the word OK.' }];

/** `earlier` is oldest first. */
export function questionsPrompt(
  material: Material,
  earlier: readonly Earlier[],
  language: Language,
): Message[] {
  const short = (text: string): string => clipped(text, LIMITS.snippetCharacters);
  return prompt(language, INSTRUCTIONS[language].questions, material, {
    earlier: earlier.slice(-LIMITS.earlierQuestions).map(({ question, answer, rating }) => ({
      question: short(question),
      answer: answer ? short(answer) : undefined,
      rating,
    })),
  });
}

export function feedbackPrompt(
  material: Material,
  dialogue: readonly Answered[],
  language: Language,
): Message[] {
  const { feedback, press, stopPressing } = INSTRUCTIONS[language];
  const task = `${feedback}\n${dialogue.length <= LIMITS.followUps ? press : stopPressing}`;
  return prompt(language, task, material, { dialogue: whole(dialogue) });
}

export function analogyPrompt(material: Material, answered: Answered, language: Language): Message[] {
  return prompt(language, INSTRUCTIONS[language].analogy, material, { dialogue: whole([answered]) });
}

export function repairPrompt(
  asked: readonly Message[],
  reply: string,
  problem: string,
  language: Language,
): Message[] {
  return [
    ...asked,
    // Some servers refuse an empty message.
    { role: 'assistant', content: clipped(withoutReasoning(reply), LIMITS.answerCharacters) || '…' },
    { role: 'user', content: INSTRUCTIONS[language].repair(problem) },
  ];
}

/** The project's text travels as JSON strings in a message of its own, so it has no delimiter to break out of. */
function prompt(language: Language, task: string, material: Material, more: object): Message[] {
  const { path, selection, range, lines, facts } = material;
  const data = {
    file: path,
    selection: { start: selection.start, end: selection.end },
    code: Object.fromEntries(lines.map((text, index) => [range.start + index, text])),
    evidence: facts.map((fact) => ({ what: fact.label, file: fact.path, line: fact.line, text: fact.text })),
    ...more,
  };
  return [
    { role: 'system', content: `${INSTRUCTIONS[language].role}\n\n${task}` },
    { role: 'user', content: JSON.stringify(data, null, 1) },
  ];
}

/** Half an answer would be judged unfairly, so a long one is refused and not cut. */
function whole(dialogue: readonly Answered[]): Answered[] {
  return dialogue.map(({ question, answer }) => {
    if (answer.length > LIMITS.answerCharacters)
      throw new Refusal('The tutor takes an answer of at most {0} characters.', LIMITS.answerCharacters);
    return { question: clipped(question, LIMITS.answerCharacters), answer };
  });
}
