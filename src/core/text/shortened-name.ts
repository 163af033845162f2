import widthOf from 'string-width';

/** The name with an ellipsis for as much of its middle as makes it fit. A Chinese character is two wide. */
export function shortened(name: string, width: number): string {
  const letters = Array.from(name);
  let text = name;
  for (let kept = Math.min(letters.length, width) - 1; kept >= 0 && widthOf(text) > width; kept--) {
    const tail = Math.floor(kept / 2);
    text = [...letters.slice(0, kept - tail), '…', ...letters.slice(letters.length - tail)].join('');
  }
  return text;
}
