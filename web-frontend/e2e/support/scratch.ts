import type { Page } from '@playwright/test';

/** The size of every file in this origin's scratch folder. */
export function scratchFiles(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    async function sizesIn(folder: FileSystemDirectoryHandle): Promise<number[]> {
      const sizes: number[] = [];
      for await (const entry of folder.values()) {
        sizes.push(
          ...(entry.kind === 'file' ? [(await entry.getFile()).size] : await sizesIn(entry)),
        );
      }
      return sizes;
    }
    // A folder may go while it is being listed.
    return sizesIn(await navigator.storage.getDirectory()).catch(() => [-1]);
  });
}
