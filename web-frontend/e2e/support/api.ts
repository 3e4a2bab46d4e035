import { setTimeout as sleep } from 'node:timers/promises';
import type { Sample } from './makePdf';

export const TIMESTAMP = '2030-01-31T12:34:56Z';

const POLL_MILLIS = 250;

export type ApiAnswer = { bytes: Buffer } | { error: string };

interface Job {
  id: string;
  state: string;
  outputDocumentId: string | null;
  error: { code: string } | null;
}

function call(path: string, init?: RequestInit): Promise<Response> {
  const { PDFWORKS_E2E_URL = '', PDFWORKS_E2E_KEY = '' } = process.env;
  const headers = { Authorization: `Bearer ${PDFWORKS_E2E_KEY}` };
  return fetch(PDFWORKS_E2E_URL + path, { ...init, headers });
}

/** The one-call route's result, or its error's code. */
export async function runThroughApi(
  slug: string,
  samples: Sample[],
  options: object,
): Promise<ApiAnswer> {
  const body = new FormData();
  for (const { name, buffer } of samples)
    body.append('file', new File([new Uint8Array(buffer)], name));
  const passwords = samples.map(({ password }) => password ?? '');
  body.set('options', JSON.stringify({ ...options, passwords }));
  body.set('deterministicTimestamp', TIMESTAMP);

  const response = await call(`/v1/tools/${slug}`, { method: 'POST', body });
  if (response.status === 429) {
    await sleep(1000 * Number(response.headers.get('Retry-After')));
    return runThroughApi(slug, samples, options);
  }
  return response.status === 202 ? answerOfJob((await response.json()) as Job) : answerOf(response);
}

/** On a busy machine a call outlasts the route's patience, and goes on as a job. */
async function answerOfJob(job: Job): Promise<ApiAnswer> {
  if (job.state === 'queued' || job.state === 'running') {
    await sleep(POLL_MILLIS);
    return answerOfJob((await (await call(`/v1/jobs/${job.id}`)).json()) as Job);
  }
  if (!job.outputDocumentId) return { error: job.error?.code ?? job.state };
  return answerOf(await call(`/v1/documents/${job.outputDocumentId}/content`));
}

async function answerOf(response: Response): Promise<ApiAnswer> {
  if (response.status === 200) return { bytes: Buffer.from(await response.arrayBuffer()) };
  const { error } = (await response.json()) as { error?: { code: string } };
  return { error: error?.code ?? `status ${response.status}` };
}

/** One for a file that the API refuses, so that options can still be written for it. */
export async function pageCountOf(sample: Sample): Promise<number> {
  const answer = await runThroughApi('inspect', [sample], {});
  if ('error' in answer) return 1;
  return (JSON.parse(answer.bytes.toString()) as { pageCount: number }).pageCount;
}
