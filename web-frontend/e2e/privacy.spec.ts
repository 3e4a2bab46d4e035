/** That no tool uploads anything is shown in everyTool.spec.ts. */
import { expect, type Page, type Worker } from '@playwright/test';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { TIMESTAMP } from './support/api';
import { makePdf } from './support/makePdf';
import { test } from './support/toolPage';

const PASSWORD = 'Zq7Password';

test("protect's key changes with the browser's secure generator, and with nothing else", async ({
  tool,
  page,
}) => {
  async function protect(inEachWorker: () => void) {
    await tool.add(await makePdf('plain', 1));
    await tool.fill({ 'Password to open': PASSWORD, 'Password to open, again': PASSWORD });
    const engines = page.workers().filter((worker) => worker.url().includes('engine.worker'));
    await Promise.all(engines.map((worker) => worker.evaluate(inEachWorker)));
    const result = await tool.runAndDownload();
    await tool.button('Start over').click();
    return result;
  }
  const asItIs = () => undefined;
  const rigged = () => {
    Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(7) });
  };

  await page.goto(`/protect-pdf?deterministicTimestamp=${TIMESTAMP}`);
  expect(await protect(asItIs)).not.toEqual(await protect(asItIs));
  expect(await protect(rigged)).toEqual(await protect(rigged));
});

async function engineWorker(page: Page): Promise<Worker> {
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('engine.worker'));
  await page.goto('/merge-pdf');
  return started;
}

/** Runs in the page and in the Worker alike, and says which ways to `url` are open. */
async function tryRequests(url: string) {
  const works = async (attempt: () => unknown) => {
    try {
      await attempt();
      return true;
    } catch {
      return false;
    }
  };
  return {
    fetch: await works(() => fetch(url)),
    import: await works(() => import(url)),
    xhr: await works(() => {
      const request = new XMLHttpRequest();
      request.open('GET', url, false);
      request.send();
    }),
  };
}

test("the engine's Worker cannot reach even our own server", async ({ page }) => {
  const worker = await engineWorker(page);
  // A module that loads in any Worker, so that only the policy can make importing it fail.
  const module = new URL(`/assets/pdfjs-${pdfjs.version}/preview.worker.js`, page.url()).href;

  expect(await page.evaluate(tryRequests, module)).toEqual({
    fetch: true,
    import: true,
    xhr: true,
  });
  expect(await worker.evaluate(tryRequests, module)).toEqual({
    fetch: false,
    import: false,
    xhr: false,
  });
});
