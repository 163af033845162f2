import * as vscode from 'vscode';

/** Calls `poll` this often while the window is focused, and whenever the window gains or loses the focus. */
export function pollWhileFocused(everyMs: number, poll: () => void): vscode.Disposable {
  let wasFocused = vscode.window.state.focused;
  const timer = setInterval(() => {
    if (wasFocused) poll();
  }, everyMs);
  return vscode.Disposable.from(
    { dispose: () => clearInterval(timer) },
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused !== wasFocused) poll();
      wasFocused = focused;
    }),
  );
}
