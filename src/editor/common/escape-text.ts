import { oneLine, withoutBackticks, withoutControls } from '../../core/text/display-text';

/** Escapes `$(name)`, which the status bar and quick picks would draw as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\((?=[\w~-]+\))/g, '\\$&');
}

/** Breaks `[text](command:…)` with an invisible word joiner, or a notification or an input box would make it a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u2060(');
}

/** A question or an answer as one row of a list. */
export function asRow(text: string): string {
  return oneLine(withoutBackticks(withoutControls(text)));
}
