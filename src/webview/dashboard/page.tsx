import type { JSX } from 'preact';
import { send } from './editor-api';
import { ChartCard } from './chart-card';
import { MapCard } from './line-map';
import { Bars, Lines } from './chart-lines-and-bars';
import type { Action, Board, DashboardView, Tile, Welcome } from './messages';
import { Patterns, Swatch } from './legend';

export function Page({ view }: { view: DashboardView }): JSX.Element {
  return (
    <main class={view.kind}>
      <Patterns />
      {view.kind === 'board' ? <Overview board={view} /> : <Invitation welcome={view} />}
    </main>
  );
}

function Overview({ board }: { board: Board }): JSX.Element {
  return (
    <>
      <header>
        <div>
          <h1>{board.title}</h1>
          <p class="quiet">{board.subtitle}</p>
        </div>
        <div class="actions">
          {board.actions.map((action, index) => (
            <Button key={action.command} action={action} look={index === 0 ? 'primary' : 'secondary'} />
          ))}
        </div>
      </header>
      <div class="tiles">
        {board.tiles.map((tile, index) => (
          <Figure key={index} tile={tile} />
        ))}
      </div>
      <MapCard map={board.map} />
      <div class="charts">
        <ChartCard chart={board.timeline} marks={Lines} />
        <ChartCard chart={board.ratings} marks={Bars} isStacked />
        <ChartCard chart={board.reviews} marks={Bars} isStacked />
      </div>
    </>
  );
}

function Figure({ tile: { label, value, gain, detail, action } }: { tile: Tile }): JSX.Element {
  return (
    <div class="card tile">
      <div class="heading">
        <h2>{label}</h2>
        {gain && <span class="quiet">{gain}</span>}
        {action && <Button action={action} look="link" />}
      </div>
      <p class="value">{value}</p>
      <p class="quiet">{detail}</p>
    </div>
  );
}

function Invitation({ welcome }: { welcome: Welcome }): JSX.Element {
  return (
    <>
      <h1>{welcome.title}</h1>
      <p class="quiet">{welcome.text}</p>
      <ul class="card">
        {welcome.steps.map(({ state, name, text }) => (
          <li key={state}>
            <Swatch series={state} />
            <strong>{name}</strong>
            <span class="quiet">{text}</span>
          </li>
        ))}
      </ul>
      <Button action={welcome.action} look="primary" />
    </>
  );
}

function Button({ action, look }: { action: Action; look: 'primary' | 'secondary' | 'link' }): JSX.Element {
  return (
    <button type="button" class={look} onClick={() => send({ type: 'run', command: action.command })}>
      {action.label}
    </button>
  );
}
