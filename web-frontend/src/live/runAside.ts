import type { ToolSlug } from '../catalogue/catalogue';
import type { Failure } from '../engine/errors';
import { runTool, warmEngine, type Output } from '../engine/runTool';
import { passwordsOf, requestedTimestamp } from '../workbench/request';
import { FailedRun } from './failedRun';
import { Sideline } from './sideline';

// Stopping a run costs its Worker, and a new one takes about this long to become as quick.
const GRACE_MILLIS = 500;

// pdf.js may still be opening an output that has just been superseded, and cannot be stopped.
const DISCARD_DELAY_MILLIS = 10_000;

export const sideline = new Sideline(GRACE_MILLIS);

export interface KeyedFile {
  file: File;
  password: string;
}

export function failureOf(error: unknown): Failure {
  return error instanceof FailedRun ? error.failure : { mishap: 'fileUnreadable' };
}

/**
 * Runs a tool for the page's own ends, out of the way of the user's run. The output lasts until
 * `signal` aborts. Where there is none, this rejects with a `FailedRun`.
 */
export async function runAside(
  tool: ToolSlug,
  files: readonly KeyedFile[],
  options: object,
  signal: AbortSignal,
): Promise<Output> {
  const request = {
    tool,
    files: files.map(({ file }) => file),
    options: { ...options, ...passwordsOf(files) },
    timestampMillis: requestedTimestamp() ?? Date.now(),
  };
  // Progress means that this run has taken a Worker: the user's must find another one ready.
  const answer = await sideline.run(signal, (stop) => runTool(request, stop, warmEngine));
  if (!('output' in answer)) throw new FailedRun(answer);
  if (signal.aborted) answer.output.discard();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => setTimeout(answer.output.discard, DISCARD_DELAY_MILLIS));
  return answer.output;
}

export async function jsonOf<T>({ file }: Output): Promise<T> {
  return JSON.parse(await file.text()) as T;
}
