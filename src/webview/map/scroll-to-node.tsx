/**
 * Scrolls the map until the node is this far from its edges, or in the middle if it cannot be. `scrollIntoView` would
 * also shift the editor's frames around the page.
 */
export function scrollToNode(node: Element | null | undefined, margin: number): void {
  const viewport = node?.closest('.viewport');
  if (!node || !viewport) return;
  const [inner, outer] = [node.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const distance = (before: number, after: number): number => {
    const wanted = Math.min(margin, (before + after) / 2);
    return Math.min(0, before - wanted) + Math.max(0, wanted - after);
  };
  viewport.scrollBy(
    distance(inner.left - outer.left, outer.left + viewport.clientWidth - inner.right),
    distance(inner.top - outer.top, outer.top + viewport.clientHeight - inner.bottom),
  );
}
