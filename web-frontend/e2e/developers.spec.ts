/** What a developer meets, with the SDK as `npm pack` makes it. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import { test } from './support/hosted';
import { makePdf } from './support/makePdf';
import { Person } from './support/person';
import { Project, ROOT } from './support/project';
import { pagesOf } from './support/readPdf';
import { JAVA } from './support/server';
import { expectUsableOnEveryScreen } from './support/usable';

const ORDER = `
import { PDFWorks } from '@pdfworks/sdk';

const pdfworks = new PDFWorks({ baseUrl: process.env.PDFWORKS_URL!, apiKey: process.env.PDFWORKS_KEY! });
const invoice = await pdfworks.documents.upload({ filename: 'invoice.html', content: '<h1>Invoice 1042</h1>' });
const create = () => pdfworks.jobs.create({ tool: 'html-to-pdf', documentId: invoice.id }, { idempotencyKey: 'invoice-1042' });
const job = await create();
if ((await create()).id !== job.id) throw new Error('A second job was made');
await pdfworks.jobs.wait(job.id);

// @ts-expect-error Each tool has its own options.
() => pdfworks.jobs.create({ tool: 'rotate', options: { degrees: 'left' } });
`;

const RECEIVE = `
import { writeFileSync } from 'node:fs';
import { PDFWorks } from '@pdfworks/sdk';

const pdfworks = new PDFWorks({ baseUrl: process.env.PDFWORKS_URL!, apiKey: process.env.PDFWORKS_KEY! });
const event = await pdfworks.webhooks.verify(process.env.BODY!, JSON.parse(process.env.HEADERS!), process.env.SECRET!);
if (event.type !== 'job.succeeded') throw new Error(event.type);
const { url } = await pdfworks.documents.downloadUrl(event.data.outputDocumentId!);
writeFileSync('invoice.pdf', Buffer.from(await (await fetch(url)).arrayBuffer()));
`;

const hits: { body: string; headers: Record<string, string> }[] = [];
const receiver = createServer((request, response) => {
  void text(request).then((body) => {
    hits.push({ body, headers: request.headers as Record<string, string> });
    response.end('Thanks');
  });
});

/** The server without quotas. */
const { PDFWORKS_E2E_URL = '', PDFWORKS_E2E_KEY = '' } = process.env;

let project: Project;

// Both install one SDK.
test.describe.configure({ mode: 'default', timeout: 240_000 });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  project = new Project();
  await project.installSdk();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
});

test.afterAll(() => {
  receiver.close();
  project.remove();
});

test('an engineer goes from no account to an invoice and a verified webhook', async ({
  tool,
  page,
  hosted,
}) => {
  const engineer = new Person(page, 'engineer@example.com');
  await engineer.signUpAndVerify(hosted);
  await page.goto('/pricing');
  await engineer.press('Choose API Starter');
  await engineer.press('Pay');
  await expect(page.getByRole('heading', { name: 'API Starter plan' })).toBeVisible();

  await engineer.tab('Developers');
  await engineer.press('Create a key');
  for (const scope of ['envelopes:read', 'envelopes:write', 'webhooks:manage'])
    await page.getByLabel(scope).uncheck();
  await engineer.submit('Create a key', { Name: 'Invoices', 'Allowed addresses': '127.0.0.1' });
  await expect(engineer.rows('API keys')).toHaveText([/jobs:write.*From 127\.0\.0\.1/]);
  await engineer.press('Add an endpoint');
  await page.getByLabel('job.succeeded').check();
  await engineer.submit('Save', {
    URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hooks`,
  });
  await expect(page.getByTestId('secret')).toHaveText([/^pk_live_/, /^whsec_/]);
  const [key = '', secret = ''] = await page.getByTestId('secret').allInnerTexts();
  const access = { PDFWORKS_URL: hosted.url, PDFWORKS_KEY: key };

  project.write('order.ts', ORDER);
  project.write('receive.ts', RECEIVE);
  project.write(
    'readme.ts',
    /```ts\n(.*?)```/s.exec(readFileSync(`${ROOT}/web-frontend/sdk/README.md`, 'utf8'))?.[1] ??
      'missing',
  );
  await project.checkTypes('order.ts', 'receive.ts', 'readme.ts');
  await project.run('node order.ts', access);
  await expect.poll(() => hits.length).toBe(1);
  const [{ body, headers }] = hits as [(typeof hits)[0]];
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'job.succeeded' });
  await project.run('node receive.ts', {
    ...access,
    BODY: body,
    HEADERS: JSON.stringify(headers),
    SECRET: secret,
  });
  expect((await pagesOf(project.read('invoice.pdf'))).join()).toContain('Invoice 1042');

  await page.reload();
  await expect(page.getByText('1 task, not counting')).toBeVisible();
  await engineer.press('Send a test event');
  await expect(engineer.rows('Deliveries')).toHaveText([
    /endpoint\.test.*Delivered/,
    /job\.succeeded.*Delivered/,
  ]);
  await engineer.press('Replay', engineer.rows('Deliveries').last());
  await expect.poll(() => hits[2]?.body).toBe(body);
  await expectUsableOnEveryScreen(tool);

  project.write('a.pdf', (await makePdf('a', 2)).buffer);
  expect(
    await project.run('node readme.ts', {
      PDFWORKS_URL: PDFWORKS_E2E_URL,
      PDFWORKS_KEY: PDFWORKS_E2E_KEY,
    }),
  ).toContain('succeeded 2');
});

test('“Copy as API call” gives four programs that do what the page would', async ({
  tool,
  page,
}) => {
  const stamp = String.raw`It's "$HOME" é;@\u0041`;
  const file = { ...(await makePdf('letter', 1)), name: `a, b; 'c' $d.pdf` };
  project.write(file.name, file.buffer);
  await tool.open(`${PDFWORKS_E2E_URL}/watermark-pdf`, file);
  await tool.fill({ 'Watermark text': stamp });
  await tool.button('Copy as API call').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectUsableOnEveryScreen(tool);

  for (const [language, name, command] of [
    ['curl', 'call.sh', 'bash call.sh && mv ./*-watermarked.pdf result'],
    ['TypeScript', 'call.ts', 'node call.ts && mv ./*-watermarked.pdf result'],
    ['Java', 'Call.java', `"${JAVA}" -XX:TieredStopAtLevel=1 Call.java`],
    ['Python', 'call.py', '/usr/bin/python3 call.py'],
  ] as const) {
    await page.getByRole('radio', { name: language, exact: true }).check();
    project.write(
      name,
      await page.getByRole('figure', { name: language }).locator('pre').innerText(),
    );
    await project.run(`rm -f result; ${command}`, { PDFWORKS_KEY: PDFWORKS_E2E_KEY });
    expect((await pagesOf(project.read('result'))).join(), language).toContain(stamp);
  }
});
