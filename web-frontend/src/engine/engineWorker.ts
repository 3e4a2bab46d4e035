import { proxy, transfer, wrap } from 'comlink';
import engineUrl from '#generated/engine.wasm?url';
import type { Answer, Job, WorkerApi } from './engine.worker';
import WorkerScript from './engine.worker?worker';
import { MishapError, type Mishap } from './errors';
import type { Progress } from './host';
import type { Enquiry } from './opinion/consultation';
import type { DrawingOrder } from './wasm';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once a page and shared, so a Worker that replaces a canceled one starts warm. */
function compiledEngine(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compileStreaming(fetch(engineUrl)).catch((cause: unknown) => {
    compiled = undefined;
    throw cause;
  });
  return compiled;
}

/** The page's end of one Worker. */
export class EngineWorker {
  readonly #worker = new WorkerScript();
  readonly #api = wrap<WorkerApi>(this.#worker);
  readonly #crashed = new Promise<never>((_, reject) => {
    this.#worker.addEventListener('error', (event) => {
      reject(new MishapError('engineCrashed', event));
    });
  });

  readonly started: Promise<void> = Promise.race([
    compiledEngine().then((module) => this.#api.start(module)),
    this.#crashed,
  ]).catch((cause: unknown) => {
    throw new MishapError('engineUnavailable', cause);
  });

  async run(
    job: Job,
    onProgress: (progress: Progress) => void,
    onEnquiry: (enquiry: Enquiry) => void,
  ): Promise<Answer> {
    await this.started;
    return Promise.race([this.#api.run(job, proxy(onProgress), proxy(onEnquiry)), this.#crashed]);
  }

  /** Encodes each bitmap while the next is being made. Gives the image files in order. */
  async encode(
    bitmaps: AsyncIterable<ImageBitmap>,
    { mediaType, quality }: DrawingOrder,
    path: readonly string[] | null,
  ): Promise<Blob[]> {
    const { album } = this.#api;
    const answered = <T>(call: Promise<T>) => Promise.race([call, this.#crashed]);
    await answered(album.open(path));
    let added: Promise<Mishap | null> = Promise.resolve(null);
    for await (const bitmap of bitmaps) {
      if (await answered(added)) break;
      added = album.add(transfer(bitmap, [bitmap]), { type: mediaType, quality: quality / 100 });
    }
    const mishap = await answered(added);
    if (mishap) throw new MishapError(mishap);
    return answered(album.close());
  }

  terminate(): void {
    this.#worker.terminate();
  }
}
