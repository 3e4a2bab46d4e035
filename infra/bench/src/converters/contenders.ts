import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Contender } from '../race.ts';
import { OURS } from '../report.ts';
import { serverAddress, serverKey } from '../server.ts';

const POLL_MILLIS = 200;

function ask(path: string, request: RequestInit = {}): Promise<Response> {
  const headers = { Authorization: `Bearer ${serverKey()}` };
  return fetch(serverAddress(path), { ...request, headers });
}

/** A long call is answered with its job. */
async function outputOf(answer: Response): Promise<Response> {
  const job = (await answer.json()) as { id: string; state: string; outputDocumentId: string };
  if (job.state === 'succeeded') return await ask(`/v1/documents/${job.outputDocumentId}/content`);
  if (!['queued', 'running'].includes(job.state)) throw new Error(JSON.stringify(job));
  await setTimeout(POLL_MILLIS);
  return await outputOf(await ask(`/v1/jobs/${job.id}`));
}

/** One call of a tool, from the first byte of the upload to the last of the answer. */
export function apiCall(tool: string, options: object = {}, name = OURS): Contender {
  return {
    name,
    async run(files, output) {
      const body = new FormData();
      body.set('options', JSON.stringify(options));
      for (const file of files) {
        body.append('file', new Blob([await readFile(file)]), basename(file));
      }

      const start = performance.now();
      const first = await ask(`/v1/tools/${tool}`, { method: 'POST', body });
      const answer = first.status === 202 ? await outputOf(first) : first;
      const bytes = Buffer.from(await answer.arrayBuffer());
      const seconds = (performance.now() - start) / 1000;

      if (answer.status !== 200) {
        throw new Error(`The server answered ${answer.status}: ${bytes.toString()}`);
      }
      await writeFile(output, bytes);
      return seconds;
    },
  };
}

/** A program that starts anew for each run, from its start to its end. */
export function coldCommand(
  name: string,
  program: string,
  argumentsFor: (files: string[], output: string) => string[],
): Contender {
  return {
    name,
    async run(files, output) {
      const start = performance.now();
      await promisify(execFile)(program, argumentsFor(files, output));
      return (performance.now() - start) / 1000;
    },
  };
}
