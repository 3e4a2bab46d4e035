import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these on the PATH. Without one, Playwright wants a browser that it downloaded. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The shell is the same engine without the window that the full browser builds for every test. */
export const findChromium = () =>
  process.env.PDFWORKS_CHROMIUM ??
  findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
