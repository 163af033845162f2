import type { Language } from '../../core/text/language';
import type { Call } from '../command';
import type { Prompter } from '../terminal/prompter';
import type { TutorDialogue } from './dialogue';

/** Undefined unless the environment names an endpoint. Only then is the tutor's code run at all. */
export async function tutorFor(
  call: Call,
  prompter: Prompter,
  language: Language,
): Promise<TutorDialogue | undefined> {
  if (!call.host.env.PERUSE_TUTOR_URL?.trim()) return undefined;
  const { TutorDialogue } = await import('./dialogue');
  return new TutorDialogue(call, prompter, language);
}
