import * as vscode from 'vscode';

/** A look is put off while the cursor moved or the page turned as recently as this. */
const BUSY_MS = 1000;
/** For a reader who never rests, a look that is this late is not put off again. */
const MAX_DELAY_MS = 30_000;

let movedAt = -Infinity;

/** Keeps every `polling` out of the way of the reader's keys. */
export function deferPollsWhileBusy(): vscode.Disposable {
  const onMove = (): void => void (movedAt = performance.now());
  return vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection(onMove),
    vscode.window.onDidChangeTextEditorVisibleRanges(onMove),
  );
}

/** Calls `look` this often while the window is focused, and whenever it gains or loses the focus. */
export function polling(everyMs: number, look: () => void): vscode.Disposable {
  let wasFocused = vscode.window.state.focused;
  let lookedAt = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    const canWait = now - movedAt < BUSY_MS && now - lookedAt < everyMs + MAX_DELAY_MS;
    if (!wasFocused || canWait) return;
    lookedAt = now;
    look();
  }, everyMs);
  return vscode.Disposable.from(
    { dispose: () => clearInterval(timer) },
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused !== wasFocused) look();
      wasFocused = focused;
    }),
  );
}
