/**
 * Every page but the tools', in the pseudo-locale: axe finds no fault, and no word is hard-coded.
 * The journeys look at the same pages with more in them.
 */
import { expect } from '@playwright/test';
import { ADMIN, test } from './support/hosted';
import { expectNoHardCodedString, PSEUDO } from './support/pseudoLocale';
import type { ToolPage } from './support/toolPage';
import { expectUsableOnEveryScreen } from './support/usable';

test.describe.configure({ mode: 'default', timeout: 120_000 });
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The names of people, keys, browsers and plans, and the server's reason for refusing a link. */
const DATA =
  /\S+@example\.com|Admin|First key|Chrome|Linux|Free|Pro|Team|API \w+|This link is not valid.*/g;

async function lookAt(tool: ToolPage, addresses: string) {
  for (const address of addresses.trim().split(/\s+/)) {
    await test.step(address, async () => {
      await tool.page.goto(address.replace(/(?=#)|$/, PSEUDO));
      await expect(tool.page.getByRole('heading', { level: 1 })).toBeVisible();
      await expectUsableOnEveryScreen(tool);
      await expectNoHardCodedString(tool.page, DATA);
    });
  }
}

test("a visitor's pages are usable and can be translated", ({ tool }) =>
  lookAt(
    tool,
    `/ /batch /privacy /local-data /pricing /no-such-page /setup#token=unused /sign-in /sign-up
     /forgot /reset#token=unused /verify#token=unused /invitation#token=unused /sign/unused`,
  ));

test("an account's and the admin's pages are usable and can be translated", async ({
  tool,
  page,
}) => {
  await expect(await page.request.post('/internal/sign-in', { data: ADMIN })).toBeOK();
  await page.addInitScript(() => localStorage.setItem('pdfworks.signedIn', 'yes'));
  await lookAt(
    tool,
    `/dashboard /envelopes /envelopes/new /templates /templates/new /workspace /billing /developers
     /account /admin /admin/jobs /admin/people /admin/mail /admin/system /admin/audit`,
  );
});
