import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The shell is the same engine without the window that the full browser builds for every test.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Undefined leaves the choice to Playwright, which then wants a browser that it downloaded. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.PDFWORKS_CHROMIUM ?? candidates.find(existsSync);
}
