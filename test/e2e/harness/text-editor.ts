import type { Locator, Page } from '@playwright/test';
import { expect, retry } from './expect';
import { QuickInput } from './quick-input';

/** What is drawn beside one line. */
export interface Marker {
  line: number;
  /** The URL of its gutter icon. */
  icon?: string;
  /** Its left border, as computed: `3px solid rgb(0, 0, 0)`. */
  bar?: string;
  /** Its background colour, as computed. */
  background?: string;
}

/** The text editor of the active group. Lines count from 1. */
export class TextEditor {
  readonly root: Locator;

  constructor(private readonly page: Page) {
    this.root = page.locator('.editor-group-container.active .editor-instance > .monaco-editor');
  }

  /** Puts the cursor there, and scrolls only if it is off screen. */
  async goToLine(line: number, column = 1): Promise<void> {
    const palette = new QuickInput(this.page);
    await palette.choose(`:${line}:${column}`, palette.row(new RegExp(`line ${line}\\b`)));
    await expect(this.position).toContainText(`Ln ${line},`);
  }

  /** From the start of `first` to the end of `last`. */
  async selectLines(first: number, last: number): Promise<void> {
    await this.goToLine(first);
    await this.chord('k', 'b');
    await this.goToLine(last);
    await this.page.keyboard.press('End');
    await this.chord('k', 'k');
    await expect(this.position).toContainText('selected');
  }

  async cursorLine(): Promise<number> {
    return Number(/Ln (\d+)/.exec(await this.position.innerText())?.[1]);
  }

  /** The first and last lines that are wholly on screen. */
  async visibleLines(): Promise<{ first: number; last: number }> {
    const lines = (await this.rows()).map(({ line }) => line);
    return { first: Math.min(...lines), last: Math.max(...lines) };
  }

  /** Turns the mouse wheel over the text. Positive is down. */
  async scroll(notches: number): Promise<void> {
    await this.root.hover();
    for (let left = Math.abs(notches); left > 0; left--)
      await this.page.mouse.wheel(0, Math.sign(notches) * 120);
  }

  /** One click where a breakpoint goes. The line must be on screen. */
  async clickGlyphMargin(line: number): Promise<void> {
    const margin = await this.root.locator('.glyph-margin').first().boundingBox();
    if (!margin) throw new Error('The editor has no glyph margin.');
    await this.page.mouse.click(margin.x + margin.width / 2, await this.middleOf(line));
  }

  /** Rests the mouse on the line's first word, and gives the hover that appears. */
  async hover(line: number): Promise<Locator> {
    const hover = this.page.locator('.monaco-hover').filter({ visible: true }).first();
    let wait = 1000;
    await retry(async () => {
      const y = await this.middleOf(line);
      const x = await this.root.evaluate((editor, y) => {
        const text = [...editor.querySelectorAll('.view-lines > .view-line')].find((row) => {
          const { top, bottom } = row.getBoundingClientRect();
          return top <= y && y < bottom;
        });
        const { left, width } = text?.firstElementChild?.getBoundingClientRect() ?? { left: 0, width: 0 };
        const characters = text?.textContent ?? '';
        return left + (width * (characters.search(/\S/) + 0.5)) / characters.length;
      }, y);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 2 });
      await hover.waitFor({ timeout: (wait *= 1.5) });
    });
    return hover;
  }

  /** The visible lines that have a breakpoint. */
  async breakpoints(): Promise<number[]> {
    const glyphs = await this.drawn('.glyph-margin-widgets > *');
    return glyphs.filter(({ classes }) => /codicon-debug-breakpoint/.test(classes)).map(({ line }) => line);
  }

  /** What extensions have drawn on the visible lines, from the top. A line can have several markers. */
  async markers(): Promise<Marker[]> {
    const drawn = await this.drawn('[class*="TextEditorDecorationType"]');
    return drawn.flatMap(({ line, image, border, background }) => {
      const marker: Marker = { line };
      if (image !== 'none') marker.icon = image.replace(/^url\("|"\)$/g, '');
      if (!border.startsWith('0px')) marker.bar = border;
      if (background !== 'rgba(0, 0, 0, 0)') marker.background = background;
      return Object.keys(marker).length > 1 ? [marker] : [];
    });
  }

  private get position(): Locator {
    return this.page.locator('[id="status.editor.selection"]');
  }

  private async chord(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(`ControlOrMeta+${key}`);
  }

  private async middleOf(line: number): Promise<number> {
    await expect
      .poll(async () => (await this.rows()).map((row) => row.line), { message: `line ${line} is on screen` })
      .toContain(line);
    return (await this.rows()).find((row) => row.line === line)?.middle ?? NaN;
  }

  private async rows(): Promise<{ line: number; middle: number }[]> {
    return this.drawn('.margin-view-overlays .line-numbers');
  }

  /** Each matching element with the line that it is level with, read in one frame. */
  private async drawn(selector: string) {
    const found = await this.root.evaluate((editor, selector) => {
      const frame = editor.getBoundingClientRect();
      const rows = [...editor.querySelectorAll('.margin-view-overlays .line-numbers')]
        .map((number) => ({
          line: Number(number.textContent),
          box: (number.parentElement ?? number).getBoundingClientRect(),
        }))
        .filter(({ line, box }) => line > 0 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1);
      return [...editor.querySelectorAll(selector)].flatMap((element) => {
        const { top, height } = element.getBoundingClientRect();
        const middle = top + height / 2;
        const row = rows.find(({ box }) => box.top <= middle && middle < box.bottom);
        if (!row || element.closest('.sticky-widget')) return [];
        const {
          backgroundImage: image,
          borderLeft: border,
          backgroundColor: background,
        } = getComputedStyle(element);
        return [{ line: row.line, middle, classes: element.className, image, border, background }];
      });
    }, selector);
    return found.sort((a, b) => a.line - b.line);
  }
}
