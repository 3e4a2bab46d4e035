/** A second server, as a business runs it: with GreenMail for SMTP, and WireMock for Stripe. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { PASSWORD } from './person';
import { JAVA, JVM_FLAGS, startServer, type Server } from './server';
import { test as base } from './toolPage';

const TARGET = resolve(import.meta.dirname, '../../../app/target');

export const ADMIN = { email: 'admin@example.com', password: PASSWORD };

interface Mail {
  subject: string;
  text: string;
  /** Its attachment, in base64. */
  pdf: string;
}

export interface Hosted extends Server {
  /** The newest mail to the address with this in its subject. */
  mailTo: (address: string, subject: string) => Promise<Mail>;
  linkMailedTo: (address: string, subject: string) => Promise<string>;
}

async function startStandIns() {
  const classPath = [
    `${TARGET}/test-classes`,
    readFileSync(`${TARGET}/test-classpath.txt`, 'utf8'),
  ].join(delimiter);
  const child = spawn(
    JAVA,
    [...JVM_FLAGS, '-cp', classPath, 'io.pdfworks.app.standins.ForBrowserTests'],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  );
  for await (const line of createInterface(child.stdout)) {
    if (!line.startsWith('VARIABLES ')) continue;
    setImmediate(() => child.stdout.resume());
    return {
      variables: JSON.parse(line.slice('VARIABLES '.length)) as Record<string, string>,
      stop: () => child.stdin.end(),
    };
  }
  throw new Error('The stand-ins did not start');
}

async function createAdmin({ url, setupLink }: Server) {
  const { ok } = await fetch(`${url}/internal/setup`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...ADMIN, token: setupLink.split('=')[1] }),
  });
  expect(ok).toBe(true);
}

export const test = base.extend<object, { hosted: Hosted }>({
  hosted: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const { variables, stop } = await startStandIns();
      const server = await startServer({
        ...variables,
        PDFWORKS_MAIL_FROM: 'pdf@example.com',
        PDFWORKS_WEBHOOK_ALLOWED_RANGES: '127.0.0.1',
      });
      await createAdmin(server);
      async function mailTo(address: string, subject: string): Promise<Mail> {
        const find = async () => {
          const mails = (await (
            await fetch(`${variables.MAILBOX_URL}/${address}`)
          ).json()) as Mail[];
          return mails.findLast((mail) => mail.subject.includes(subject));
        };
        await expect.poll(find, { timeout: 45_000 }).toBeDefined();
        return (await find()) ?? mailTo(address, subject);
      }
      const linkMailedTo = async (address: string, subject: string) =>
        /http:\S+/.exec((await mailTo(address, subject)).text)?.[0] ?? '';
      await use({ ...server, mailTo, linkMailedTo });
      await server.stop();
      stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ hosted }, use) => use(hosted.url),
});
