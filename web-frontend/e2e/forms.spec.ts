import { createCanvas } from '@napi-rs/canvas';
import { expect, type Page } from '@playwright/test';
import { compareHosts } from './support/bothHosts';
import { makePdf, type Sample } from './support/makePdf';
import {
  gapBetween,
  inkOn,
  makePaperForm,
  makeTaxForm,
  SIGNATURE_BOX,
  textOf,
  valuesOf,
} from './support/taxForm';
import { deviceTools } from './support/toolCases';
import { test } from './support/toolPage';
import { expectUsable } from './support/usable';

const taxForm = await makeTaxForm();

const field = (page: Page, name: string) =>
  page.getByRole('application').getByLabel(name, { exact: true });

const csv = (text: string): Sample => ({
  name: 'people.csv',
  type: 'text/csv',
  buffer: Buffer.from(text),
});

/** A zigzag that is twice as wide as it is high. */
async function scribble(page: Page) {
  const { x = 0, y = 0 } = (await page.getByRole('img', { name: 'A pad' }).boundingBox()) ?? {};
  await page.mouse.move(x + 100, y + 40);
  await page.mouse.down();
  for (const step of [1, 2, 3]) {
    await page.mouse.move(x + 100 + 80 * step, y + (step % 2 ? 160 : 40), { steps: 8 });
  }
  await page.mouse.up();
}

test('a form is filled by keyboard in its tab order, and signed', async ({ tool, page }) => {
  await tool.open('/fill-pdf-form', taxForm);
  await expect(field(page, 'Year')).not.toBeEditable();
  await expect(field(page, 'Address')).toHaveCount(0);
  await tool.button('1 required field is empty').click();

  const turns = {
    Name: 'Zoë Иванова',
    'Tax ID': '1234567890',
    Exempt: ' ',
    'Status: Person': ' ',
    State: 'O',
    Trades: 'W',
    Address: '12 Elm Street\nSalem',
  };
  for (const [name, keys] of Object.entries(turns)) {
    await expect(field(page, name)).toBeFocused();
    await page.keyboard.type(keys);
    await page.keyboard.press('Tab');
  }
  await expect(tool.button('Sign here: Taxpayer')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(field(page, 'Trades')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(field(page, 'Address')).toBeFocused();
  await page.keyboard.press('Tab');

  await tool.button('Sign here: Taxpayer').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('not a digital signature');
  await scribble(page);
  await expectUsable(page);
  await tool.button('Use this signature').click();
  await expectUsable(page);

  const saved = await tool.runAndDownload();
  expect(await valuesOf(saved)).toEqual({
    Name: 'Zoë Иванова',
    'Tax ID': '123456789',
    Year: '2030',
    Exempt: true,
    Status: 'Person',
    State: ['Ohio'],
    Trades: ['Writing'],
    Address: '12 Elm Street\nSalem',
    Taxpayer: null,
  });
  expect(textOf(saved)).toContain('Zoë Иванова');
  const { x, y, width, height } = SIGNATURE_BOX;
  const ink = inkOn(saved, SIGNATURE_BOX.page, 290);
  const wanted = {
    left: x + width / 2 - height,
    right: x + width / 2 + height,
    bottom: y,
    top: y + height,
  };
  expect(gapBetween(ink, wanted)).toBeLessThanOrEqual(2);
});

test.describe('late in the evening in Hawaii', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('photographed initials go on every page, with the local date', async ({ tool, page }) => {
    const photo = createCanvas(900, 600).getContext('2d');
    photo.fillStyle = '#999080';
    photo.fillRect(0, 0, 900, 600);
    photo.lineWidth = 12;
    photo.strokeRect(100, 100, 188, 188);
    await page.clock.setFixedTime('2031-01-01T08:00:00Z');
    await tool.open('/sign-pdf', await makePaperForm(3));

    await tool.button('Initials').click();
    await page.getByLabel('Picture', { exact: true }).check();
    await page.getByTestId('signature-input').setInputFiles({
      name: 'photo.jpg',
      mimeType: 'image/jpeg',
      buffer: photo.canvas.encodeSync('jpeg'),
    });
    await tool.button('Use these initials').click();
    await page.getByLabel('On every page').check();
    const first = page.getByRole('group', { name: 'Page 1', exact: true });
    const { width = 0 } = (await first.boundingBox()) ?? {};
    const clickAt = (x: number, y: number) =>
      first.click({ position: { x: (x * width) / 600, y: ((400 - y) * width) / 600 } });
    await clickAt(500, 200);
    await tool.button('Date').click();
    await page.getByLabel('Format').selectOption('d mmmm yyyy');
    await clickAt(200, 200);

    const saved = await tool.runAndDownload();
    expect(textOf(saved)).toContain('31 December 2030');
    // Paper that had stayed would be dark, and wider than the square that was drawn on it.
    const ink = inkOn(saved, 3, 240);
    const wanted = { left: 487, right: 513, bottom: 187, top: 213 };
    expect(gapBetween(ink, wanted)).toBeLessThanOrEqual(2);
  });
});

test('a signature is stored only if asked, and can be forgotten', async ({ tool, page }) => {
  const storedRows = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('pdfworks'));
      const rows = await done(database.transaction('rows').objectStore('rows').getAll());
      database.close();
      return (rows as { shelf: string }[]).filter(({ shelf }) => shelf === 'signatures').length;
    });
  async function signAndReload(remember: boolean) {
    await tool.button('Add your signature').click();
    await scribble(page);
    await expect(page.getByLabel('Remember on this device')).not.toBeChecked();
    await page.getByLabel('Remember on this device').setChecked(remember);
    await tool.button('Use this signature').click();
    await expect(
      page.getByText(remember ? 'Remembered on this device' : 'Not remembered'),
    ).toBeVisible();
    await page.reload();
  }

  await tool.open('/sign-pdf', await makePdf('letter', 1));
  await signAndReload(false);
  await expect(tool.button('Add your signature')).toBeVisible();
  expect(await storedRows()).toBe(0);

  await signAndReload(true);
  await expect(tool.button('Place your signature')).toBeVisible();
  expect(await storedRows()).toBe(1);

  await tool.button('Forget').click();
  await expect(tool.button('Add your signature')).toBeVisible();
  expect(await storedRows()).toBe(0);
});

test('a paper form gets the proposed fields that are accepted, and is filled', async ({
  tool,
  page,
}) => {
  await tool.open('/fill-pdf-form', await makePaperForm());
  await expect(page.getByText('This file has no fields').first()).toBeVisible();
  await tool.button('Find fields').click();
  await tool.button('Remove Street').click();
  await tool.button('Accept Name').click();
  await expectUsable(page);
  await tool.button('Accept all').click();

  await tool.button('Check box').press('Enter');
  await page.keyboard.press('Enter');
  await page.getByLabel('Starts ticked').check();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+d');
  await tool.button('Fill').click();
  await field(page, 'City').fill('Salem');

  expect(await valuesOf(await tool.runAndDownload())).toEqual({
    Name: null,
    City: 'Salem',
    'Check box 1': true,
    'Check box 2': true,
  });
});

test('a CSV fills a copy for each row once its bad row is mended', async ({ tool, page }) => {
  await tool.open('/fill-pdf-form', taxForm);
  await page.getByText('Many copies from a spreadsheet').click();
  const template = await tool.download(page.getByRole('link', { name: 'Template' }));
  expect(template.toString()).toContain('Name,Tax ID,Year,Exempt');

  await tool.add(csv('name;state\nAda;Ohio\nBo;Atlantis'));
  await expect(tool.error).toContainText(/row 3.*Atlantis/);
  await tool.add(csv('name;state\nAda;Ohio\nBo;Maine'));
  await tool.fill({ 'Column that names the copies': 'name' });
  await field(page, 'Exempt').check();
  await tool.runButton.click();

  const copy = await tool.download(page.getByRole('link', { name: /Download .*Bo/ }));
  expect(await valuesOf(copy)).toMatchObject({ Name: 'Bo', State: ['Maine'], Exempt: true });
});

test('the hosts agree on copies of a form in several scripts', async ({ tool, page }) => {
  const fillForm = deviceTools.find(({ slug }) => slug === 'fill-form');
  const job = {
    set: () => field(page, 'Name').fill('Zoë ليلى'),
    options: () => ({ edits: [{ type: 'fill', name: 'Name', value: 'Zoë ليلى' }] }),
  };
  const rows = csv('Address,Exempt,Status\nМосква,x,Person\n東京,,Company');
  expect(fillForm && (await compareHosts(tool, fillForm, job, [[taxForm, rows]]))).toBe(1);
});
