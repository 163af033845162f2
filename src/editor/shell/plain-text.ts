import { oneLine, withoutBackticks, withoutControls } from '../../core/text/spans';

/** The status bar and quick picks would draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\((?=[\w~-]+\))/g, '\\$&');
}

/** Notifications and input boxes would make `[text](command:…)` a link. A word joiner stops that unseen. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u2060(');
}

/** A question or an answer as one row of a list. */
export function asRow(text: string): string {
  return oneLine(withoutBackticks(withoutControls(text)));
}
