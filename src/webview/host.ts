interface Host {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): Host;

/** The editor's end of a page. It can be acquired only once. */
export const host = acquireVsCodeApi();

export function onMessage(listener: (message: never) => void): void {
  window.addEventListener('message', (event) => listener(event.data as never));
}
