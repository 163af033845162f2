import type { JSX } from 'preact';
import type { LinkKind } from '../../core/map/code-map';
import { STOP_ICONS, type StopState } from '../../core/plan/stop-state';
import { l10n } from '../editor-api';
import { Edge } from './edge';
import type { Drawing } from './messages';

export const STATE_NAMES: Record<StopState, string> = {
  unread: l10n.t('Unread'),
  begun: l10n.t('Partly read'),
  read: l10n.t('Read'),
  explained: l10n.t('Explained'),
  changed: l10n.t('Changed'),
  gone: l10n.t('Gone'),
};

const LINK_NAMES: Record<LinkKind, string> = {
  call: l10n.t('Calls'),
  possibleCall: l10n.t('May call'),
  override: l10n.t('Overridden by'),
  possibleOverride: l10n.t('May be implemented by'),
  route: l10n.t('Next on the route'),
};

/** Names the states, and the kinds of link that are drawn. */
export function Legend({ nodes, links }: Drawing): JSX.Element {
  const hasGone = nodes.some((node) => node.kind === 'code' && node.state === 'gone');
  const states = (Object.keys(STATE_NAMES) as StopState[]).filter((state) => state !== 'gone' || hasGone);
  const drawn = Object.entries(LINK_NAMES).filter(([kind]) => links.some((link) => link.kind === kind));
  return (
    <div class="legend" aria-hidden="true">
      <ul>
        {states.map((state) => (
          <li class={state}>
            <StateIcon state={state} />
            {STATE_NAMES[state]}
          </li>
        ))}
      </ul>
      <ul>
        {drawn.map(([kind, name]) => (
          <li>
            <svg width="28" height="12">
              <Edge kind={kind} path="M1 6h26" isLit />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function StateIcon({ state }: { state: StopState }): JSX.Element {
  return <span class={`codicon codicon-${STOP_ICONS[state][0]}`} />;
}
