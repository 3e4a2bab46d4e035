import type { Page } from 'playwright-core';

export const TIMEOUT_MS = 300_000;

/** Has a profile on disk, as a user's has: a private window would keep OPFS in memory. */
export interface Browser {
  newPage(): Promise<Page>;
  /** Waits out thumbnails, compilation and garbage collection, ours or a peer's. */
  settle(): Promise<void>;
  /** Frees what a peer's run has left behind, where the browser can be asked to. */
  collectGarbage(page: Page): Promise<void>;
  /** Stores the download that `start` sets off. */
  saveDownload(page: Page, output: string, start: () => Promise<unknown>): Promise<void>;
}
