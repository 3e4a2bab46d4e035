import { createHmac } from 'node:crypto';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Hosted } from './hosted';

export const PASSWORD = 'correct horse battery';

/** Someone at the pages of accounts. */
export class Person {
  readonly page: Page;
  readonly email: string;
  readonly dialog: Locator;
  #secret = '';

  constructor(page: Page, email: string) {
    this.page = page;
    this.email = email;
    this.dialog = page.getByRole('dialog');
  }

  /** Waits until the button has done its work, which leaving the page would cut off. */
  async press(name: string, within: Locator | Page = this.page): Promise<void> {
    await within.getByRole('button', { name, exact: true }).click();
    await expect(within.getByRole('button', { name, exact: true, disabled: true })).toHaveCount(0);
  }

  /** Fills in the form that has this button, by the fields' labels, and sends it. */
  async submit(button: string, fields: Record<string, string> = {}): Promise<void> {
    const form = this.page.locator('form', {
      has: this.page.getByRole('button', { name: button, exact: true }),
    });
    for (const [label, text] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).fill(text);
    await this.press(button, form);
  }

  async enter(button: 'Sign in' | 'Create account', password = PASSWORD): Promise<void> {
    await this.submit(button, { 'Email address': this.email, Password: password });
  }

  async signUpAndVerify(hosted: Hosted): Promise<void> {
    await this.page.goto('/sign-up');
    await this.enter('Create account');
    await expect(this.page.getByText('Follow the link that we mailed')).toBeVisible();
    await this.page.goto(await hosted.linkMailedTo(this.email, 'Verify'));
    await this.submit('Verify');
    await expect(this.page).toHaveURL('/dashboard');
  }

  async enrol(): Promise<void> {
    await this.press('Set up');
    await this.submit('Set up', { Password: PASSWORD });
    this.#secret = await this.page.getByTestId('totp-secret').innerText();
    await this.submit('Turn on', { Code: this.code() });
    await expect(this.page.getByTestId('secret')).toHaveText(/^(\S{19}\s?){10}$/);
    await this.submit('I have saved them');
  }

  /** What their authenticator app shows, so many steps from now. */
  code(steps = 0): string {
    const bits = this.#secret.replace(/./g, (letter) =>
      'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
    );
    const key = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
    const counter = Buffer.alloc(8);
    counter.writeUInt32BE(Math.floor(Date.now() / 30_000) + steps, 4);
    const hash = createHmac('sha1', key).update(counter).digest();
    return String((hash.readUInt32BE(hash.readUInt8(19) & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
  }

  async tab(name: string): Promise<void> {
    await this.page
      .getByRole('main')
      .getByRole('navigation')
      .getByRole('link', { name, exact: true })
      .click();
  }

  rows(table: string): Locator {
    return this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  }
}
