import { expect, type Page, type Request, type Worker } from '@playwright/test';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { TIMESTAMP } from './support/api';
import { makePdf } from './support/makePdf';
import { caseOf, deviceTools, inCompany, sampleFor } from './support/toolCases';
import { test } from './support/toolPage';

const SECRET = 'Zq7Confidential';
const PASSWORD = 'Zq7Password';

for (const entry of deviceTools) {
  test(`${entry.slug} only fetches the site's own static files`, async ({
    tool,
    context,
    baseURL,
  }) => {
    const requests: Request[] = [];
    const sockets: string[] = [];
    context.on('request', (request) => requests.push(request));
    tool.page.on('websocket', (socket) => sockets.push(socket.url()));

    const secret = await sampleFor(entry, SECRET, { password: PASSWORD });
    await tool.open(entry.route, ...inCompany(entry, secret));
    await expect(tool.page.locator('[data-location]')).toHaveAttribute('data-location', 'device');
    if (secret.password) await tool.unlock(secret);
    await expect(tool.files.filter({ hasText: SECRET }).locator('img')).toBeVisible();
    await caseOf(entry).set?.(tool);
    await tool.settled();
    expect((await tool.runAndDownload()).length).toBeGreaterThan(0);
    await tool.page.goto('about:blank');

    // A blob: URL names memory in this browser and never reaches a network.
    const sent = requests.filter((request) => !request.url().startsWith('blob:'));
    expect(sent.map((request) => request.url())).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(sockets).toEqual([]);
    for (const request of sent) {
      const { origin, pathname, search } = new URL(request.url());
      expect({ origin, search, method: request.method(), body: request.postDataBuffer() }).toEqual({
        origin: baseURL,
        search: '',
        method: 'GET',
        body: null,
      });
      if (pathname !== entry.route) expect(pathname).toMatch(/^\/assets\/[\w./-]{1,80}$/);
      expect(pathname + JSON.stringify(request.headers())).not.toMatch(/Zq7/i);
    }
  });
}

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
