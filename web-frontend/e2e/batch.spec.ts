import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect } from '@playwright/test';
import { asUploads, chooseForBatch, linesOf, unzipped } from './support/batchPage';
import { makePdf, notAPdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { test } from './support/toolPage';
import { Traffic } from './support/traffic';
import { expectUsable } from './support/usable';

const label = (number: number) => `SMITH-${String(number).padStart(6, '0')}`;

/** Every page of every PDF, in the zip's order. */
async function pagesIn(zip: Map<string, Buffer>): Promise<string[]> {
  const pages = [];
  for (const [path, pdf] of zip) {
    if (path.endsWith('.pdf')) pages.push(...(await pagesOf(pdf)));
  }
  return pages;
}

test('180 files, one corrupt, get Bates numbers with no gap or repeat while the page answers', async ({
  tool,
  page,
}) => {
  test.slow();
  const CORRUPT = 77;
  const numbers = Array.from({ length: 180 }, (_, index) => index + 1);
  const lengthOf = (exhibit: number) => (exhibit % 3) + 1;
  const exhibits = await Promise.all(numbers.map((n) => makePdf(`Zq7 ${n}`, lengthOf(n))));
  const corrupt = {
    name: `Zq7 ${CORRUPT}.pdf`,
    buffer: Buffer.from('%PDF-1.7\n'.padEnd(900, 'x')),
  };
  const traffic = new Traffic(page);

  await page.goto('/batch');
  await chooseForBatch(tool, 'Bates numbering');
  await tool.fill({ Prefix: 'SMITH-' });
  await tool.add(...exhibits.with(CORRUPT - 1, corrupt).reverse());
  const tasks = await page.evaluateHandle(() => {
    const millis = [0];
    new PerformanceObserver((list) => {
      millis.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    return millis;
  });
  await tool.runButton.click();

  // Keys are heard and rows drawn while the last file is still waiting for its turn.
  await expect(tool.files.first()).toContainText(label(1));
  await tool.files.first().locator('[tabindex]').first().press('End');
  const last = tool.files.filter({ hasText: 'Zq7 180.pdf' });
  await expect(last.locator('[data-state]')).toHaveAttribute('data-state', 'queued');
  await expect(page.getByRole('heading', { name: '179 of 180 done' })).toBeVisible({
    timeout: 120_000,
  });
  const longest = await tasks.evaluate((millis) => Math.max(...millis));
  console.log(`batch: longest task on the page's thread ${longest} ms (0 if under 50)`);

  const zip = unzipped(await tool.download());
  const wanted = numbers
    .filter((exhibit) => exhibit !== CORRUPT)
    .flatMap((n) => Array.from({ length: lengthOf(n) }, (_, at) => `Zq7 ${n} ${at + 1}`))
    .map((text, at) => text + label(at + 1));
  expect(await pagesIn(zip)).toEqual(wanted);
  expect([...zip.keys()].slice(0, 2)).toEqual(['SMITH-000001.pdf', 'SMITH-000003.pdf']);
  const index = linesOf(zip.get('SMITH-000001-index.csv'));
  expect(index).toHaveLength(181);
  expect(index[2]).toBe('Zq7 2.pdf,SMITH-000003.pdf,SMITH-000003,SMITH-000005,3,');
  expect(index[180]).toMatch(/^Zq7 77.pdf,,,,0,"?Skipped: /);

  await test.step('its replacement takes the next free numbers', async () => {
    await page.getByLabel('Only errors and warnings (1)').check();
    await expect(tool.error).toHaveAttribute('data-error-code', 'corrupt_file');
    await tool.files
      .locator('input[type=file]')
      .setInputFiles(asUploads([await makePdf('mended', 2)]));
    await expect(page.getByRole('heading', { name: 'All 180 done' })).toBeVisible();
    const again = unzipped(await tool.download());
    const next = wanted.length + 1;
    expect(again.size).toBe(181);
    expect(await pagesOf(again.get(`${label(next)}.pdf`) ?? Buffer.of())).toEqual([
      `mended 1${label(next)}`,
      `mended 2${label(next + 1)}`,
    ]);
  });

  await test.step('the next run goes on, also after a reload', async () => {
    await tool.button('New batch').click();
    await expect(page.getByLabel('First number')).toHaveValue(String(wanted.length + 3));
    await page.reload();
    await chooseForBatch(tool, 'Bates numbering');
    await expect(page.getByLabel('First number')).toHaveValue('1');
    await tool.fill({ Prefix: 'SMITH-' });
    await tool.add(await makePdf('later', 1));
    expect(await pagesIn(unzipped(await tool.runAndDownload()))).toEqual([
      `later 1${label(wanted.length + 3)}`,
    ]);
  });

  await traffic.expectOnlyStaticFiles();
});

test('a folder keeps its shape, and its locked file asks for a password', async ({
  tool,
  page,
}, info) => {
  const locked = await makePdf('locked', 1, { password: 'open sesame' });
  const folder = {
    'case/b/same.pdf': (await makePdf('b', 1)).buffer,
    'case/a/same.pdf': (await makePdf('a', 1)).buffer,
    'case/locked.pdf': locked.buffer,
    'case/notes.pdf': notAPdf.buffer,
    'case/Thumbs.db': Buffer.of(1),
  };
  for (const [path, bytes] of Object.entries(folder)) {
    await mkdir(dirname(info.outputPath(path)), { recursive: true });
    await writeFile(info.outputPath(path), bytes);
  }

  await page.goto('/batch');
  await chooseForBatch(tool, 'Rotate PDF');
  await page.getByTestId('folder-input').setInputFiles(info.outputPath('case'));
  await expect(page.getByText('Skipped 1 hidden or system file: case/Thumbs.db')).toBeVisible();
  await tool.runButton.click();
  await expect(page.getByRole('heading', { name: '2 of 4 done' })).toBeVisible();
  await expectUsable(page);
  await tool.unlock(locked);
  await expect(page.getByRole('heading', { name: '3 of 4 done' })).toBeVisible();

  const zip = unzipped(await tool.download());
  expect([...zip.keys()]).toEqual([
    'case/locked-rotated.pdf',
    'case/a/same-rotated.pdf',
    'case/b/same-rotated.pdf',
  ]);
  expect(await pagesIn(zip)).toEqual(['locked 1 @90', 'a 1 @90', 'b 1 @90']);
});

test("several files on redact's page become a batch with one list and one report", async ({
  tool,
  page,
}) => {
  const [first, second, clean] = await Promise.all([
    makePdf('Dana', 2),
    makePdf('Reyes', 1),
    makePdf('other', 1),
  ]);
  await tool.open('/redact-pdf', first, second, clean);
  await tool.fill({ 'Find and remove': 'Dana\nReyes' });
  await page.getByRole('link', { name: 'Work on all 3 as a batch' }).click();
  await tool.button('Search 3 files').click();

  await expect(page.getByRole('heading', { name: '3 matches · 3 files searched' })).toBeVisible();
  await page.getByLabel('Remove Dana on page 2').uncheck();
  await expectUsable(page);
  const zip = unzipped(await tool.runAndDownload());

  expect((await pagesIn(zip)).map((text) => text.trim())).toEqual(['1', 'Dana 2', 'other 1', '1']);
  expect(zip.get('other.pdf')).toEqual(clean.buffer);
  await expect(tool.files.filter({ hasText: 'other.pdf' })).toContainText(
    'This file was not changed',
  );
  expect([...zip.keys()].join()).not.toMatch(/Dana|Reyes|report/);
  const report = await tool.download(page.getByRole('link', { name: 'Download the report' }));
  expect(linesOf(report).map((line) => line.split(',').slice(0, 7).join())).toEqual([
    'file,output,outcome,verdict,boxes,characters,matches rejected',
    'Dana.pdf,document-redacted.pdf,redacted,pass,1,4,1',
    'other.pdf,other.pdf,NOT REDACTED,,,,',
    'Reyes.pdf,document-redacted (2).pdf,redacted,pass,1,5,0',
  ]);
});
