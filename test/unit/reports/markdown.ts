/** The rows of the table under a heading, without its head and without bold. */
export function tableUnder(markdown: string, heading: string): string[][] {
  return sectionUnder(markdown, heading)
    .split('\n')
    .filter((line) => line.startsWith('| '))
    .slice(2)
    .map((line) => line.slice(2, -2).replaceAll('**', '').split(' | '));
}

export function sectionUnder(markdown: string, heading: string): string {
  return markdown.split(/^## /m).find((section) => section.startsWith(heading)) ?? '';
}
