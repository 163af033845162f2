import { fillIn } from './text/display-text';

/**
 * Something that Peruse will not or cannot do, said in one sentence for the reader. The template stays
 * apart from its arguments so that a front end can translate it: `{0}` stands for the first.
 */
export class Refusal extends Error {
  readonly template: string;
  readonly args: readonly (string | number)[];

  constructor(template: string, ...args: (string | number)[]) {
    super(fillIn(template, args));
    this.name = 'Refusal';
    this.template = template;
    this.args = args;
  }
}

/** For `catch`: a refusal gives nothing. Any other failure is thrown on. */
export function ifRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
