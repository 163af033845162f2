import type { JSX } from 'preact';
import type { LinkKind, MapLink } from '../../core/map/code-map';
import { STATE_ICONS, type ReadingState } from '../../core/reading/tally';
import { l10n } from '../editor-api';

export const STATE_NAMES: Record<ReadingState, string> = {
  unread: l10n.t('Unread'),
  partlyRead: l10n.t('Partly read'),
  read: l10n.t('Read'),
  explained: l10n.t('Explained'),
  changed: l10n.t('Changed'),
};

const LINK_NAMES: Record<LinkKind, string> = {
  call: l10n.t('Calls'),
  possibleCall: l10n.t('May call'),
  override: l10n.t('Overridden by'),
  possibleOverride: l10n.t('May be implemented by'),
  route: l10n.t('Next on the route'),
};

/** Names every state, and the kinds of link that are drawn. */
export function Legend({ links }: { links: readonly MapLink[] }): JSX.Element {
  const drawn = Object.entries(LINK_NAMES).filter(([kind]) => links.some((link) => link.kind === kind));
  return (
    <div class="legend" aria-hidden="true">
      <ul>
        {(Object.keys(STATE_NAMES) as ReadingState[]).map((state) => (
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
              <path class={`edge lit ${kind}`} d="M1 6h26" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function StateIcon({ state }: { state: ReadingState }): JSX.Element {
  return <span class={`codicon codicon-${STATE_ICONS[state]}`} />;
}

/** A filled arrow ends at the callee. A hollow one points back at the overridden method, as in a class diagram. */
export function Arrowheads(): JSX.Element {
  const marker = { markerUnits: 'userSpaceOnUse', orient: 'auto-start-reverse', overflow: 'visible' };
  return (
    <defs>
      {['', 'lit'].map((look) => (
        <>
          <marker id={`${look}call`} class={look} {...marker}>
            <path d="M0 0l-7 -3.5v7z" />
          </marker>
          <marker id={`${look}override`} class={`hollow ${look}`} {...marker}>
            <path d="M-1 0l-8 -4.5v9z" />
          </marker>
        </>
      ))}
    </defs>
  );
}
