import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { endpointUrl } from '../../core/tutor/endpoint';
import { isSilenceLimit, LIMITS } from '../../core/tutor/request-limits';

// Every `peruse.tutor` setting has the `application` scope, so the editor ignores a workspace's value.

/** The model that the reader chose. */
export type Choice =
  | { readonly provider: 'editor'; readonly vendor: string; readonly id: string }
  | { readonly provider: 'endpoint'; readonly url: string; readonly model: string };

export function isSwitchedOn(): boolean {
  return ['editor', 'endpoint'].includes(tutorSetting('provider'));
}

export function requireTrust(): void {
  if (!vscode.workspace.isTrusted) throw new Refusal('The tutor stays off until you trust this workspace.');
}

/** Refuses unless the tutor may be used, and its settings make sense. */
export function currentChoice(): Choice {
  requireTrust();
  if (!isSwitchedOn()) throw new Refusal('The tutor is off. Run “Peruse: Set Up Tutor” to choose a model.');
  const model = tutorSetting('model');
  const [, vendor, id] = /^([^/]+)\/(.+)$/.exec(model) ?? [];
  if (tutorSetting('provider') === 'endpoint' && model)
    return { provider: 'endpoint', url: endpointUrl(tutorSetting('endpoint')), model };
  if (vendor && id) return { provider: 'editor', vendor, id };
  throw new Refusal('The tutor has no model. Run “Peruse: Set Up Tutor” to choose one.');
}

export async function saveChoice(choice: Choice): Promise<void> {
  // Off meanwhile, so that no request finds one provider's model beside another's address.
  await switchOff();
  if (choice.provider === 'endpoint') await write('endpoint', choice.url);
  await write('model', choice.provider === 'editor' ? `${choice.vendor}/${choice.id}` : choice.model);
  await write('provider', choice.provider);
}

export function switchOff(): Promise<void> {
  return write('provider', undefined);
}

export function silenceSeconds(): number {
  const seconds = configuration().get('timeout');
  return isSilenceLimit(seconds) ? seconds : LIMITS.silenceSeconds;
}

export function tutorSetting(name: 'provider' | 'model' | 'endpoint'): string {
  const value = configuration().get(name);
  return typeof value === 'string' ? value.trim() : '';
}

async function write(name: string, value: string | undefined): Promise<void> {
  await configuration().update(name, value, vscode.ConfigurationTarget.Global);
}

function configuration(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('peruse.tutor');
}
