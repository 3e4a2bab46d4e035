import { expect } from '@playwright/test';
import type { Tool } from '../src/catalogue/catalogue';
import { makePdf } from './support/makePdf';
import { test } from './support/toolPage';

test('every tool the API lists has a card that says where it runs', async ({ page, request }) => {
  const { data: tools } = (await (await request.get('/v1/tools')).json()) as { data: Tool[] };
  await page.goto('/');
  await expect(page.locator('[data-location]')).toHaveCount(tools.length);
  for (const { route, name, location } of tools) {
    const card = page.locator(`a[href="${route}"]`);
    await expect(card).toContainText(name);
    await expect(card.locator('[data-location]')).toHaveAttribute('data-location', location);
  }
});

test('a search finds a tool by another word for it, and Enter opens it', async ({ page }) => {
  await page.goto('/');
  const search = page.getByRole('searchbox');
  await search.fill('xylophone');
  await expect(page.getByText('No tool matches “xylophone”.')).toBeVisible();
  await search.fill('join my PDFs');
  await expect(page.locator('[data-location]')).toHaveCount(1);
  await search.press('Enter');
  await expect(page).toHaveURL('/merge-pdf');
  await expect(page).toHaveTitle(/Merge/);
});

test('the chosen theme outlasts a reload', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Use the dark theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('an unknown route says so and leads home', async ({ page }) => {
  await page.goto('/no-such-tool');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await page.getByRole('link', { name: 'See all tools' }).click();
  await expect(page.getByRole('searchbox')).toBeVisible();
});

test('the set-up link creates the administrator once', async ({ page }) => {
  async function setUp() {
    await page.goto('about:blank');
    await page.goto(process.env.PDFWORKS_E2E_SETUP_LINK ?? '');
    await page.getByLabel('Email address').fill('admin@example.com');
    await page.getByLabel('Password').fill('a long enough password');
    await page.getByRole('button', { name: 'Create the account' }).click();
  }
  await setUp();
  await expect(page.getByRole('heading', { name: 'PDFWorks is ready' })).toBeVisible();
  await expect(page).toHaveURL('/setup');

  await setUp();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByLabel('Email address')).toHaveValue('admin@example.com');
});

test('a dropped or pasted file is offered its tools, and goes along', async ({ page, tool }) => {
  const bring = (how: 'drop' | 'paste', name: string, type: string, bytes: Buffer) =>
    page.evaluate(
      (given) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(given.bytes)], given.name, { type: given.type }));
        dispatchEvent(
          given.how === 'drop'
            ? new DragEvent('drop', { dataTransfer: data })
            : new ClipboardEvent('paste', { clipboardData: data }),
        );
      },
      { how, name, type, bytes: [...bytes] },
    );
  await page.goto('/');

  await expect(async () => {
    await bring('paste', 'song.mp3', 'audio/mpeg', Buffer.from('ID3'));
    await expect(page.getByText('No tool takes song.mp3.')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await bring('drop', 'lease.pdf', 'application/pdf', (await makePdf('lease', 2)).buffer);
  await expect(page.getByRole('heading', { name: 'Tools for lease.pdf' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Office to PDF/ })).toBeHidden();
  await page.getByRole('link', { name: /^Merge/ }).click();

  await expect(tool.files).toContainText(['lease.pdf']);
});
