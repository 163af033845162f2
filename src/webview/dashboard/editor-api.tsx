import { host } from '../host';
import type { FromDashboard, PageState } from './messages';

export function send(message: FromDashboard): void {
  host.postMessage(message);
}

export function recall(): PageState {
  return host.getState() ?? {};
}

export function remember(change: PageState): void {
  host.setState({ ...recall(), ...change });
}
