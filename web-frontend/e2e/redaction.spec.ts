import { createHash } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { CLAUSES, makeContract, pointOn, type Place } from './support/contract';
import { pagesOf } from './support/readPdf';
import { test, type ToolPage } from './support/toolPage';
import { expectUsable } from './support/usable';

const contract = await makeContract();

const said = (page: Page) => page.getByTestId('announcer');
const rows = (page: Page) =>
  page.getByRole('list', { name: 'Marks and matches' }).getByRole('listitem');

async function drag(page: Page, from: Place, to: Place) {
  await page.getByLabel('Page shown').fill(String(from.page));
  await page.mouse.move(...(await pointOn(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function redacted(tool: ToolPage): Promise<string[]> {
  return pagesOf(await tool.runAndDownload());
}

test('three regions are marked in a contract, which is saved with its report', async ({
  tool,
  page,
}) => {
  await tool.open('/redact-pdf', contract);
  await expect(page.locator('[data-location]')).toHaveText('On your device');
  await expect(tool.runButton).toBeDisabled();

  const { account, address, signature } = CLAUSES;
  await drag(page, account.firstLetter, account.lastLetter);
  await drag(page, address.above, address.below);
  // This page is cropped and turned.
  await tool.button('Box').click();
  await drag(page, signature.above, signature.below);
  await expect(rows(page)).toContainText([account.secret, address.secret, signature.secret]);

  const pdf = await tool.runAndDownload();
  const pages = await pagesOf(pdf);
  expect(pages).toHaveLength(12);
  expect(pages.join()).not.toMatch(/4402|Elm|Dana/);
  expect(pages[0]).toMatch(/Pay into account\s*by Friday\.\s*Write to/);
  expect(pages[11]).toContain('Signed by');

  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'pass');
  const report = (format: string) =>
    tool.download(page.getByRole('link', { name: `Report, ${format}` }));
  expect(JSON.parse((await report('JSON')).toString())).toMatchObject({
    verdict: 'pass',
    totals: { regions: 3, images: 0 },
    output: { sha256: createHash('sha256').update(pdf).digest('hex') },
  });
  expect((await pagesOf(await report('PDF'))).join()).toMatch(/pass/i);
  await expectUsable(page);
});

test('a rejected match stays, and the others go', async ({ tool, page }) => {
  await tool.open('/redact-pdf', contract);
  await tool.fill({ 'Find and remove': 'northwind' });
  await expect(page.getByRole('heading', { name: '10 matches' })).toBeVisible();
  await expect(page.getByText(/outside the pages: Document properties/)).toBeVisible();

  await page.getByRole('checkbox', { name: /Northwind on page 2,/ }).press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: '9 of 10 matches' })).toBeVisible();
  await expect(page.getByLabel('Page shown')).toHaveValue('3');
  await expectUsable(page);

  const pages = await redacted(tool);
  expect(pages.flatMap((text, index) => (text.includes('Northwind') ? index + 1 : []))).toEqual([
    3,
  ]);
  await expect(page.getByText('1 match that you rejected')).toBeVisible();
  const kept = await page.evaluate(() => ({
    search: location.search,
    local: Object.keys(localStorage),
    session: Object.keys(sessionStorage).filter((key) => key !== 'tab'),
    tab: sessionStorage.getItem('tab') ?? '',
  }));
  // The tab's name and key, which seal its recent results, are all that may be there.
  expect(kept).toEqual({
    search: '',
    local: [],
    session: [],
    tab: expect.stringMatching(/^(\{"id":"[\w-]{36}","key":"[\w+/]{43}="\})?$/),
  });
});

test('text is chosen, a box is shaped and both are undone by keyboard alone', async ({
  tool,
  page,
}) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tool.open('/redact-pdf', contract);
  await tool.settled();
  await tool.button('Zoom in').press('Tab');
  await expect(page.getByRole('application')).toBeFocused();

  await press('ArrowRight');
  await expect(said(page)).toHaveText('Page 1: Pay');
  await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'Enter');
  await expect(said(page)).toHaveText('Marked on page 1: 4402 7719');

  await press('ArrowDown', 'ArrowDown', 'b');
  await expect(said(page)).toContainText('Covers Street.');
  await press(
    ...Array<string>(12).fill('ArrowLeft'),
    ...Array<string>(12).fill('Shift+ArrowRight'),
  );
  await expect(said(page)).toContainText(`Covers ${CLAUSES.address.secret}.`);

  await press('Delete');
  await expect(rows(page)).toHaveCount(1);
  await press('Control+z', 'Control+z', 'Control+y');
  await expect(rows(page)).toContainText(['4402 7719', CLAUSES.address.secret]);

  await tool.runButton.press('Enter');
  await expect(page.getByRole('heading', { name: 'Redacted and verified' })).toBeFocused();
  const [first] = await pagesOf(await tool.download());
  expect(first).toMatch(/^Pay into account\s*by Friday\.\s*Write to\s*$/);
});

test('text under a box is exposed, then mended', async ({ tool, page }) => {
  await tool.open('/check-redaction', await makeContract({ boxOverAccount: true }));
  await tool.runButton.click();
  await expect(page.getByRole('list', { name: 'Leaks' })).toContainText(CLAUSES.account.secret);
  await expectUsable(page);

  await page.getByRole('link', { name: 'Mend this file' }).click();
  await expect(rows(page)).toContainText([CLAUSES.account.secret]);
  expect((await redacted(tool))[0]).toMatch(/account\s*by Friday/);

  await page.getByText(/more tools/).click();
  await page.locator('a[href="/check-redaction"]').click();
  await tool.button('Check the file').click();
  await expect(page.getByRole('heading', { name: 'All clear' })).toBeVisible();
});

test('sanitize shows what is hidden, and leaves what is unticked', async ({ tool, page }) => {
  await tool.open('/sanitize-pdf', contract);
  await expect(page.locator('[data-kind=metadata]')).toContainText('Northwind');
  await page.getByRole('checkbox', { name: /Metadata/ }).uncheck();
  await tool.add({ ...contract, buffer: await tool.runAndDownload() });
  await page.getByRole('checkbox', { name: /Metadata/ }).check();
  await tool.add({ ...contract, buffer: await tool.runAndDownload() });
  await expect(page.getByText(/Not in this file: Metadata/)).toBeVisible();
});
