import { InvalidArgumentError, Option } from 'commander';
import type { Language } from '../core/text/human-language';
import type { Environment } from './process-host';

export function languageOption(): Option {
  return new Option('--lang <language>', 'the language of questions and notes').choices(['en', 'zh']);
}

/** `--lang`, else PERUSE_LANG, else the locale. Windows keeps that outside the environment. */
export function languageFor(option: Language | undefined, env: Environment): Language {
  const named = [option, env.PERUSE_LANG, env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean);
  return (named ?? new Intl.DateTimeFormat().resolvedOptions().locale).toLowerCase().startsWith('zh')
    ? 'zh'
    : 'en';
}

/** An option whose value is a whole number from `least` to `most`. */
export function numberOption(flags: string, description: string, least: number, most = Infinity): Option {
  const expected = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  return new Option(flags, description).argParser((text) => {
    const value = wholeNumber(text);
    if (value !== undefined && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number, ${expected}.`);
  });
}

/** Full-width digits too, as an input method types them. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim();
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
