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

/**
 * An input box for the reader's own words. If it closes on them, as for the palette or a reload, the same box `about`
 * the same thing opens with them next time.
 */
export async function askForWords(options: vscode.InputBoxOptions, about = ''): Promise<string | undefined> {
  const box = JSON.stringify([about, options.title, options.prompt, options.value]);
  const left = typedSchema.safeParse(store?.get<unknown>(KEY, undefined)).data;
  const reply = await vscode.window.showInputBox({
    ...options,
    ...(left?.box === box && { value: left.text, valueSelection: [left.text.length, left.text.length] }),
    ignoreFocusOut: true,
    validateInput(text) {
      // The editor also validates the text with which a box opens.
      if (text !== (options.value ?? '') || left?.box === box)
        store?.update(KEY, { box, text }).catch(logError);
      return options.validateInput?.(text);
    },
  });
  if (reply !== undefined) await store?.update(KEY, undefined).catch(logError);
  return reply;
}
