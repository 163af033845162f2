import type titles from '../../../package.nls.json';

type Titled<Key> = Key extends `commands.${infer Name}` ? Name : never;

/** Only Peruse's own links and rows run these, so the manifest does not list them. */
type Unlisted =
  | 'cancelTests'
  | 'confirmSuspicion'
  | 'discardAnswer'
  | 'draftIssueOnShow'
  | 'followNoteLink'
  | 'goToCard'
  | 'goToStop'
  | 'goToTraceStep'
  | 'openLastNote'
  | 'parkSuspicion'
  | 'partByPart'
  | 'refuteSuspicion'
  | 'resumeAnswer'
  | 'submitLeftAnswer'
  | 'retryNotes'
  | 'runTests'
  | 'setTestCommand'
  | 'showReviewChange'
  | 'showRewrite'
  | 'showTriedChange'
  | 'stopForToday'
  | 'stopSearching'
  | 'takeDoubt'
  | 'takeOffer'
  | 'tryAgain'
  | 'tryChangeForDoubt'
  | 'tryIt'
  | 'unparkLastDoubt'
  | 'wordLastDoubt';

/** A command's id without `peruse.`. */
export type CommandName = Titled<keyof typeof titles> | Unlisted;

export function commandId(name: CommandName): string {
  return `peruse.${name}`;
}
