import type { JSX } from 'preact';
import type { LinkKind } from '../../core/map/code-map';
import { editor, l10n } from '../editor-api';
import type { Box } from './layout';
import { STATE_NAMES, StateIcon } from './legend';
import type { CodeNode, Drawing, DrawnNode } from './messages';

/** What a node says of the far ends of its links: of those that come in, and of those that go out. */
const RELATIONS: Record<LinkKind, (names: string) => readonly [string, string]> = {
  call: (names) => [l10n.t('Called by {0}', names), l10n.t('Calls {0}', names)],
  possibleCall: (names) => [l10n.t('May be called by {0}', names), l10n.t('May call {0}', names)],
  override: (names) => [l10n.t('Overrides {0}', names), l10n.t('Overridden by {0}', names)],
  possibleOverride: (names) => [
    l10n.t('May implement {0}', names),
    l10n.t('May be implemented by {0}', names),
  ],
  route: (names) => [l10n.t('On the route after {0}', names), l10n.t('On the route before {0}', names)],
};

interface Props {
  readonly node: DrawnNode;
  readonly drawing: Drawing;
  /** Absent until the node has been measured. */
  readonly box: Box | undefined;
  readonly isCurrent: boolean;
  readonly isCentre: boolean;
  readonly onPoint: (id: string | undefined) => void;
  readonly onFocus: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function NodeButton({
  node,
  drawing,
  box,
  isCurrent,
  isCentre,
  onPoint,
  ...handlers
}: Props): JSX.Element {
  const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
  const code = node.kind === 'code' ? node : undefined;
  const look = [code?.state ?? 'omitted', isCentre && 'centre'];
  return (
    <div
      class={['node', ...look].filter(Boolean).join(' ')}
      style={{
        left: `${x - width / 2}px`,
        top: `${y - height / 2}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
      onPointerEnter={() => onPoint(node.id)}
      onPointerLeave={() => onPoint(undefined)}
    >
      <button
        class="face"
        tabIndex={isCurrent ? 0 : -1}
        aria-label={code && `${code.stop ?? ''} ${code.name} ${code.owner}, ${STATE_NAMES[code.state]}`}
        title={code ? describe(code, drawing) : l10n.t('List the functions that are not drawn')}
        onClick={() => activate(node, true)}
        {...handlers}
      >
        {code ? <Label {...code} /> : <span class="label">{node.title}</span>}
      </button>
      {code?.omitted && (
        <span class="badge" aria-hidden="true">
          +{code.omitted}
        </span>
      )}
      {code?.canCentre && !isCentre && (
        <button
          class="recentre codicon codicon-target"
          tabIndex={-1}
          title={l10n.t('Centre the map on {0}', code.title)}
          aria-label={l10n.t('Centre the map on {0}', code.title)}
          onClick={() => centreOn(code)}
        />
      )}
    </div>
  );
}

export function activate(node: DrawnNode, takeFocus: boolean): void {
  editor.postMessage(
    node.kind === 'code'
      ? { type: 'open', node: node.id, takeFocus }
      : { type: 'listOmitted', side: node.side },
  );
}

export function centreOn({ id }: DrawnNode): void {
  editor.postMessage({ type: 'centre', node: id });
}

function Label({ name, owner, stop, state, tally }: CodeNode): JSX.Element {
  const share = (lines: number): { width: string } => ({ width: `${(100 * lines) / (tally.lines || 1)}%` });
  return (
    <>
      <span class="label">
        <span class="name">
          {stop && <span class="stop">{stop} </span>}
          {breakable(name)}
        </span>{' '}
        <span class="owner">
          <StateIcon state={state} />
          <span>{breakable(owner)}</span>
        </span>
      </span>
      <span class="bar">
        <span class="explained" style={share(tally.explained)} />
        <span class="read" style={share(Math.max(0, tally.read - tally.explained))} />
        <span class="changed" style={share(tally.changed)} />
      </span>
    </>
  );
}

/** Lets a long name wrap between its words. */
function breakable(name: string): (string | JSX.Element)[] {
  return name.split(/(?<=[^_]_)(?=[^_])|(?<=[a-z\d])(?=[A-Z])/).flatMap((word) => [word, <wbr />]);
}

/** The tooltip, which a screen reader says too. */
function describe(node: CodeNode, { nodes, links }: Drawing): string {
  const relations = Object.entries(RELATIONS).flatMap(([kind, phrases]) =>
    (['to', 'from'] as const).flatMap((own, index) => {
      const ends = links
        .filter((link) => link.kind === kind && link[own] === node.id)
        .map((link) => (own === 'to' ? link.from : link.to));
      const names = nodes.filter(({ id }) => ends.includes(id)).map(({ title }) => title);
      return names.length > 0 ? phrases(names.join(', '))[index] : [];
    }),
  );
  const omitted = node.omitted && l10n.t('Not drawn: {0} more', node.omitted);
  return [...node.details, ...relations, omitted].filter(Boolean).join('\n');
}
