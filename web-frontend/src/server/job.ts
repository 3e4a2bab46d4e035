import type { Progress } from '../engine/host';
import type { Refusal, Warning } from '../engine/wasm';
import { json } from './http';
import { despiteOutages, pause } from './patience';

export interface Job {
  id: string;
  state: 'queued' | 'running' | 'succeeded' | 'failed' | 'canceled' | 'expired';
  progress: number;
  stage: string | null;
  outputDocumentId: string | null;
  artifacts: { kind: string; documentId: string }[];
  warnings: Warning[];
  error: Refusal | null;
  finishedAt: string | null;
  expiresAt: string;
}

const WAITING = ['queued', 'retried'];
const WORKING = ['started', 'progress'];
const FINAL = ['succeeded', 'failed', 'canceled', 'expired'];

const RECONNECT_SECONDS = 1;
/** A proxy may hold a stream back, and a connection can die without a word. */
const SILENCE_MILLIS = 10_000;

const progressOf = (type: string, { progress, stage }: Pick<Job, 'progress' | 'stage'>) =>
  WAITING.includes(type)
    ? { percent: 0, stage: 'queued' }
    : { percent: progress, stage: stage ?? 'working' };

/** Gives the job once it has ended. Whenever its events stop, the job itself is asked. */
export async function follow(
  id: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Job> {
  const path = `/internal/jobs/${id}`;
  let percent = 0;
  let seen = 0;
  const report = (progress: Progress) => {
    percent = progress.percent;
    onProgress(progress);
  };
  for (;;) {
    await listen(`${path}/events`, signal, (event) => {
      // A new stream starts at the first event.
      if (event.sequence > seen) report(progressOf(event.type, event));
      seen = Math.max(seen, event.sequence);
    });
    const job = await despiteOutages(
      () => json<Job>(path, { signal }),
      signal,
      () => onProgress({ percent, stage: 'reconnecting' }),
    );
    if (FINAL.includes(job.state)) return job;
    report(progressOf(job.state, job));
    await pause(RECONNECT_SECONDS, signal);
  }
}

type JobEvent = Pick<Job, 'progress' | 'stage'> & { sequence: number; type: string };

/** Returns when the stream ends, breaks or falls silent. */
function listen(path: string, signal: AbortSignal, onEvent: (event: JobEvent) => void) {
  return new Promise<void>((resolve) => {
    signal.throwIfAborted();
    const stream = new EventSource(path);
    let silence = setTimeout(end, SILENCE_MILLIS);
    function end() {
      clearTimeout(silence);
      signal.removeEventListener('abort', end);
      stream.close();
      resolve();
    }
    signal.addEventListener('abort', end);
    for (const type of [...FINAL, 'error']) stream.addEventListener(type, end);
    for (const type of [...WAITING, ...WORKING]) {
      stream.addEventListener(type, ({ data }: MessageEvent<string>) => {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MILLIS);
        onEvent(JSON.parse(data) as JobEvent);
      });
    }
  });
}
