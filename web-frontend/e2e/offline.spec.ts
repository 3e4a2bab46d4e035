import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { compareHosts } from './support/bothHosts';
import { makePdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { caseOf, deviceTools, inCompany, sampleFor } from './support/toolCases';
import { test } from './support/toolPage';

/** Between them they need all that tools load: fonts, tables, pdf.js and the editor. */
const DEMANDING = ['page-numbers', 'redact', 'sign', 'segment'];
const tools = deviceTools.filter(
  ({ slug }) => process.env.PDFWORKS_E2E_ALL !== undefined || DEMANDING.includes(slug),
);

/** A way to the shared server that one test can cut, or make serve another release. */
class Relay {
  url = '';
  isNextRelease = false;
  readonly #server = createServer((asked, answer) => {
    const renames = this.isNextRelease && asked.url === '/service-worker.js';
    const target = `${process.env.PDFWORKS_E2E_URL ?? ''}${asked.url ?? ''}`;
    request(target, { headers: renames ? {} : asked.headers }, (given) => {
      answer.writeHead(given.statusCode ?? 502, given.headers);
      if (!renames) given.pipe(answer);
      else
        void text(given).then((script) =>
          answer.end(script.replace(/\b[0-9a-f]{64}\b/g, '0'.repeat(64))),
        );
    }).end();
  });

  async start(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}

const relay = new Relay();
const releasesKept = (page: Page) => page.evaluate(() => caches.keys());

test.use({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  baseURL: async ({}, use) => {
    await relay.start();
    await use(relay.url);
  },
});

test('after one visit and an update, tools work with the server stopped', async ({
  tool,
  page,
}) => {
  test.setTimeout(240_000);
  await page.goto('/local-data');
  await expect(page.getByText('Device tools work offline')).toBeVisible({ timeout: 120_000 });

  await test.step('the large fonts are fetched on request', async () => {
    await page.getByRole('button', { name: /fonts/ }).click();
    await expect(page.getByRole('button', { name: /fonts/ })).toBeHidden({ timeout: 60_000 });
  });

  await test.step('a new release waits until no page of the old one is open', async () => {
    const [old] = await releasesKept(page);
    relay.isNextRelease = true;
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
        timeout: 60_000,
      })
      .toBe('installed');
    expect(await releasesKept(page)).toEqual([old, '0'.repeat(64)]);

    await expect(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(500);
      await page.goto('/');
      await expect.poll(() => releasesKept(page), { timeout: 2000 }).toEqual(['0'.repeat(64)]);
    }).toPass();
  });

  relay.stop();
  // The browser's own cache would hide a file that the service worker lacks.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  const engineScript = page.waitForResponse(/engine\.worker-/);
  await tool.open('/watermark-pdf', await makePdf('offline', 1));
  await tool.fill({ 'Watermark text': '机密' });
  expect((await pagesOf(await tool.runAndDownload())).join()).toContain('机密');
  expect((await engineScript).headers()['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  for (const each of tools) {
    const files = inCompany(each, await sampleFor(each, 'offline', { rich: true }));
    expect(await compareHosts(tool, each, caseOf(each), [files]), each.slug).toBe(1);
  }
});
