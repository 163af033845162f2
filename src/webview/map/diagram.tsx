import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MapLink } from '../../core/map/code-map';
import { editor, l10n } from '../editor-api';
import { nodeAfterKey, type Position } from './arrow-keys';
import { Arrowheads, Edge } from './edge';
import { inColumnsByLinks, layOut, type Layout } from './layout';
import { Legend } from './legend';
import type { Drawing, DrawnNode, Mode } from './messages';
import { activate, centreOn, NodeButton } from './node-button';
import { scrollToNode } from './scroll-to-node';

/** The nodes and their links, as one tab stop. It is made anew for each route and each centre. */
export function Diagram({ drawing, mode }: { drawing: Drawing; mode: Mode }): JSX.Element {
  const { nodes, links, start } = drawing;
  const canvas = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout & { pageWidth: number }>();
  const [pageWidth, setPageWidth] = useState(innerWidth);
  const [pointed, point] = useState<string>();
  const [position, setPosition] = useState<Position>(() => {
    const saved = editor.getState()?.current;
    return { current: saved?.drawing === drawing.id ? saved.node : start };
  });
  const current = nodes.find(({ id }) => id === position.current) ?? nodes.find(({ id }) => id === start);
  // The node for the omitted neighbours hangs from the centre by a link that is not drawn.
  const joined = [
    ...links,
    ...nodes.flatMap(({ kind, id }): MapLink | [] =>
      kind === 'omitted' ? { from: start, to: id, kind: 'route' } : [],
    ),
  ];

  const tabStop = (): HTMLElement | null | undefined => canvas.current?.querySelector('[tabindex="0"]');
  /** It never pulls the focus out of the code, or off another button. */
  const takeLooseFocus = (): void => {
    if (document.hasFocus() && document.activeElement === document.body)
      tabStop()?.focus({ preventScroll: true });
  };

  // Labels wrap as their font has it, so they are drawn first and then measured. Reading changes no size and no link.
  useLayoutEffect(() => {
    const labels = canvas.current?.querySelectorAll<HTMLElement>('.label');
    const measured = nodes.map(({ id, column }, index) => {
      const { width = 0, height = 0 } = labels?.[index]?.getBoundingClientRect() ?? {};
      return { id, column, width: Math.ceil(width), height: Math.ceil(height) };
    });
    // A route's tree may be flat although its stops call each other, as that of a commit or a tour is.
    const placed = mode === 'route' ? inColumnsByLinks(measured, links) : measured;
    setLayout({ ...layOut(placed, joined, pageWidth), pageWidth });
  }, [drawing, pageWidth]);
  useLayoutEffect(takeLooseFocus, [layout]);
  // The map scrolls by itself only when it is first laid out, and when it gets another width.
  useLayoutEffect(() => {
    scrollToNode(tabStop(), Infinity);
  }, [layout?.pageWidth]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    window.addEventListener('focus', takeLooseFocus, listening);
    window.addEventListener('resize', () => setPageWidth(innerWidth), listening);
    return () => listening.abort();
  }, []);

  const makeCurrent = (node: string): void => {
    if (node !== current?.id) setPosition({ current: node, previous: current?.id });
    editor.setState({ ...editor.getState(), current: { drawing: drawing.id, node } });
  };
  const onKeyDown = (event: KeyboardEvent, node: DrawnNode): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const next =
      key === 'Home'
        ? start
        : nodeAfterKey(key, { ...position, current: node.id }, layout?.boxes ?? [], joined);
    const button =
      canvas.current?.querySelectorAll<HTMLElement>('.face')[nodes.findIndex(({ id }) => id === next)];
    if (button) {
      button.focus({ preventScroll: true });
      scrollToNode(button, 40);
    } else if (key === ' ') activate(node, false);
    else if (key.toLowerCase() === 'c') centreOn(node);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const lit = pointed ?? current?.id;
  const curves = (layout?.curves.slice(0, links.length) ?? [])
    .map((curve) => ({ ...curve, isLit: curve.from === lit || curve.to === lit }))
    // All the links within a column at once would tangle the others.
    .filter(({ isLit, isWithinColumn }) => isLit || !isWithinColumn)
    .sort((a, b) => Number(a.isLit) - Number(b.isLit));
  return (
    <>
      <div class="viewport" role="application" aria-label={l10n.t('Map')} aria-describedby="keys">
        <div
          class="canvas"
          ref={canvas}
          style={{ width: `${layout?.width ?? 0}px`, height: `${layout?.height ?? 0}px` }}
        >
          <svg aria-hidden="true">
            <Arrowheads />
            {curves.map((curve) => (
              <Edge {...curve} />
            ))}
          </svg>
          {nodes.map((node) => (
            <NodeButton
              key={node.id}
              node={node}
              drawing={drawing}
              box={layout?.boxes.find(({ id }) => id === node.id)}
              isCurrent={node === current}
              isCentre={mode === 'function' && node.id === start}
              onPoint={point}
              onFocus={() => makeCurrent(node.id)}
              onKeyDown={(event) => onKeyDown(event, node)}
            />
          ))}
        </div>
      </div>
      <footer>
        <p class="readout">
          <strong>{current?.title}</strong>
          {current?.kind === 'code' && current.details.map((detail) => <span>{detail}</span>)}
        </p>
        <Legend {...drawing} />
        <p id="keys">{l10n.t('Arrow keys move, Enter opens, Space previews, and C centres the map.')}</p>
      </footer>
    </>
  );
}
