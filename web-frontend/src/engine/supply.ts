/**
 * The Worker can neither fetch nor draw. A run that needs either ends, and runs again supplied. So
 * does one that needs a second opinion, unless the page is isolated and the Worker can wait for it.
 */
import type { Answer, Job } from './engine.worker';
import type { EngineWorker } from './engineWorker';
import { MishapError } from './errors';
import type { Progress, Supplies } from './host';
import { Consultation } from './opinion/consultation';
import { examine } from './opinion/examine';
import { fetchResource, resources } from './resources';
import { scratch, type ScratchFile } from './scratch';
import type { Refusal, Result } from './wasm';

export type ToolRequest = Omit<Job, 'supplies' | 'outputPath'>;

/** How much of the bar drawing takes. What follows only puts the images in a zip. */
const DRAWING_PERCENT = 95;

/** Throws a mishap, after which the Worker is not to be used again. */
export async function runSupplied(
  worker: Pick<EngineWorker, 'run' | 'encode'>,
  job: Omit<Job, 'supplies'>,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<{ result: Result; contents: Blob } | { refusal: Refusal }> {
  const report = neverBackwards(onProgress);
  const folder = await scratch();
  const albums: (ScratchFile | undefined)[] = [];
  let drawings: Blob[] = [];
  const incomplete = new Set<number>();
  const consultation = new Consultation(examine);
  const opinions = new Map<number, Uint8Array>();
  const tidyUp = () => {
    consultation.end();
    for (const album of albums) void album?.remove();
  };
  // A terminated Worker never answers, so an abort does not reach the `finally`.
  signal.addEventListener('abort', tidyUp);
  try {
    for (;;) {
      const supplies: Supplies = { resources, drawings, incomplete, opinions };
      const answer: Answer = await Promise.race([
        worker.run({ ...job, supplies }, report, (enquiry) => consultation.hear(enquiry)),
        consultation.failed,
      ]);
      if ('mishap' in answer) throw new MishapError(answer.mishap);
      if ('lacksResource' in answer) {
        await fetchResource(answer.lacksResource);
      } else if ('lacksOpinion' in answer) {
        const { turn } = answer.lacksOpinion;
        opinions.set(turn, await consultation.opinion(turn));
      } else if ('lacksDrawings' in answer) {
        const { drawPages } = await import('./drawPages').catch((cause: unknown) => {
          throw new MishapError('engineUnavailable', cause);
        });
        const order = answer.lacksDrawings;
        const bitmaps = drawPages(answer.contents, order.canvases, signal, (index, isWhole) => {
          if (!isWhole) incomplete.add(drawings.length + index);
          const share = (index + 1) / order.canvases.length;
          report({ percent: Math.floor(share * DRAWING_PERCENT), stage: 'writing' });
        });
        const album = folder?.newFile();
        albums.push(album);
        drawings = drawings.concat(await worker.encode(bitmaps, order, album?.path ?? null));
      } else {
        return answer;
      }
    }
  } finally {
    signal.removeEventListener('abort', tidyUp);
    tidyUp();
  }
}

/** Each run counts from 0. */
function neverBackwards(onProgress: (progress: Progress) => void): (progress: Progress) => void {
  let highest = -1;
  return (progress) => {
    if (progress.percent <= highest) return;
    highest = progress.percent;
    onProgress(progress);
  };
}
