import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Drawings are laid out in pixels, so that their text and their gaps keep one size at any width. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(ref.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export interface Cursor {
  /** The item that the pointer or the keyboard is on. */
  readonly shown: number | undefined;
  readonly point: (index: number | undefined) => void;
  /** They make a drawing one tab stop, in which the arrow keys go from item to item. */
  readonly attributes: HTMLAttributes<HTMLDivElement>;
}

export function useCursor(
  items: readonly { readonly label: string }[],
  start: number,
  choose?: (index: number) => void,
): Cursor {
  const [moved, move] = useState<number>();
  const [pointed, point] = useState<number>();
  const [hasFocus, setFocus] = useState(false);
  const within = (index: number): number => Math.max(0, Math.min(items.length - 1, index));
  const current = within(moved ?? start);
  return {
    shown: pointed === undefined ? (hasFocus ? current : undefined) : within(pointed),
    point,
    attributes: {
      role: 'slider',
      tabIndex: 0,
      'aria-valuemin': 1,
      'aria-valuemax': items.length,
      'aria-valuenow': current + 1,
      'aria-valuetext': items[current]?.label,
      onKeyDown(event) {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const step = STEPS[event.key];
        if (step) move(within(current + step));
        else if (choose && (event.key === 'Enter' || event.key === ' ')) choose(current);
        else return;
        point(undefined);
        event.preventDefault();
        event.stopPropagation();
      },
      onFocus: () => setFocus(true),
      onBlur: () => setFocus(false),
      onPointerLeave: () => point(undefined),
    },
  };
}
