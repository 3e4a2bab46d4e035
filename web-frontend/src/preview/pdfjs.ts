/** pdf.js only displays. Its legacy build runs in every browser that can run the engine. */
import {
  getDocument,
  GlobalWorkerOptions,
  PDFDataRangeTransport,
  PDFWorker,
  VerbosityLevel,
  version,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';

const assets = new URL(`/assets/pdfjs-${version}/`, location.href).href;
GlobalWorkerOptions.workerSrc = `${assets}preview.worker.js`;
const worker = PDFWorker.create({ verbosity: VerbosityLevel.ERRORS });

// To mend a damaged file pdf.js asks for all of it at once. No preview is worth that much memory.
const MAX_RANGE_BYTES = 128 << 20;

/** Gives pdf.js the stretches of a file that it asks for, and no others. */
class FileRanges extends PDFDataRangeTransport {
  readonly #file: Blob;
  readonly #wanted: AbortSignal;
  readonly #fail: (reason: unknown) => void;

  constructor(file: Blob, wanted: AbortSignal, fail: (reason: unknown) => void) {
    super(file.size, null);
    this.#file = file;
    this.#wanted = wanted;
    this.#fail = fail;
  }

  override requestDataRange(begin: number, end: number): void {
    this.#read(begin, end).catch(this.#fail);
  }

  async #read(begin: number, end: number): Promise<void> {
    if (end - begin > MAX_RANGE_BYTES) throw new RangeError('Too large to preview');
    const bytes = await this.#file
      .slice(begin, end)
      .arrayBuffer()
      .catch((cause: unknown) => {
        if (!this.#wanted.aborted) throw cause;
        // A file that nobody wants may be gone. Zeros let the loading end, which must not be cut off.
        return new ArrayBuffer(end - begin);
      });
    this.onDataRange(begin, new Uint8Array(bytes));
  }
}

export interface OpenDocument {
  document: PDFDocumentProxy;
  /** Rejects once the document is closed, after which pdf.js may never settle what was asked. */
  closed: Promise<never>;
}

/** The document stays open until `signal` aborts or a read fails. */
export async function openDocument(
  file: Blob,
  password: string,
  signal: AbortSignal,
): Promise<OpenDocument> {
  signal.throwIfAborted();
  let fail: (reason: unknown) => void = () => undefined;
  const failed = new Promise<never>((_, reject) => (fail = reject));
  const closed = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    failed.catch(reject);
  });

  const loading = getDocument({
    range: new FileRanges(file, signal, fail),
    rangeChunkSize: 32 << 10,
    disableAutoFetch: true,
    disableStream: true,
    password,
    worker,
    verbosity: VerbosityLevel.ERRORS,
    cMapUrl: `${assets}cmaps/`,
    iccUrl: `${assets}iccs/`,
    standardFontDataUrl: `${assets}standard_fonts/`,
    wasmUrl: `${assets}wasm/`,
  });
  loading.promise.catch(fail);
  // Destroyed while it is still loading, a document throws where nothing can catch it.
  const loaded = Promise.race([loading.promise, failed]);
  Promise.allSettled([closed, loaded])
    .then(() => loading.destroy())
    .catch(() => undefined);
  return { document: await Promise.race([loaded, closed]), closed };
}
