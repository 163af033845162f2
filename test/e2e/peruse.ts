import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Locator } from '@playwright/test';
import { git } from '../git';
import { expect } from './harness/test';
import type { Workbench } from './harness/workbench';

export { git };

/** A bar's width and pattern, which tell the states apart without colour. */
const BARS: Record<string, string> = {
  '2px dotted': 'pending',
  '2px solid': 'read',
  '2px dashed': 'changed',
  '4px solid': 'solid',
  '4px double': 'shallow',
  '4px dotted': 'missing',
  '4px dashed': 'doubt',
};

/** The visible lines whose bar shows this state. */
export async function linesWith(workbench: Workbench, state: string) {
  const markers = await workbench.editor.markers();
  return markers
    .filter(({ bar }) => BARS[bar?.split(' ', 2).join(' ') ?? ''] === state)
    .map(({ line }) => line);
}

export async function linesWithIcon(workbench: Workbench) {
  return (await workbench.editor.markers()).filter(({ icon }) => icon).map(({ line }) => line);
}

export async function tintedLines(workbench: Workbench) {
  return (await workbench.editor.markers()).filter(({ background }) => background).map(({ line }) => line);
}

export const linesFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The parts of the Why panel. */
export function why(workbench: Workbench) {
  const page = workbench.webview();
  return {
    page,
    main: page.locator('main'),
    question: page.getByRole('heading', { level: 1 }),
    answer: page.getByRole('textbox', { name: 'Your answer' }),
    button: (name: string | RegExp) => page.getByRole('button', { name }),
    /** Types the answer where the focus is, and waits until the ratings' keys work. */
    async submit(text: string) {
      await expect(this.answer).toBeFocused();
      await workbench.page.keyboard.insertText(text);
      await workbench.page.keyboard.press('ControlOrMeta+Enter');
      await expect(page.locator('.findings')).toBeFocused();
    },
  };
}

export function eventsOf(workbench: Workbench, type: string) {
  return readdirSync(workbench.path('.peruse/journal'))
    .flatMap((name) =>
      readFileSync(workbench.path(`.peruse/journal/${name}`), 'utf8')
        .split('\n')
        .slice(0, -1),
    )
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line))
    .filter((event) => event.type === type)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function makeRepository(folder: string) {
  git(folder, 'init', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Start');
}

/** Peruse's own key for the letter. */
export const keyFor = (letter: string) =>
  process.platform === 'darwin' ? `Control+Shift+${letter.replace('m', 'x')}` : `Shift+Alt+${letter}`;

export async function markWholeFile(workbench: Workbench) {
  await workbench.page.keyboard.press('ControlOrMeta+a');
  await workbench.runCommand('Peruse: Mark as Read');
}

export async function manageData(workbench: Workbench, action: string) {
  await workbench.runCommand('Peruse: Manage Data: Import, Export, Backups, Git, Move Notes…');
  await workbench.quickInput.pick(new RegExp(`^\\s*${action}`));
}

export async function onDoubt(workbench: Workbench, doubt: string | RegExp, action: string) {
  await workbench.runCommand('Peruse: Go to Doubt');
  await workbench.quickInput.pick(doubt);
  await workbench.quickInput.pick(action);
}

/** All of each part shows on a laptop's screen, and also in a browser's window on one. */
export async function expectInSight(workbench: Workbench, ...parts: Locator[]) {
  const { page } = workbench;
  const before = page.viewportSize()!;
  for (const height of [680, 768]) {
    await page.setViewportSize({ width: 1366, height });
    const bottom = () => why(workbench).main.evaluate(() => innerHeight);
    await expect.poll(async () => Math.abs(height - 92 - (await bottom()))).toBeLessThan(30);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  await page.setViewportSize(before);
}

export const storageOf = (workbench: Workbench) =>
  join(dirname(workbench.folder), 'profile/data/User/globalStorage/peruse.peruse');

export function textIn(folder: string, read = (file: string) => readFileSync(file, 'utf8')) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.endsWith('.tmp')) : [];
  try {
    return names.map((name) => read(join(folder, name))).join();
  } catch {
    // A file was replaced meanwhile.
    return '';
  }
}
