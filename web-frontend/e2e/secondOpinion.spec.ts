import { expect, type Route } from '@playwright/test';
import { unzipped } from './support/batchPage';
import { makePdf } from './support/makePdf';
import { lookOf } from './support/pictures';
import { pagesOf } from './support/readPdf';
import { scratchFiles } from './support/scratch';
import { importPipeline } from './support/steps';
import { test, type ToolPage } from './support/toolPage';

const EXAMINER = '**/examiner.worker-*.js';
const letter = await makePdf('Zebulon', 2);

/** Marks a box and a term. Gives the sizes of the scratch files that the search has left. */
async function mark(tool: ToolPage, route = '/redact-pdf'): Promise<number[]> {
  await tool.open(route, letter);
  const first = tool.page.getByRole('group', { name: 'Page 1', exact: true });
  await first.locator('canvas').waitFor();
  await tool.page.locator('[tabindex="0"]', { has: first }).press('b');
  await tool.fill({ 'Find and remove': 'Zebulon' });
  await expect(tool.page.getByText('2 matches').first()).toBeVisible();
  return scratchFiles(tool.page).catch(() => []);
}

async function expectVerified(tool: ToolPage): Promise<void> {
  expect((await pagesOf(await tool.runAndDownload())).join()).not.toContain('Zebulon');
  const report = await tool.download(tool.page.locator('a[download$=".json"]'));
  expect(JSON.parse(report.toString())).toMatchObject({
    verdict: 'pass',
    secondOpinion: { pagesRead: 2, pagesUnread: [] },
  });
}

async function expectNothingOffered(tool: ToolPage, scratchBefore: number[]): Promise<void> {
  await expect(tool.downloadLink).toHaveCount(0);
  await expect.poll(() => scratchFiles(tool.page)).toEqual(scratchBefore);
}

test('the engine waits for pdf.js on an isolated page', async ({ tool, page }) => {
  await mark(tool);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await expectVerified(tool);
});

test('the engine runs again with what pdf.js saw on a page that is not isolated', async ({
  tool,
  page,
  baseURL,
}) => {
  await mark(tool, `${String(baseURL).replace('127.0.0.1', 'home-server.test')}/redact-pdf`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expectVerified(tool);
});

test('a pipeline that runs again and again gives each file its own opinion and drawings', async ({
  tool,
  page,
  baseURL,
}) => {
  const site = String(baseURL).replace('127.0.0.1', 'home-server.test');
  await tool.open(`${site}/pipeline`, letter, await makePdf('Zebulon too', 1, { photo: true }));
  await importPipeline(tool, {
    steps: [
      { tool: 'redact', options: { terms: ['Zebulon'] } },
      { tool: 'pdf-to-images', options: { dpi: 72, pages: '1' } },
    ],
  });

  const pictures = [...unzipped(await tool.runAndDownload()).values()];

  const inked = async (png: Buffer) => (await lookOf(png)).cells.filter((c) => c < 200).length;
  const [plain = 0, withPhoto] = await Promise.all(pictures.map(inked));
  expect(plain).toBeGreaterThan(0);
  expect(withPhoto).toBeGreaterThan(2 * plain);
  const reports = [];
  for (const link of await page.locator('a[download*="report"][download$=".json"]').all()) {
    reports.push(JSON.parse((await tool.download(link)).toString()) as object);
  }
  expect(reports).toMatchObject(
    [2, 1].map((pagesRead) => ({ verdict: 'pass', secondOpinion: { pagesRead, pagesUnread: [] } })),
  );
});

test('a file in which pdf.js sees no box is refused and not kept', async ({ tool, page }) => {
  const before = await mark(tool);
  const examiners = () => page.workers().filter((worker) => worker.url().includes('examiner'));
  await expect.poll(() => examiners().length).toBe(2);
  for (const worker of examiners()) {
    await worker.evaluate(() => {
      OffscreenCanvasRenderingContext2D.prototype.fill = () => undefined;
    });
  }

  await tool.runButton.click();

  await expect(tool.error).toHaveAttribute('data-error-code', 'redaction_verification_failed');
  await expectNothingOffered(tool, before);
});

test('without pdf.js there is no result, until it can be loaded', async ({ tool, page }) => {
  await page.route(EXAMINER, (route) => route.abort());
  const before = await mark(tool);

  await tool.runButton.click();

  await expect(tool.error).toContainText('could not be loaded');
  await expectNothingOffered(tool, before);
  await page.unrouteAll();
  await expectVerified(tool);
});

test('Cancel ends a run that is waiting for pdf.js', async ({ tool, page }) => {
  const held: Route[] = [];
  await page.route(EXAMINER, (route) => void held.push(route));
  const before = await mark(tool);
  await tool.runButton.click();
  await expect.poll(() => scratchFiles(page)).not.toEqual(before);

  await tool.button('Cancel').click();

  await expect(page.getByText('Canceled.')).toBeVisible();
  await expectNothingOffered(tool, before);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  for (const route of held) await route.continue().catch(() => undefined);
  await expectVerified(tool);
});
