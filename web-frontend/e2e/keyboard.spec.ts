/** Each main journey by keyboard alone, on a screen 360 px wide. */
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { unzipped } from './support/batchPage';
import { makeContract } from './support/contract';
import { test } from './support/hosted';
import { Keyboard } from './support/keyboard';
import { makePdf, notAPdf } from './support/makePdf';
import { PASSWORD } from './support/person';
import { pagesOf } from './support/readPdf';
import { PHONE } from './support/usable';

test.describe.configure({ mode: 'default', timeout: 120_000 });
test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });

const [a, b] = await Promise.all([makePdf('a', 2), makePdf('b', 1)]);
const chooser = (page: Page) => page.getByRole('button', { name: /^Choose/ }).first();

async function findTool(keys: Keyboard, words: string) {
  await keys.page.goto('/');
  await keys.reach(keys.page.getByRole('searchbox'));
  await keys.page.keyboard.insertText(words);
  await keys.press('Enter');
}

test('a guest merges, hears of a bad file and of the result, and signs up', async ({
  tool,
  page,
}) => {
  const keys = new Keyboard(page);
  await findTool(keys, 'merge');
  await keys.choose(chooser(page), b, notAPdf, a);
  await expect(page.getByRole('alert')).toContainText('notes.pdf');
  await keys.button('Remove notes.pdf');
  await keys.button(/^Sort/);
  await keys.type({ 'Pages of a.pdf': '2' });
  await keys.use(tool.runButton);
  await expect(page.getByRole('heading', { level: 2, name: /merged/i })).toBeFocused();
  expect(await pagesOf(readFileSync(await keys.download(tool.downloadLink)))).toEqual([
    'a 2',
    'b 1',
  ]);

  await keys.button('Sign in');
  await keys.button('Create an account', page.getByRole('dialog'));
  await keys.type({ 'Email address': 'keys@example.com', Password: PASSWORD });
  await keys.button('Create account');
  await expect(page.getByTestId('account')).toBeVisible();
});

test('a name is redacted, and the report is saved', async ({ tool, page }) => {
  const keys = new Keyboard(page);
  await findTool(keys, 'redact');
  await keys.choose(chooser(page), await makeContract());
  await keys.type({ 'Find and remove': 'northwind' });
  await keys.use(page.getByRole('checkbox', { name: /Northwind/ }).first(), 'Space');
  await expect(page.getByRole('heading', { name: '9 of 10 matches' })).toBeVisible();
  await keys.use(tool.runButton);
  await expect(page.getByRole('heading', { name: 'Redacted and verified' })).toBeFocused();
  const report = await keys.download(page.getByRole('link', { name: 'Report, PDF' }));
  expect((await pagesOf(readFileSync(report))).join()).toMatch(/pass/i);
});

test('exhibits are numbered in a batch', async ({ tool, page }) => {
  const keys = new Keyboard(page);
  await findTool(keys, 'batch');
  await keys.reach(page.getByLabel('Do this to every file'));
  await page.keyboard.type('Bates');
  await keys.type({ Prefix: 'SMITH-' });
  await keys.choose(chooser(page), a, b);
  await keys.use(tool.runButton);
  await expect(page.getByRole('heading', { name: 'All 2 done' })).toBeFocused();
  const zip = unzipped(readFileSync(await keys.download(tool.downloadLink)));
  expect([...zip.keys()]).toEqual(expect.arrayContaining(['SMITH-000001.pdf', 'SMITH-000003.pdf']));
});

test('a request is sent and signed, and a key is made', async ({ page, browser, hosted }) => {
  const keys = new Keyboard(page);
  const dialog = page.getByRole('dialog');
  await page.goto('/sign-up');
  await keys.type({ 'Email address': 'typist@example.com', Password: PASSWORD });
  await keys.button('Create account');
  await page.goto(await hosted.linkMailedTo('typist@example.com', 'Verify'));
  await keys.button('Verify');

  await keys.link('Developers');
  await keys.button('Create a key');
  await keys.type({ Name: 'Invoices' }, dialog);
  await keys.button('Create a key', dialog);
  await expect(page.getByTestId('secret')).toHaveText(/^pk_/);

  await page.goto('/envelopes/new');
  await keys.choose(page.getByLabel('Add documents'), b);
  await keys.type({ Name: 'Tenant', 'Email address': 'tenant@example.com' });
  await keys.button('Place the fields');
  await expect(page.getByRole('group', { name: 'Page 1', exact: true })).toBeVisible();
  await keys.button('Signature');
  await keys.button('Review and send');
  await keys.button('Send anyway');

  const signer = new Keyboard(await browser.newPage({ viewport: PHONE }));
  await signer.page.goto(await hosted.linkMailedTo('tenant@example.com', 'Please sign'));
  await signer.button('Mail me a code');
  const { text } = await hosted.mailTo('tenant@example.com', 'Your code');
  await signer.type({ Code: /\d{6}/.exec(text)?.[0] ?? '' });
  await signer.press('Enter');
  await signer.use(signer.page.getByLabel('I agree to use electronic records'), 'Space');
  await signer.button('Continue');
  await signer.button('Start');
  await signer.button('Add your signature');
  await signer.use(signer.page.getByRole('radio', { name: 'Draw' }), 'ArrowRight');
  await signer.type({ 'Your name': 'Tenant' });
  await signer.button('Use this signature');
  await signer.button('Finish');
  await expect(signer.page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  await signer.page.close();
});
