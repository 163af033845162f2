import type { JSX } from 'preact';
import { l10n } from '../editor-api';
import './legend.css';

const MEANINGS = {
  pending: l10n.t(
    'Dots: you are reading these lines. They come at the pace of reading, and count once you scroll or move the cursor.',
  ),
  read: l10n.t('Read'),
  solid: l10n.t('Explained'),
  shallow: l10n.t('You know what, but not why'),
  missing: l10n.t('You did not know'),
  changed: l10n.t('Changed since you read it'),
  doubt: l10n.t('A doubt that you parked'),
};

export function Legend(): JSX.Element {
  return (
    <section class="legend">
      <h2>{l10n.t('The bars beside the code')}</h2>
      <ul>
        {Object.entries(MEANINGS).map(([state, meaning]) => (
          <li class={state}>{meaning}</li>
        ))}
      </ul>
      <p class="caption">{l10n.t('An icon marks where read lines, a card or a doubt begin.')}</p>
    </section>
  );
}
