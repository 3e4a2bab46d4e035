import { wrap } from 'comlink';
import type { Failure } from '../engine/errors';
import { scratch } from '../engine/scratch';
import type { Contents } from './contents';
import type { Zip } from './zip.worker';
import ZipWorker from './zip.worker?worker';

export interface Zipped {
  file: File;
  discard: () => void;
}

/** Writes the zip to scratch storage. Once `signal` has aborted, the answer means nothing. */
export async function zipOf(
  { name, entries }: Contents,
  timestampMillis: number,
  signal: AbortSignal,
): Promise<Zipped | Failure> {
  const worker = new ZipWorker();
  const stopped = new Promise<Failure>((resolve) => {
    const stop = () => resolve({ mishap: 'engineUnavailable' });
    worker.addEventListener('error', stop);
    signal.addEventListener('abort', stop);
  });
  const scratchFile = (await scratch())?.newFile();
  const discard = () => void scratchFile?.remove();
  const zipping = wrap<Zip>(worker)(entries, timestampMillis, scratchFile?.path ?? null);
  const answer = await Promise.race([zipping, stopped]);
  worker.terminate();
  if ('contents' in answer) {
    return { file: new File([answer.contents], name, { type: 'application/zip' }), discard };
  }
  discard();
  return answer;
}
