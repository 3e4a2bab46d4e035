import { expect } from '@playwright/test';
import { ADMIN, test } from './support/hosted';
import { makePdf } from './support/makePdf';
import { PASSWORD, Person } from './support/person';
import type { ToolPage } from './support/toolPage';
import { TELLTALE, Traffic } from './support/traffic';
import { expectUsableOnEveryScreen } from './support/usable';

// In one worker, so that their server starts once.
test.describe.configure({ mode: 'default', timeout: 150_000 });

async function convert(tool: ToolPage, name: string) {
  await tool.open('/pdf-to-html', await makePdf(name, 1));
  await tool.runAndDownload();
}

test('a guest reaches the daily cap, signs up in two fields, and the files are still there', async ({
  tool,
  page,
  context,
}) => {
  const files = [await makePdf(`${TELLTALE}-a`, 1), await makePdf(`${TELLTALE}-b`, 2)];
  const traffic = new Traffic(page);
  for (let task = 1; task <= 4; task++) {
    await tool.open('/merge-pdf', ...files);
    await tool.runAndDownload();
  }
  await traffic.expectOnlyStaticFiles();
  await tool.open('/merge-pdf', ...files);
  await tool.runAndDownload();

  await tool.open('/merge-pdf', ...files);
  await expect(page.getByTestId('gate')).toContainText(
    "You've used today's 5 free tasks on this device. Create a free account for unlimited client-side tools.",
  );
  await expect(tool.runButton).toBeDisabled();
  await context.setOffline(true);
  await expect(tool.runButton).toBeEnabled();
  await context.setOffline(false);

  const guest = new Person(page, 'guest@example.com');
  await guest.press('Create a free account');
  await expect(guest.dialog.locator('input')).toHaveCount(2);
  await expectUsableOnEveryScreen(tool);
  await guest.enter('Create account');
  await expect(guest.dialog).toBeHidden();
  await expect(tool.files).toHaveCount(2);
  expect((await tool.runAndDownload()).toString('latin1', 0, 5)).toBe('%PDF-');
});

test('an owner enrols and invites, and the member is made to enrol, works, and is removed', async ({
  tool,
  page,
  browser,
  hosted,
}) => {
  const owner = new Person(page, 'owner@example.com');
  await owner.signUpAndVerify(hosted);
  await owner.tab('Account');
  await owner.enrol();
  await expectUsableOnEveryScreen(tool);
  await owner.tab('Workspace');
  await owner.submit('Create a workspace', { 'Workspace name': 'Title <b>&</b> Escrow' });
  await owner.press('Require two-step sign-in');
  await owner.submit('Invite', { 'Email address': 'member@example.com' });
  await convert(tool, 'deed');

  const member = new Person(await browser.newPage(), 'member@example.com');
  await member.page.goto(await hosted.linkMailedTo(member.email, 'invited'));
  await expect(member.page.getByText('“Title <b>&</b> Escrow”')).toBeVisible();
  await member.submit('Create account and accept', { Password: PASSWORD });
  await expect(member.page.getByText('requires two-step sign-in')).toBeVisible();
  await expect(member.rows('Jobs')).toHaveCount(0);
  await member.enrol();
  await expect(member.rows('Jobs')).toHaveText([/owner.*Done.*(hour|minute)/]);
  await Promise.all([
    member.page.waitForEvent('download'),
    member.rows('Jobs').getByRole('link').click(),
  ]);

  await page.goto('/workspace');
  await expect(owner.rows('Audit log').first()).toHaveText(/member@example.com.*Downloaded.*deed/);
  await expectUsableOnEveryScreen(tool);
  await owner.press('Remove');
  await owner.submit('Remove');
  await expect(member.page.getByText('There are none yet.')).toBeVisible();
  await member.page.close();

  await page.getByTestId('account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/');
  await owner.press('Sign in');
  await owner.enter('Sign in');
  await owner.submit('Sign in', { Code: owner.code(1) });
  await expect(page.getByTestId('account')).toHaveText('Title <b>&</b> Escrow');
});

test('a user reaches the limit, upgrades, deletes a job, and cancels', async ({
  tool,
  page,
  hosted,
}) => {
  const user = new Person(page, 'user@example.com');
  await user.signUpAndVerify(hosted);
  for (const name of ['one', 'two', 'three']) await convert(tool, name);
  await tool.open('/pdf-to-html', await makePdf('four', 1));
  await expect(page.getByTestId('gate')).toContainText('The Free plan has 3 server tasks a day');
  await expect(tool.runButton).toBeDisabled();

  await page.getByRole('link', { name: 'Pricing' }).click();
  await expect(page.getByText('Your plan')).toBeVisible();
  await expectUsableOnEveryScreen(tool);
  await user.press('Choose Pro');
  await user.press('Pay');
  await expect(page.getByRole('heading', { name: 'Pro plan' })).toBeVisible();
  await expect(user.rows('Invoices')).toHaveText([/\$9.*Paid/]);
  await convert(tool, 'four');

  await page.goto('/dashboard');
  await expect(user.rows('Files on the server')).toHaveCount(8);
  await expectUsableOnEveryScreen(tool);
  await user.press('Delete now', user.rows('Jobs').first());
  await expect(user.rows('Files on the server')).toHaveCount(6);

  await user.tab('Plan');
  await user.press('Change card or cancel');
  await user.press('Cancel plan');
  await expect(page.getByText('Canceled. The plan lasts until')).toBeVisible();

  await expectUsableOnEveryScreen(tool);
});

test('a forgotten password is reset, and the account is exported and deleted', async ({
  tool,
  page,
  hosted,
}) => {
  const user = new Person(page, 'forgetful@example.com');
  await user.signUpAndVerify(hosted);
  await page.context().clearCookies();
  await page.goto('/forgot');
  await user.submit('Send the link', { 'Email address': user.email });
  await page.goto(await hosted.linkMailedTo(user.email, 'Reset'));
  await user.submit('Set the password', { 'New password': 'a brand new password' });
  await user.enter('Sign in');
  await expect(tool.error).toHaveText('The address or the password is wrong.');
  await user.enter('Sign in', 'a brand new password');

  await user.tab('Account');
  expect(
    (await tool.download(page.getByRole('link', { name: 'Export my data' }))).includes(
      'account.json',
    ),
  ).toBe(true);
  await user.press('Delete my account');
  await user.submit('Delete my account', { Password: 'a brand new password' });
  await expect(tool.button('Sign in')).toBeVisible();
});

test('the admin sees the jobs, re-plans and suspends a user, and switches a tool off', async ({
  tool,
  page,
  request,
}) => {
  const admin = new Person(page, ADMIN.email);
  await request.post('/internal/sign-up', {
    data: { email: 'customer@example.com', password: PASSWORD },
  });
  await page.goto('/sign-in');
  await admin.enter('Sign in');
  await expect(page).toHaveURL('/dashboard');
  await convert(tool, TELLTALE);

  await page.goto('/admin');
  await expect(
    page
      .getByRole('region', { name: 'Jobs' })
      .getByRole('img', { name: /Succeeded: [1-9]/ })
      .first(),
  ).toBeVisible();
  await expectUsableOnEveryScreen(tool);
  await admin.tab('Jobs');
  await expect(admin.rows('Queues')).toHaveCount(3);
  await expect(admin.rows('Jobs').first()).toHaveText(/admin@example.com.*Done/);
  await expect(page.getByRole('main')).not.toContainText(TELLTALE);

  await admin.tab('People');
  await page.getByRole('searchbox').fill('customer@');
  const found = admin.rows('Users and workspaces');
  await expect(found).toHaveCount(1);
  await admin.press('Set plan');
  await admin.dialog.getByLabel('Plan').selectOption('Pro');
  await admin.submit('Set plan');
  await expect(admin.dialog).toBeHidden();
  await admin.press('Suspend');
  await admin.submit('Suspend');
  await expect(found).toHaveText([/Suspended.*Pro/]);

  await admin.tab('Mail');
  await expect(admin.rows('Mail log').first()).toHaveText(/customer@example.com.*Verify.*Sent/);
  await admin.tab('System');
  await expect(page.getByText('No deletion is overdue.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'PDF to Excel' }).click();
  await expect(page.getByRole('checkbox', { name: 'PDF to Excel' })).not.toBeChecked();
  await expectUsableOnEveryScreen(tool);
  await admin.tab('Staff log');
  await expect(admin.rows('Audit log')).toHaveText([/Switched off/, /Suspended/, /Granted a plan/]);
  await page.goto('/pdf-to-excel');
  await expect(tool.error).toContainText('switched off');
});
