import type { JSX } from 'preact';

/** A call is a single line, and an override a double one: a wide stroke with a narrow one over it. */
export function Edge({ kind, path, isLit }: { kind: string; path: string; isLit: boolean }): JSX.Element {
  const head = `url(#${/override/i.test(kind) ? 'hollow' : 'filled'}${isLit ? '-lit' : ''})`;
  return (
    <g class={`edge ${kind} ${isLit ? 'lit' : ''}`}>
      <path class="stroke" d={path} />
      <path class="inside" d={path} marker-end={kind === 'route' ? undefined : head} />
    </g>
  );
}

export function Arrowheads(): JSX.Element {
  const marker = { markerUnits: 'userSpaceOnUse', orient: 'auto', overflow: 'visible' };
  return (
    <defs>
      {['', '-lit'].map((look) => (
        <g class={look && 'lit'}>
          <marker id={`filled${look}`} {...marker}>
            <path d="M1 0l-8 -3.5v7z" />
          </marker>
          <marker id={`hollow${look}`} class="hollow" {...marker}>
            <path d="M1 0l-9 -5.5v11z" />
          </marker>
        </g>
      ))}
    </defs>
  );
}
