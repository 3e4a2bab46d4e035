import { execFileSync } from 'node:child_process';
import { PDFDocument, PDFString } from '@cantoo/pdf-lib';
import { expect, type Page } from '@playwright/test';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { CLAUSES, makeContract, pointOn, type Place } from './support/contract';
import { makePdf, type Sample } from './support/makePdf';
import { test, type ToolPage } from './support/toolPage';
import { expectUsable } from './support/usable';

const contract = await makeContract();

const said = (page: Page) => page.getByTestId('announcer');
const edits = (page: Page) => page.getByRole('list', { name: 'Your edits' }).getByRole('listitem');
const sheet = (page: Page, number: number) =>
  page.getByRole('group', { name: `Page ${number}`, exact: true });

const popplerText = (pdf: Buffer) =>
  execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' }).replace(/\s+/g, ' ');

async function annotationsOf(pdf: Buffer) {
  const loading = getDocument({ data: new Uint8Array(pdf), verbosity: VerbosityLevel.ERRORS });
  const found = (await (await (await loading.promise).getPage(1)).getAnnotations()) as {
    subtype: string;
    rect: number[];
    color: Uint8ClampedArray | null;
    contentsObj: { str: string };
  }[];
  await loading.destroy();
  return found
    .filter(({ subtype }) => subtype !== 'Popup')
    .map(({ subtype, rect, color, contentsObj }) => ({
      subtype,
      rect: rect.map(Math.round),
      color: [...(color ?? [])],
      text: contentsObj.str,
    }));
}

async function drag(page: Page, from: Place, to: Place) {
  await page.mouse.move(...(await pointOn(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** The pixels under all that the editor lays over the first page, once they are up to date. */
async function picture(tool: ToolPage): Promise<string> {
  await tool.settled();
  return sheet(tool.page, 1)
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test('a sentence is retyped on a turned, cropped page, and words are replaced throughout', async ({
  tool,
  page,
}) => {
  await tool.open('/edit-pdf', contract);
  await page.getByLabel('Page shown').fill('12');
  await expect(sheet(page, 12).locator('[data-item=change-text]')).toBeVisible();
  // On the D of “Signed by Dana Reyes”, which is where the caret is to go.
  await page.mouse.click(...(await pointOn(page, { page: 12, x: 122, y: 97 })));
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press('Delete');
  await page.keyboard.type('Imogen');
  await page.keyboard.press('Escape');
  await expect(edits(page)).toContainText(['Signed by Imogen Reyes']);

  await page.keyboard.press('Control+f');
  await tool.fill({ Find: 'northwind', 'Replace with': 'Contoso' });
  await expect(page.getByRole('search')).toContainText('1 of 10');
  await tool.button('Previous match').click();
  await expect(page.getByLabel('Page shown')).toHaveValue('11');
  await tool.button('Replace all 10').click();
  await expect(page.getByRole('search')).toContainText('Replaced 10 matches.');
  await expectUsable(page);

  const text = popplerText(await tool.runAndDownload());
  expect(text).toContain('Signed by Imogen Reyes');
  expect(text.match(/Contoso delivers on time/g)).toHaveLength(10);
  expect(text).not.toMatch(/Dana|Northwind/);
});

test('the page shows each undo and redo; a draft outlasts a reload and the result', async ({
  tool,
  page,
}) => {
  await tool.open('/annotate-pdf', contract);
  const plain = await picture(tool);
  await tool.button('Highlight').click();
  await drag(page, CLAUSES.account.firstLetter, CLAUSES.account.lastLetter);
  await expect(edits(page)).toContainText([CLAUSES.account.secret]);
  const marked = await picture(tool);
  expect(marked === plain).toBe(false);

  await tool.button('Undo').click();
  await expect(tool.runButton).toBeDisabled();
  expect((await picture(tool)) === plain).toBe(true);
  await tool.button('Redo').click();
  expect((await picture(tool)) === marked).toBe(true);

  await page.reload();
  await expect(edits(page)).toContainText([CLAUSES.account.secret]);
  expect((await picture(tool)) === marked).toBe(true);
  expect(await annotationsOf(await tool.runAndDownload())).toMatchObject([
    { subtype: 'Highlight' },
  ]);
  await tool.button('Go back').click();
  await expect(edits(page)).toHaveCount(1);

  await page.getByRole('button', { name: /Discard/ }).click();
  await expect(tool.files).toHaveCount(0);
});

/** The contract with a red square and a note that another program has put on it. */
async function reviewed(): Promise<Sample> {
  const pdf = await PDFDocument.load(contract.buffer, { updateMetadata: false });
  const annotations = [
    { Subtype: 'Square', Rect: [300, 600, 400, 650], C: [1, 0, 0] },
    { Subtype: 'Text', Rect: [450, 700, 474, 724], Contents: PDFString.of('Too vague') },
  ];
  for (const annotation of annotations) {
    const dictionary = pdf.context.obj({ Type: 'Annot', F: 4, ...annotation });
    pdf.getPage(0).node.addAnnot(pdf.context.register(dictionary));
  }
  return { name: 'reviewed.pdf', buffer: Buffer.from(await pdf.save()) };
}

test('annotations of the file are moved, changed and deleted; a refusal shows at its edit', async ({
  tool,
  page,
}) => {
  await tool.open('/annotate-pdf', await reviewed());
  await expect(page.locator('[data-item=change-annotation]')).toHaveCount(2);
  await drag(page, { page: 1, x: 350, y: 175 }, { page: 1, x: 250, y: 225 });
  await page.getByRole('group', { name: 'Colour' }).getByLabel('Blue').check();
  await tool.fill({ Comment: 'Moved here' });
  await page.mouse.click(...(await pointOn(page, { page: 1, x: 462, y: 88 })));
  await expect(page.getByLabel('Text', { exact: true })).toHaveValue('Too vague');
  await page.keyboard.press('Delete');

  await tool.button('Link').click();
  await drag(page, CLAUSES.address.above, CLAUSES.address.below);
  await page.keyboard.type('not an address');
  await expect(tool.error).toHaveAttribute('data-error-code', 'invalid_option');
  await expect(page.locator('[data-problem]')).toHaveCount(2);
  await expect(page.locator('[data-item=link] [data-problem]')).toBeVisible();
  await tool.button('Delete').click();

  expect(await annotationsOf(await tool.runAndDownload())).toEqual([
    { subtype: 'Square', rect: [200, 550, 300, 600], color: [26, 79, 196], text: 'Moved here' },
  ]);
});

test('text is marked, a shape is placed and an image is deleted by keyboard alone', async ({
  tool,
  page,
}) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tool.open('/annotate-pdf', await makePdf('Quarterly', 1, { photo: true }));
  await tool.settled();
  await tool.button('Underline').press('Enter');
  await press('ArrowRight');
  await expect(said(page)).toHaveText('Page 1: Quarterly');
  await press('Enter');

  await tool.button('Rectangle').press('Enter');
  await press('Enter', 'Shift+ArrowRight', 'Control+Shift+ArrowDown');
  await expect(said(page)).toContainText('Rectangle, 126 by 61 points');
  await press('Control+d', 'Control+d', 'Control+z');

  await tool.button('Edit').press('Enter');
  await expect(page.locator('[data-item=move-image]')).toHaveCount(1);
  await page.getByRole('application').press('p');
  await expect(said(page)).toContainText('Image, 288 by 192 points');
  await press('Delete');
  await expect(edits(page)).toContainText([
    'Underline',
    'Rectangle',
    'Rectangle',
    'Image, deleted',
  ]);

  await tool.runButton.press('Enter');
  const saved = await tool.download();
  const subtypes = (await annotationsOf(saved)).map(({ subtype }) => subtype);
  expect(subtypes).toEqual(['Underline', 'Square', 'Square']);
  expect(saved.includes('DCTDecode')).toBe(false);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a finger types, draws and moves', async ({ tool, page }) => {
    const screen = await page.context().newCDPSession(page);
    async function swipe(from: Place, to: Place) {
      const [[x0, y0], [x1, y1]] = [await pointOn(page, from), await pointOn(page, to)];
      for (const share of [0, 0.25, 0.5, 0.75, 1]) {
        const touchPoints = [{ x: x0 + share * (x1 - x0), y: y0 + share * (y1 - y0) }];
        const type = share === 0 ? 'touchStart' : 'touchMove';
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }

    await tool.open('/annotate-pdf', contract);
    await page
      .getByRole('region', { name: 'Document' })
      .evaluate((reader) => reader.scrollIntoView());
    await tool.button('Text box').tap();
    await page.touchscreen.tap(...(await pointOn(page, { page: 1, x: 300, y: 40 })));
    await page.keyboard.type('By hand');
    await tool.button('Ellipse').tap();
    await swipe({ page: 1, x: 100, y: 200 }, { page: 1, x: 300, y: 300 });
    await swipe({ page: 1, x: 200, y: 250 }, { page: 1, x: 300, y: 350 });
    await tool.settled();
    await expectUsable(page);

    const [text, ellipse] = await annotationsOf(await tool.runAndDownload());
    expect(text).toMatchObject({ subtype: 'FreeText', text: 'By hand' });
    expect(ellipse?.subtype).toBe('Circle');
    [200, 400, 400, 500].forEach((side, index) => {
      expect(Math.abs((ellipse?.rect[index] ?? 0) - side)).toBeLessThanOrEqual(2);
    });
  });
});
