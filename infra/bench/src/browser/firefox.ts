import { readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefox } from 'playwright-core';
import { scratchFolder } from '../folders.ts';
import { firstLineOf } from '../versions.ts';
import { TIMEOUT_MS, type Browser } from './browser.ts';

/** Firefox does not tell how busy its processes are. */
const SETTLING_MS = 2000;
const POLL_MS = 100;

export const firefoxPath = () =>
  firstLineOf('sh', '-c', 'command -v firefox-esr || command -v firefox');

/** The system's own Firefox, over WebDriver BiDi. */
export async function launchFirefox(running: AsyncDisposableStack): Promise<Browser> {
  const profile = running.use(scratchFolder());
  const downloads = running.use(scratchFolder());
  const context = running.use(
    await firefox.launchPersistentContext(profile.path, {
      channel: 'moz-firefox',
      executablePath: firefoxPath(),
      downloadsPath: downloads.path,
      // Or each result opens in a tab, and is drawn during the next run.
      firefoxUserPrefs: { 'pdfjs.disabled': true },
      serviceWorkers: 'block',
    }),
  );
  context.setDefaultTimeout(TIMEOUT_MS);
  return {
    newPage: () => context.newPage(),
    settle: () => sleep(SETTLING_MS),
    collectGarbage: () => Promise.resolve(),
    async saveDownload(_, output, start) {
      await start();
      renameSync(await onlyFileIn(downloads.path), output);
    },
  };
}

/** Playwright is not told of a blob's download. Until it ends, there is a part or an empty file. */
async function onlyFileIn(folder: string): Promise<string> {
  for (let waited = 0; waited < TIMEOUT_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    const [file, ...others] = readdirSync(folder).map((name) => join(folder, name));
    if (file?.endsWith('.pdf') && others.length === 0 && statSync(file).size > 0) return file;
  }
  throw new Error('Firefox saved nothing');
}
