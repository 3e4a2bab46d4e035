import { Webhook } from 'standardwebhooks';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PDFWorks, webhooks } from './index.ts';

const SECRET = `whsec_${btoa('a secret of some length')}`;
const FILE = { filename: 'a.pdf', content: '%PDF-' };

const failure = (status: number, code: string, headers = {}) =>
  Response.json({ error: { code, message: code } }, { status, headers });

/** Gives these answers in turn. */
function clientWith(...answers: (Response | Error)[]) {
  const sent: { url: string; key: string | null; at: number }[] = [];
  const client = new PDFWorks({
    apiKey: 'key',
    baseUrl: 'http://server.test/',
    fetch: (url, init) => {
      sent.push({
        url: url as string,
        key: new Headers(init?.headers).get('Idempotency-Key'),
        at: Date.now(),
      });
      const answer = answers.shift() ?? new Error('No answer is left');
      return answer instanceof Error ? Promise.reject(answer) : Promise.resolve(answer);
    },
  });
  return { client, sent };
}

beforeEach(() => void vi.useFakeTimers().setTimerTickMode('nextTimerAsync'));
afterEach(() => void vi.useRealTimers());

it('retries with one key, and waits as long as it is asked to', async () => {
  const { client, sent } = clientWith(
    new Error('lost'),
    failure(409, 'idempotency_in_progress'),
    failure(429, 'rate_limited', { 'Retry-After': '30' }),
    Response.json({ id: 'doc' }),
    Response.json({}),
  );

  expect(await client.documents.upload(FILE)).toEqual({ id: 'doc' });
  await client.documents.upload(FILE);

  expect(new Set(sent.map(({ key }) => key)).size).toBe(2);
  expect((sent[3]?.at ?? 0) - (sent[2]?.at ?? 0)).toBeGreaterThan(30_000);
});

it('retries neither a refusal nor a POST without a key, and gives up in the end', async () => {
  const { client, sent } = clientWith(
    failure(400, 'invalid_option'),
    new Response('<html>', { status: 502 }),
  );

  await expect(client.tools.repair(FILE)).rejects.toMatchObject({
    name: 'PDFWorksError',
    status: 400,
    code: 'invalid_option',
  });
  await expect(client.tools.repair(FILE, {}, { idempotencyKey: null })).rejects.toMatchObject({
    code: 'unavailable',
  });
  await expect(client.usage()).rejects.toMatchObject({ code: 'connection_failed' });
  expect(sent).toHaveLength(1 + 1 + 5);
});

it('follows a call that goes on as a job', async () => {
  const { client } = clientWith(
    Response.json({ id: 'job' }, { status: 202 }),
    Response.json({ state: 'running' }),
    Response.json({
      state: 'succeeded',
      outputDocumentId: 'doc',
      warnings: [{ code: 'repaired' }],
    }),
    new Response('x', {
      headers: {
        'Content-Disposition': `attachment; filename="e.pdf"; filename*=UTF-8''%C3%A9.pdf`,
      },
    }),
  );

  expect(await client.tools.rotate(FILE, { degrees: 90 })).toMatchObject({
    filename: 'é.pdf',
    warnings: ['repaired'],
  });
});

it('throws the error of a job that fails, and stops waiting in time', async () => {
  const { client } = clientWith(
    Response.json({ state: 'failed', error: { code: 'invalid_pdf', message: 'No.' } }),
    Response.json({ state: 'queued' }),
  );

  await expect(client.jobs.wait('job')).rejects.toMatchObject({ code: 'invalid_pdf' });
  await expect(client.jobs.wait('job', { timeoutMillis: 0 })).rejects.toMatchObject({
    code: 'timeout',
  });
});

it('walks through pages', async () => {
  const { client, sent } = clientWith(
    Response.json({ data: [1, 2], nextCursor: 'b' }),
    Response.json({ data: [3], nextCursor: null }),
  );
  const seen = [];

  for await (const envelope of client.envelopes.list({ status: 'sent' })) seen.push(envelope);

  expect(seen).toEqual([1, 2, 3]);
  expect(sent[1]?.url).toBe('http://server.test/v1/envelopes?limit=100&status=sent&cursor=b');
});

it('accepts what the reference library signs, and nothing changed or stale', async () => {
  const body = '{"type":"endpoint.test","data":"é"}';
  const headersAt = (millis: number) => ({
    'Webhook-Id': 'evt',
    'Webhook-Timestamp': String(Math.floor(millis / 1000)),
    'Webhook-Signature': `v1,other ${new Webhook(SECRET).sign('evt', new Date(millis), body)}`,
  });
  const now = Date.now();

  expect(await webhooks.verify(Buffer.from(body), headersAt(now), SECRET)).toMatchObject({
    data: 'é',
  });
  for (const attempt of [
    () => webhooks.verify(`${body} `, headersAt(now), SECRET),
    () => webhooks.verify(body, headersAt(now), 'another secret'),
    () => webhooks.verify(body, headersAt(now - 302_000), SECRET),
    () => webhooks.verify(body, {}, SECRET),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'invalid_signature' });
});
