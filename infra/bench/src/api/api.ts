/** The API's own cost: one call, a crowd, an overload, and batches of two sizes. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { median, table, type Verdict } from '../report.ts';
import { serverAddress, serverKey } from '../server.ts';

const CLIENTS = 32;
const CROWD_SECONDS = 60;
const REFUSALS = 500;
const ROTATE = { degrees: 90 };

interface Answer {
  status: number;
  millis: number;
  text: string;
}

export async function benchmarkApi({
  runs,
  warmups,
  withPeers,
}: {
  runs: number;
  warmups: number;
  withPeers: boolean;
}): Promise<Verdict[]> {
  const page = await pdfOf(1);
  const form = formOf(page);
  form.set('options', JSON.stringify(ROTATE));
  const rotate = () => send('POST', '/tools/rotate', form);

  const alone = (await inTurn(warmups + runs, async () => expected(200, await rotate()))).slice(
    warmups,
  );
  const peer = withPeers ? [row('qpdf, a process for each', timeQpdf(page, runs))] : [];
  const batches = await compareBatches(page);
  const end = Date.now() + 1000 * CROWD_SECONDS;
  const crowd = await together(rotate, () => Date.now() < end);
  const refused = await overload();

  console.log(
    table(
      ['Requests', 'Count', 'Median, ms', '95%, ms'],
      [
        row('rotate, one at a time', millisOf(alone)),
        ...peer,
        ...[...Map.groupBy(crowd, ({ status }) => status)].map(([status, answers]) =>
          row(`rotate, ${CLIENTS} clients: ${status}`, millisOf(answers)),
        ),
        row('Jobs for a full queue: 429', millisOf(refused)),
      ],
    ),
  );
  const faults = crowd.filter(({ status }) => status >= 500).length;
  const one = median(millisOf(alone));
  const slowRefusal = nearWorst(millisOf(refused));
  return [
    {
      subject: 'One-page rotate',
      measured: `${one.toFixed(1)} ms`,
      target: 'under 60 ms',
      met: one < 60,
    },
    {
      subject: `${CLIENTS} clients for a minute`,
      measured: `${faults} of ${crowd.length} are 5xx`,
      target: 'none',
      met: faults === 0 && crowd.some(({ status }) => status === 200),
    },
    {
      subject: 'Overload',
      measured: `95% of 429s within ${slowRefusal.toFixed(0)} ms`,
      target: 'under 500 ms',
      met: slowRefusal < 500,
    },
    batches,
  ];
}

/** Small and large take turns, so that both meet the same JVM. */
async function compareBatches(page: Uint8Array): Promise<Verdict> {
  const seconds = async (count: number) => {
    const documentIds = await inTurn(count, () => upload(page));
    const start = performance.now();
    const path = `/batches/${idOf(expected(202, await send('POST', '/batches', { tool: 'rotate', options: ROTATE, documentIds })))}`;
    const { text } = await send('GET', `${path}/events`);
    expected(200, await send('GET', `${path}/archive`));
    const taken = (performance.now() - start) / 1000;
    if (text.split('event: item.succeeded').length - 1 !== count)
      throw new Error('An item has failed');
    await send('DELETE', path);
    return taken;
  };
  const rounds = (
    await inTurn(4, async () => ({ small: await seconds(100), large: await seconds(1000) }))
  ).slice(1);
  const small = median(rounds.map((round) => round.small));
  const large = median(rounds.map((round) => round.large));
  return {
    subject: 'A batch of 1,000 against one of 100',
    measured: `${large.toFixed(2)} s / ${small.toFixed(2)} s = ${(large / small).toFixed(1)}`,
    target: 'at most 12',
    met: large <= 12 * small,
  };
}

/** Orders long jobs faster than they can be done. Gives the refusals. */
async function overload(): Promise<Answer[]> {
  const order = {
    tool: 'merge',
    documentIds: Array<string>(20).fill(await upload(await pdfOf(1000))),
  };
  let refusals = 0;
  const answers = await together(
    async () => {
      const answer = await send('POST', '/jobs', order);
      if (answer.status !== 202 && expected(429, answer).text.includes('queue_full')) refusals++;
      return answer;
    },
    () => refusals < REFUSALS,
  );
  for (const accepted of answers.filter(({ status }) => status === 202))
    await send('DELETE', `/jobs/${idOf(accepted)}`);
  return answers.filter(({ status }) => status === 429);
}

function timeQpdf(page: Uint8Array, runs: number): number[] {
  const folder = mkdtempSync(join(tmpdir(), 'pdfworks-api-'));
  writeFileSync(join(folder, 'a.pdf'), page);
  const millis = Array.from({ length: runs }, () => {
    const start = performance.now();
    execFileSync('qpdf', ['--rotate=+90', 'a.pdf', '-'], { cwd: folder });
    return performance.now() - start;
  });
  rmSync(folder, { recursive: true });
  return millis;
}

async function send(method: string, path: string, body?: object): Promise<Answer> {
  const start = performance.now();
  const headers = new Headers({ Authorization: `Bearer ${serverKey()}` });
  if (!(body instanceof FormData)) headers.set('Content-Type', 'application/json');
  const response = await fetch(serverAddress(`/v1${path}`), {
    method,
    headers,
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  return {
    status: response.status,
    text: await response.text(),
    millis: performance.now() - start,
  };
}

function expected(status: number, answer: Answer): Answer {
  if (answer.status !== status) throw new Error(`HTTP ${answer.status}: ${answer.text}`);
  return answer;
}

async function inTurn<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made = [];
  while (made.length < count) made.push(await make());
  return made;
}

async function together(request: () => Promise<Answer>, goesOn: () => boolean): Promise<Answer[]> {
  const answers: Answer[] = [];
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      while (goesOn()) answers.push(await request());
    }),
  );
  return answers;
}

async function pdfOf(pages: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  for (let page = 1; page <= pages; page++)
    pdf.addPage().drawText(`Page ${page}`, { x: 72, y: 720 });
  return pdf.save();
}

function formOf(pdf: Uint8Array): FormData {
  const form = new FormData();
  form.set('file', new File([new Uint8Array(pdf)], 'a.pdf'));
  return form;
}

const upload = async (pdf: Uint8Array) =>
  idOf(expected(201, await send('POST', '/documents', formOf(pdf))));
const idOf = ({ text }: Answer) => (JSON.parse(text) as { id: string }).id;
const millisOf = (answers: Answer[]) => answers.map(({ millis }) => millis);
const nearWorst = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)] ?? NaN;
const row = (name: string, millis: number[]) => [
  name,
  String(millis.length),
  median(millis).toFixed(1),
  nearWorst(millis).toFixed(1),
];
