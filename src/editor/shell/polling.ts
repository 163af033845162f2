import * as vscode from 'vscode';

/** Calls `look` this often while the window is focused, and whenever it gains or loses the focus. */
export function polling(everyMs: number, look: () => void): vscode.Disposable {
  let wasFocused = vscode.window.state.focused;
  const timer = setInterval(() => wasFocused && look(), everyMs);
  return vscode.Disposable.from(
    { dispose: () => clearInterval(timer) },
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused !== wasFocused) look();
      wasFocused = focused;
    }),
  );
}
