import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { downloadInFirefox, mendTypingInFirefox } from './firefox';
import type { Sample } from './makePdf';

/** Playwright hands a buffer to the page a character at a time, which takes a second for 2 MB. */
const LARGE_BYTES = 1 << 20;

function saved({ name, buffer }: Sample): string {
  const folder = base.info().outputPath(randomUUID());
  mkdirSync(folder);
  writeFileSync(`${folder}/${name}`, buffer);
  return `${folder}/${name}`;
}

/** A tool's page, as a user works it. */
export class ToolPage {
  readonly page: Page;
  readonly runButton: Locator;
  readonly downloadLink: Locator;
  readonly error: Locator;
  readonly files: Locator;
  readonly tiles: Locator;

  constructor(page: Page) {
    this.page = page;
    this.runButton = page.getByTestId('run');
    this.downloadLink = page.getByTestId('download');
    this.error = page.locator('[data-error-code]');
    this.files = page.getByRole('list', { name: 'Files' }).getByRole('listitem');
    this.tiles = page.getByRole('listbox').getByRole('option');
  }

  async open(route: string, ...samples: Sample[]): Promise<void> {
    await this.page.goto(route);
    await this.add(...samples);
  }

  /** Returns once each file is open, locked or refused. */
  async add(...samples: Sample[]): Promise<void> {
    const isLarge = samples.some(({ buffer }) => buffer.length > LARGE_BYTES);
    await this.page.getByTestId('file-input').setInputFiles(
      isLarge
        ? samples.map(saved)
        : samples.map(({ name, buffer, type = 'application/pdf' }) => ({
            name,
            buffer,
            mimeType: type,
          })),
    );
    await expect(this.files.first()).toBeVisible();
    await expect(this.page.locator('[data-state=opening]')).toHaveCount(0);
  }

  async unlock({ name, password = '' }: Sample): Promise<void> {
    const field = this.page.getByLabel(`Password for ${name}`);
    await field.fill(password);
    await field.press('Enter');
  }

  /** Types into fields, by their labels. */
  async fill(fields: Record<string, string>): Promise<void> {
    for (const [label, text] of Object.entries(fields)) {
      await this.page.getByLabel(label, { exact: true }).fill(text);
    }
  }

  pane(name: 'Original' | 'Result'): Locator {
    return this.page.getByRole('group', { name, exact: true });
  }

  async settled(): Promise<void> {
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
  }

  /** The pixels of a pane, once it is up to date. */
  async previewed(name: 'Original' | 'Result'): Promise<string> {
    await this.settled();
    return this.pane(name)
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  tile(position: number): Locator {
    return this.tiles.and(this.page.locator(`[aria-posinset="${position}"]`));
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    await from.hover();
    await this.page.mouse.down();
    const box = await to.boundingBox();
    if (!box) throw new Error('The drop target is not on the page');
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 12 });
    await this.page.mouse.up();
    // dnd-kit swallows clicks for 50 ms after a drop.
    await this.page.waitForTimeout(100);
  }

  async download(link = this.downloadLink): Promise<Buffer> {
    if (base.info().project.name === 'firefox') return downloadInFirefox(link);
    const [download] = await Promise.all([this.page.waitForEvent('download'), link.click()]);
    return readFile(await download.path());
  }

  async runAndDownload(): Promise<Buffer> {
    await this.runButton.click();
    return this.download();
  }
}

/** Also fails any test in which the page throws. */
export const test = base.extend<{ tool: ToolPage }>({
  tool: async ({ page, browserName }, use) => {
    if (browserName === 'firefox') await mendTypingInFirefox(page);
    const thrown: Error[] = [];
    page.on('pageerror', (error) => thrown.push(error));
    await use(new ToolPage(page));
    expect(thrown).toEqual([]);
  },
});
