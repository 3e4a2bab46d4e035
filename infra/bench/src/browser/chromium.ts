import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type BrowserContext, type CDPSession, type Page } from 'playwright-core';
import { scratchFolder } from '../folders.ts';
import { firstLineOf } from '../versions.ts';
import { TIMEOUT_MS, type Browser } from './browser.ts';

const QUIET_WINDOW_MS = 400;
const QUIET_CPU_SECONDS = 0.04;

export class Chromium implements Browser {
  readonly #context: BrowserContext;
  readonly #system: CDPSession;

  private constructor(context: BrowserContext, system: CDPSession) {
    this.#context = context;
    this.#system = system;
  }

  static async launch(running: AsyncDisposableStack): Promise<Chromium> {
    const profile = running.use(scratchFolder());
    const executablePath = firstLineOf('sh', '-c', 'command -v chromium');
    const context = running.use(
      await chromium.launchPersistentContext(profile.path, {
        executablePath,
        serviceWorkers: 'block',
      }),
    );
    context.setDefaultTimeout(TIMEOUT_MS);
    const system = await context.browser()?.newBrowserCDPSession();
    if (!system) throw new Error('Chromium gave no DevTools session');
    return new Chromium(context, system);
  }

  newPage(): Promise<Page> {
    return this.#context.newPage();
  }

  async saveDownload(page: Page, output: string, start: () => Promise<unknown>): Promise<void> {
    const [download] = await Promise.all([page.waitForEvent('download'), start()]);
    await download.saveAs(output);
    await download.delete();
  }

  collectGarbage(page: Page): Promise<void> {
    return page.requestGC();
  }

  async settle(): Promise<void> {
    const deadline = performance.now() + TIMEOUT_MS;
    while (performance.now() < deadline) {
      const before = await this.#cpuSeconds();
      await sleep(QUIET_WINDOW_MS);
      if (Math.abs((await this.#cpuSeconds()) - before) < QUIET_CPU_SECONDS) return;
    }
    throw new Error('Chromium never became idle');
  }

  /**
   * The anonymous and shared memory of all its processes, shared pages counted once. That covers
   * heaps, WebAssembly memory and Blobs, and leaves out the kernel's cache of files. Linux only.
   */
  async memoryBytes(): Promise<number> {
    let kibibytes = 0;
    for (const { id } of await this.#processes()) {
      for (const [, size] of memoryRollup(id).matchAll(/^Pss_(?:Anon|Shmem): +(\d+)/gm)) {
        kibibytes += Number(size);
      }
    }
    if (kibibytes === 0) throw new Error("/proc does not show Chromium's memory");
    return kibibytes * 1024;
  }

  async #cpuSeconds(): Promise<number> {
    return (await this.#processes()).reduce((total, { cpuTime }) => total + cpuTime, 0);
  }

  async #processes() {
    return (await this.#system.send('SystemInfo.getProcessInfo')).processInfo;
  }
}

function memoryRollup(processId: number): string {
  try {
    return readFileSync(`/proc/${processId}/smaps_rollup`, 'utf8');
  } catch (error) {
    const hasEnded = ['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (hasEnded) return '';
    throw error;
  }
}
