import type { JSX } from 'preact';
import { editor, l10n } from '../editor-api';
import { ChartCard } from './chart-card';
import { Patterns, Swatch } from './legend';
import { MapCard } from './line-map';
import type { Action, Board, Tile } from './messages';

const WELCOME_STEPS = [
  ['read', l10n.t('Read'), l10n.t('Lines fill as you give them your attention.')],
  ['explained', l10n.t('Explained'), l10n.t('Run “Ask Me Why”, and answer in your own words.')],
  ['changed', l10n.t('Changed'), l10n.t('Code that is edited after you read it is marked.')],
] as const;

export function Page({ board }: { board?: Board }): JSX.Element {
  if (!board) return <Welcome />;
  return (
    <main class="board">
      <Patterns />
      <header>
        <div>
          <h1>{board.title}</h1>
          <p class="quiet">{board.subtitle}</p>
        </div>
        <div class="actions">
          <Button label={l10n.t('What Should I Read Next?')} command="whatNext" look="primary" />
          <Button label={l10n.t('Reports')} command="openReport" look="secondary" />
        </div>
      </header>
      <div class="tiles">{board.tiles.map(tileCard)}</div>
      <MapCard groups={board.map} />
      <div class="charts">
        {board.charts.map((chart) => (
          <ChartCard chart={chart} />
        ))}
      </div>
    </main>
  );
}

function tileCard({ label, value, gain, detail, action }: Tile): JSX.Element {
  return (
    <div class="card tile">
      <div class="heading">
        <h2>{label}</h2>
        {gain && <span class="quiet">{gain}</span>}
        {action && <Button {...action} look="link" />}
      </div>
      <p class="value">{value}</p>
      <p class="quiet">{detail}</p>
    </div>
  );
}

function Welcome(): JSX.Element {
  const text = l10n.t(
    'Track a file or a folder. This page then maps its lines, and shows your progress, your ratings and the reviews ahead.',
  );
  return (
    <main class="welcome">
      <Patterns />
      <h1>{l10n.t('See what you have really read')}</h1>
      <p class="quiet">{text}</p>
      <ul class="card">
        {WELCOME_STEPS.map(([state, name, meaning]) => (
          <li>
            <Swatch series={state} />
            <strong>{name}</strong>
            <span class="quiet">{meaning}</span>
          </li>
        ))}
      </ul>
      <Button label={l10n.t('What do you want to understand?')} command="newRoute" look="primary" />
    </main>
  );
}

function Button({ label, command, look }: Action & { look: 'primary' | 'secondary' | 'link' }): JSX.Element {
  return (
    <button class={look} onClick={() => editor.postMessage({ type: 'run', command })}>
      {label}
    </button>
  );
}
