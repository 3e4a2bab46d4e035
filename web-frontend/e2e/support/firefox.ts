/** The system's own Firefox, which Playwright drives over WebDriver BiDi. */
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, type Locator, type Page, type Project } from '@playwright/test';
import { findProgram } from './programs';

/** Each worker has a browser, and so a folder, to itself. */
const DOWNLOADS = resolve(import.meta.dirname, `../../target/e2e/downloads-${process.pid}`);

export const firefox: Project['use'] = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: {
    executablePath: findProgram('firefox-esr', 'firefox'),
    downloadsPath: DOWNLOADS,
    // Or each result opens a tab and a panel, which take the keyboard.
    firefoxUserPrefs: { 'pdfjs.disabled': true, 'browser.download.alwaysOpenPanel': false },
  },
};

/** Playwright's own `fill` sets the value there in a way that React takes for no change. */
export async function mendTypingInFirefox(page: Page): Promise<void> {
  await page.addInitScript(`Object.defineProperty(window, '__pw_bidiInsertText', {
    get: () => (text) => void document.execCommand('insertText', false, text),
    set() {},
  })`);
}

/** Playwright is not told of a blob's download. Until it ends, there is a part or an empty file. */
export async function downloadInFirefox(link: Locator): Promise<Buffer> {
  await link.click();
  const files = () => readdirSync(DOWNLOADS).map((name) => join(DOWNLOADS, name));
  const isWhole = (file: string) => !file.endsWith('.part') && statSync(file).size > 0;
  await expect.poll(() => files().map(isWhole)).toEqual([true]);
  const [file = ''] = files();
  const bytes = readFileSync(file);
  rmSync(file);
  await link.page().bringToFront();
  return bytes;
}
