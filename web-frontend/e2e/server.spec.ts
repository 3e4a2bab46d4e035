/** The tools that upload, with the real converters behind them. */
import { expect, type Page } from '@playwright/test';
import { addStep, chooseForBatch, unzipped } from './support/batchPage';
import { makePdf, notAPdf, type Sample } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { makeScan, SCANNED } from './support/scan';
import { test } from './support/toolPage';
import { expectUsable, expectUsableOnEveryScreen } from './support/usable';

const text = (name: string, type: string, content: string): Sample => ({
  name,
  type,
  buffer: Buffer.from(content),
});

/** The documents that the page has uploaded so far, by their paths. */
function watchUploads(page: Page): string[] {
  const paths: string[] = [];
  page.on('response', (response) => {
    if (response.request().method() === 'POST' && response.url().endsWith('/internal/documents')) {
      void response
        .json()
        .then(({ id }: { id: string }) => paths.push(`/internal/documents/${id}`));
    }
  });
  return paths;
}

/** The routes that it has asked for work so far. */
function watchOrders(page: Page): string[] {
  const paths: string[] = [];
  page.on('request', (request) => {
    const path = /\/internal\/(jobs|batches)$/.exec(request.url())?.[0];
    if (path && request.method() === 'POST') paths.push(path);
  });
  return paths;
}

const statusOf = async (page: Page, path = '') =>
  (await page.request.get(`${path}/content`)).status();

const partOf = (file: Buffer, path: string) => unzipped(file).get(path)?.toString() ?? '';

test('OCR says what will happen, sends nothing before Run, and Delete now destroys the file', async ({
  tool,
  page,
}) => {
  const uploads = watchUploads(page);
  await tool.open('/ocr-pdf', await makeScan());
  await expect(page.locator('[data-location=server]')).toContainText('destroyed 2 hours after');
  await expect(page.getByTestId('upload-terms')).toBeVisible();
  await expectUsableOnEveryScreen(tool);
  expect(uploads).toEqual([]);

  const [read] = await pagesOf(await tool.runAndDownload());
  expect(read?.replaceAll(' ', '')).toBe(SCANNED.replaceAll(' ', ''));
  await expect(page.getByText(SCANNED)).toBeVisible();
  await expect(page.getByText('This page has no text')).toHaveCount(0);
  await expectUsableOnEveryScreen(tool);
  expect(await statusOf(page, uploads[0])).toBe(200);

  await tool.button('Delete now').click();
  await expect(page.locator('[data-copies=deleted]')).toBeVisible();
  expect([404, 410]).toContain(await statusOf(page, uploads[0]));
});

test('Cancel ends the job and destroys the file', async ({ tool, page }) => {
  const uploads = watchUploads(page);
  await tool.open('/ocr-pdf', await makeScan(200));
  await tool.runButton.click();
  await expect(page.getByRole('progressbar', { name: 'Recognizing text' })).toBeVisible({
    timeout: 40_000,
  });

  await tool.button('Cancel').click();

  await expect(page.locator('[data-copies=deleted]')).toBeVisible();
  expect([404, 410]).toContain(await statusOf(page, uploads[0]));
});

test('a scan is offered OCR before it becomes a Word file', async ({ tool, page }) => {
  await tool.open('/pdf-to-word', await makeScan());
  await expect(page.getByText('This file has scanned pages')).toBeVisible();
  await expect(page.getByLabel('Recognize the text first (OCR)')).toBeChecked();
  await expectUsable(page);

  const body = partOf(await tool.runAndDownload(), 'word/document.xml');

  expect(body.replace(/<[^>]*>/g, '')).toContain(SCANNED);
});

test('the other conversions of a PDF give their files', async ({ tool, page }) => {
  const pdf = await makePdf('Quay', 1);
  const parts = { excel: 'xl/sharedStrings.xml', powerpoint: 'ppt/slides/slide1.xml', html: '' };
  for (const [format, part] of Object.entries(parts)) {
    await tool.open(`/pdf-to-${format}`, pdf);
    await expectUsable(page);
    const file = await tool.runAndDownload();
    expect(part ? partOf(file, part) : file.toString()).toContain('Quay');
  }
});

test('a page is printed with its footer, and what did not load is named', async ({
  tool,
  page,
}) => {
  await tool.open(
    '/html-to-pdf',
    text('a.html', 'text/html', '<p>Invoice</p><img src="logo.png">'),
  );
  await tool.fill({ Footer: 'Page {page}' });
  await expectUsable(page);

  expect((await pagesOf(await tool.runAndDownload())).join()).toMatch(/^(?=.*Invoice).*Page 1/);
  await expect(page.getByText('“logo.png” was not loaded')).toBeVisible();
});

test('a batch of Office files is one batch on the server, and leaves nothing there', async ({
  tool,
  page,
}) => {
  const uploads = watchUploads(page);
  const orders = watchOrders(page);
  await page.goto('/batch');
  await chooseForBatch(tool, 'Office to PDF · Uploads to the server');
  await tool.add(
    text('a.csv', 'text/csv', 'Port;Dues\nHull;007'),
    text('b.rtf', 'application/rtf', '{\\rtf1 Letter}'),
  );

  await tool.runButton.click();

  await expect(tool.downloadLink).toBeVisible({ timeout: 45_000 });
  const files = unzipped(await tool.download());
  expect((await pagesOf(files.get('a.pdf') ?? Buffer.of())).join()).toContain('007');
  expect(files.has('b.pdf')).toBe(true);
  expect(orders).toEqual(['/internal/batches']);
  expect(uploads).toHaveLength(2);
  for (const path of uploads) await expect.poll(() => statusOf(page, path)).not.toBe(200);
});

test('the server numbers a batch without a gap, around a canceled and a broken file', async ({
  tool,
  page,
}) => {
  const orders = watchOrders(page);
  await page.goto('/pipeline');
  await addStep(tool, 'ocr');
  await addStep(tool, 'bates');
  await tool.fill({ Prefix: '#', Digits: '2', 'Name for these steps': 'Exhibits' });
  await tool.button('Save').click();
  await expect(page.getByText('“Exhibits” is saved')).toBeVisible();
  await tool.open(
    '/batch',
    await makePdf('a', 2),
    await makePdf('b', 3),
    notAPdf,
    await makePdf('z', 1),
  );
  await chooseForBatch(tool, 'Exhibits');
  // Holds the first batch's results back, so that there is still something to cancel.
  const canceled = Promise.withResolvers<undefined>();
  await page.route('**/items?*', (route) => canceled.promise.then(() => route.continue()), {
    times: 1,
  });

  await tool.runButton.click();
  await expect.poll(() => orders).toHaveLength(1);
  await tool.button('Cancel b.pdf').click();
  canceled.resolve(undefined);

  await expect(page.getByRole('heading', { name: '2 of 4 done' })).toBeVisible({ timeout: 45_000 });
  const pdfs = [...unzipped(await tool.download())].filter(([path]) => path.endsWith('.pdf'));
  expect(await Promise.all(pdfs.map(([, pdf]) => pagesOf(pdf)))).toEqual([
    ['a 1#01', 'a 2#02'],
    ['z 1#03'],
  ]);
  expect(orders).toEqual(['/internal/batches', '/internal/batches']);
});

test('Markdown is segmented on the device and HTML on the server, again with one upload', async ({
  tool,
  page,
}) => {
  const uploads = watchUploads(page);
  const indicator = page.locator('[data-location]');
  await tool.open(
    '/segment-document',
    text('a.md', 'text/markdown', '# Rent\n\n<img src=x onerror=alert(1)>'),
  );
  await expect(indicator).toHaveAttribute('data-location', 'device');
  await tool.runButton.click();
  await expect(page.getByRole('article', { name: 'Segment 1' })).toContainText('<img src=x');

  const html = `<h1>Rent</h1><p>${'The tenant pays on the first day. '.repeat(40)}</p>`;
  await tool.open('/segment-document', text('a.html', 'text/html', html));
  await expect(indicator).toHaveAttribute('data-location', 'server');
  await tool.fill({ 'Tags to choose from': 'Pets, Rent' });
  await tool.runButton.click();
  await expect(page.getByRole('heading', { name: '1 segment' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Tags' })).toHaveText('Rent');
  await expectUsableOnEveryScreen(tool);
  await tool.button('Segment again').click();
  await page.getByLabel('Largest segment').selectOption('small');
  await tool.runButton.click();

  await expect(page.getByRole('heading', { name: '2 segments' })).toBeVisible();
  expect(uploads).toHaveLength(1);
});

test('a tool whose program is missing says so, and takes no file', async ({ page }) => {
  await page.route('**/v1/tools', async (route) => {
    const { data } = (await (await route.fetch()).json()) as { data: object[] };
    await route.fulfill({
      json: { data: data.map((tool) => ({ ...tool, unavailable: 'Install LibreOffice.' })) },
    });
  });

  await page.goto('/office-to-pdf');

  await expect(page.getByText('Install LibreOffice.')).toBeVisible();
  await expect(page.getByTestId('file-input')).toHaveCount(0);
});
