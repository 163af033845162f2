import * as vscode from 'vscode';

export const MARKER_STATES = ['pending', 'read', 'changed', 'solid', 'shallow', 'missing', 'doubt'] as const;
export type MarkerState = (typeof MARKER_STATES)[number];

interface MarkerStyle {
  /** The bar's width and line style. It lies under the first column of text, so it must stay thin. */
  readonly bar: readonly [width: number, style: string];
  readonly lanes: number;
  /** SVG shapes for a 16 by 16 box, drawn in the current colour. */
  readonly icon: string;
  /** An icon is an image, and cannot take a colour from the theme. */
  readonly ink: { readonly light: string; readonly dark: string };
}

const { Left, Center, Right, Full } = vscode.OverviewRulerLane;
const BLUE = { light: '#0969da', dark: '#58a6ff' };

/** Each state differs from every other in the bar's pattern, the ruler's lanes and the icon's shape. */
const STYLES: Record<MarkerState, MarkerStyle> = {
  pending: {
    bar: [2, 'dotted'],
    lanes: Center,
    icon: '<path d="M5 3.5h6v9l-3-2.4-3 2.4z" stroke-width="1" stroke-dasharray="1.4 1.4"/>',
    ink: BLUE,
  },
  read: {
    bar: [2, 'solid'],
    lanes: Left,
    icon: '<path d="M5 3.5h6v9l-3-2.4-3 2.4z" stroke-width="1" fill="currentColor"/>',
    ink: BLUE,
  },
  changed: {
    bar: [2, 'dashed'],
    lanes: Right,
    icon: '<path d="M2.5 9.2c1.6-4 3.7-3.4 5.5-1.2s3.9 2.8 5.5-1.2"/>',
    ink: { light: '#8250df', dark: '#c297ff' },
  },
  solid: {
    bar: [4, 'solid'],
    lanes: Left + Center,
    icon: '<path d="M3 8.5l3.3 3.3L13 4.5"/>',
    ink: { light: '#1a7f37', dark: '#3fb950' },
  },
  shallow: {
    bar: [4, 'double'],
    lanes: Center + Right,
    icon: '<path d="M8 2.5l6 10.5H2z" stroke-width="1.3"/><path d="M8 6.5v3M8 11.2v.1" stroke-width="1.3"/>',
    ink: { light: '#9a6700', dark: '#e3b341' },
  },
  missing: {
    bar: [4, 'dotted'],
    lanes: Full,
    icon: '<path d="M4 4l8 8M12 4l-8 8"/>',
    ink: { light: '#cf222e', dark: '#ff7b72' },
  },
  doubt: {
    bar: [4, 'dashed'],
    lanes: Left + Right,
    icon: '<path d="M5 5.5a3 3 0 1 1 4.6 2.5C8.5 8.7 8 9.2 8 10.3M8 13.2v.1"/>',
    ink: { light: '#bf3989', dark: '#f778ba' },
  },
};

/** The bar is a border rather than an icon, because an icon swallows the click that sets a breakpoint. */
export function barOf(state: MarkerState): vscode.TextEditorDecorationType {
  const { bar, lanes } = STYLES[state];
  const color = new vscode.ThemeColor(`peruse.${state}`);
  return vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    borderWidth: `0 0 0 ${bar[0]}px`,
    borderStyle: bar[1],
    borderColor: color,
    overviewRulerColor: color,
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the lanes are bits, which can be combined
    overviewRulerLane: lanes,
  });
}

export function iconOf(state: MarkerState): vscode.TextEditorDecorationType {
  const { icon, ink } = STYLES[state];
  return vscode.window.createTextEditorDecorationType({
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    light: { gutterIconPath: imageOf(icon, ink.light), gutterIconSize: '85%' },
    dark: { gutterIconPath: imageOf(icon, ink.dark), gutterIconSize: '85%' },
  });
}

function imageOf(shape: string, color: string): vscode.Uri {
  const pen = `color="${color}" fill="none" stroke="currentColor" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" ${pen}>${shape}</svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
}
