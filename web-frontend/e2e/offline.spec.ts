import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { test } from './support/toolPage';

test.use({ serviceWorkers: 'allow' });

/** A way to the shared server that one test can cut. */
async function startRelay(target: string) {
  const relay = createServer((asked, answer) => {
    request(target + (asked.url ?? ''), { headers: asked.headers }, (given) => {
      given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers));
    }).end();
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return { url, stop: () => relay.close().closeAllConnections() };
}

test('after one visit, tools work with the server stopped', async ({ tool, page, baseURL }) => {
  test.slow();
  const relay = await startRelay(baseURL ?? '');
  await page.goto(`${relay.url}/local-data`);
  await expect(page.getByText('Device tools work offline')).toBeVisible({ timeout: 120_000 });
  relay.stop();
  // The browser's own cache would hide a file that the service worker lacks.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  const engineScript = page.waitForResponse(/engine\.worker-/);
  await tool.open(`${relay.url}/add-page-numbers-to-pdf`, await makePdf('offline', 2));

  expect((await tool.runAndDownload()).toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await engineScript).headers()['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});
