import * as vscode from 'vscode';
import type { StateStore } from '../../study/ports/stores';
import { logError } from './error-reporting';

interface Asked {
  readonly title: string;
  readonly prompt: string;
  readonly value?: string;
  readonly validateInput?: (text: string) => string | undefined;
}

let store: StateStore | undefined;

export function keepTypedWordsIn(given: StateStore): vscode.Disposable {
  store = given;
  return new vscode.Disposable(() => {
    store = undefined;
  });
}

/**
 * An input box for the reader's own words. If it closes on them, as for the palette or a reload, the same box `about`
 * the same thing opens with them next time.
 */
export async function askForWords(
  { title, prompt, value = '', validateInput }: Asked,
  about = '',
): Promise<string | undefined> {
  const key = `inputBox ${JSON.stringify([about, title, value])}`;
  const left = store?.get<unknown>(key, undefined);
  // `showInputBox` reports what is typed only after a pause, which loses the last keys.
  const input = Object.assign(vscode.window.createInputBox(), { title, prompt, value, ignoreFocusOut: true });
  if (typeof left === 'string') [input.value, input.valueSelection] = [left, [left.length, left.length]];
  const reply = await new Promise<string | undefined>((resolve) => {
    input.onDidChangeValue((text) => {
      input.validationMessage = validateInput?.(text);
      store?.update(key, text).catch(logError);
    });
    input.onDidAccept(() => {
      input.validationMessage = validateInput?.(input.value);
      if (!input.validationMessage) resolve(input.value);
    });
    input.onDidHide(() => resolve(undefined));
    input.show();
  });
  input.dispose();
  if (reply !== undefined) await store?.update(key, undefined).catch(logError);
  return reply;
}
