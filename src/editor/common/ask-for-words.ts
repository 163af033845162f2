import * as vscode from 'vscode';
import * as z from 'zod';
import type { StateStore } from '../../study/ports/stores';
import { logError } from './error-reporting';

const KEY = 'inputBox.typed';
const typedSchema = z.object({ box: z.string(), text: z.string() });

let store: StateStore | undefined;

export function keepTypedWordsIn(given: StateStore): vscode.Disposable {
  store = given;
  return new vscode.Disposable(() => {
    store = undefined;
  });
}

/** An input box for the reader's own words. If the window closes on them, the same box opens with them next time. */
export async function askForWords(options: vscode.InputBoxOptions): Promise<string | undefined> {
  const box = JSON.stringify([options.title, options.prompt, options.value]);
  const left = typedSchema.safeParse(store?.get(KEY, undefined)).data;
  const reply = await vscode.window.showInputBox({
    ...options,
    ...(left?.box === box && { value: left.text, valueSelection: [left.text.length, left.text.length] }),
    ignoreFocusOut: true,
    validateInput(text) {
      store?.update(KEY, { box, text }).catch(logError);
      return options.validateInput?.(text);
    },
  });
  await store?.update(KEY, undefined).catch(logError);
  return reply;
}
