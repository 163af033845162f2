import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { editor, l10n } from '../editor-api';
import { useCursor, useWidth } from './use-width-and-cursor';
import type { MapFile, MapGroup, Run } from './messages';
import { heightOf, Legend } from './legend';

const ROW = { height: 20, gap: 5, lines: 700, most: 6 };
/** A click in a longer block goes to the line under the pointer, and not to the block's start. */
const LONG_RUN = 100;

const STATES = {
  unread: l10n.t('Unread'),
  read: l10n.t('Read'),
  explained: l10n.t('Explained'),
  changed: l10n.t('Changed'),
};

type Tell = (label: string | undefined) => void;

export function MapCard({ groups }: { groups: readonly MapGroup[] }): JSX.Element {
  const [readout, tell] = useState<string>();
  const hint = l10n.t('Click a block to go to its code, or use the arrow keys and Enter.');
  return (
    <section class="card map" aria-label={l10n.t('Map')}>
      <div class="heading">
        <h2>{l10n.t('Map')}</h2>
        <Legend items={Object.entries(STATES)} />
      </div>
      {groups.map((group) => (
        <Group key={group.id} group={group} tell={tell} />
      ))}
      <p class={readout ? 'readout' : 'readout quiet'}>{readout ?? hint}</p>
    </section>
  );
}

/** The files of a group share one scale, on which the longest fills a few rows. */
function Group({ group, tell }: { group: MapGroup; tell: Tell }): JSX.Element {
  const longest = Math.max(1, ...group.files.map(({ lines }) => lines));
  const linesPerRow = Math.ceil(longest / Math.min(ROW.most, Math.ceil(longest / ROW.lines)));
  return (
    <div class="group">
      <div class="heading">
        <h3>{group.name}</h3>
        <span class="quiet">{group.summary}</span>
      </div>
      {group.files.map((file) => (
        <div key={file.path} class="file">
          <span class="name" title={file.path}>
            <bdi>{file.name}</bdi>
          </span>
          <Strip file={file} linesPerRow={linesPerRow} tell={tell} />
          <span
            class={file.runs.every(({ state }) => state === 'unread') ? 'share quiet' : 'share'}
            title={file.summary}
          >
            {file.share}
          </span>
        </div>
      ))}
      {group.more && (
        <button class="link" onClick={() => editor.postMessage({ type: 'showMore', group: group.id })}>
          {group.more}
        </button>
      )}
    </div>
  );
}

function Strip({ file, linesPerRow, tell }: { file: MapFile; linesPerRow: number; tell: Tell }): JSX.Element {
  const { path } = file;
  const runs = file.runs.map((run) => ({ ...run, label: `${run.place} · ${STATES[run.state]}` }));
  const [ref, width] = useWidth();
  const open = (run: Run | undefined, start = run?.start): void => {
    if (run && start) editor.postMessage({ type: 'open', path, start, end: run.end });
  };
  const { shown, point, attributes } = useCursor(runs, 0, (index) => open(runs[index]));
  const current = shown === undefined ? undefined : runs[shown];
  useEffect(() => {
    if (!current) return;
    tell(current.label);
    return () => tell(undefined);
  }, [current?.label]);

  const scale = width / linesPerRow;
  const rows = Math.ceil(file.lines / linesPerRow);
  const under = ({ clientX, clientY }: MouseEvent): { line: number; index: number } => {
    const { left = 0, top = 0 } = ref.current?.getBoundingClientRect() ?? {};
    const row = Math.floor((clientY - top) / (ROW.height + ROW.gap));
    const line = row * linesPerRow + Math.floor((clientX - left) / scale) + 1;
    return { line, index: runs.findIndex(({ start, end }) => start <= line && line <= end) };
  };
  const blocks = (run: Run, look: string, height: number): JSX.Element[] =>
    piecesOf(run, linesPerRow).map(({ row, from, lines }) => (
      <rect
        key={`${look} ${run.start} ${row}`}
        class={look}
        x={from * scale}
        y={row * (ROW.height + ROW.gap) + ROW.height - height}
        width={lines * scale > 3 ? lines * scale - 1 : Math.max(1, lines * scale)}
        height={height}
        rx="1.5"
      />
    ));

  return (
    <div
      ref={ref}
      class={current ? 'strip pointed' : 'strip'}
      {...attributes}
      aria-label={`${path}: ${file.summary}`}
      onPointerMove={(event) => point(under(event).index < 0 ? undefined : under(event).index)}
      onClick={(event) => {
        const { line, index } = under(event);
        const run = runs[index];
        open(run, run && run.end - run.start >= LONG_RUN ? line : undefined);
      }}
    >
      <svg height={rows * (ROW.height + ROW.gap) - ROW.gap} aria-hidden="true">
        {runs.flatMap((run) => blocks(run, `block ${run.state}`, heightOf(run.state, ROW.height)))}
        {current && blocks(current, 'cursor', ROW.height)}
      </svg>
    </div>
  );
}

/** A run that passes the end of a row goes on in the next. `from` counts lines from the row's start. */
function piecesOf({ start, end }: Run, linesPerRow: number): { row: number; from: number; lines: number }[] {
  const pieces = [];
  for (let line = start - 1; line < end;) {
    const from = line % linesPerRow;
    const lines = Math.min(end - line, linesPerRow - from);
    pieces.push({ row: Math.floor(line / linesPerRow), from, lines });
    line += lines;
  }
  return pieces;
}
