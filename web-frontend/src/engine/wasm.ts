/** The engine's module, as `io.pdfworks.wasm` exports it. */
import { load } from '#generated/runtime.js';

export interface Request {
  tool: string;
  /** A JSON object as text, or blank for none. */
  options: string;
  /** The moment that the output says it was made. */
  timestampMillis: number;
  files: { name: string; size: number }[];
}

/** What the engine needs from the Worker. Files are known by their place in the request. */
export interface Host {
  /** Gives exactly `count` bytes. */
  read(file: number, position: number, count: number): Int8Array;
  /** Appends to the output. The bytes are valid only during the call. */
  write(bytes: Int8Array): void;
  /** Appends a stretch of an input to the output. */
  copy(file: number, position: number, count: number): void;
  progress(percent: number, stage: string): void;
  /** Null ends the run with `lacksResource`. A Worker's engine asks only until it has had it. */
  resource(name: string): Int8Array | null;
  /** The image file of the run's nth canvas. Null ends the run with `lacksDrawings`. */
  drawing(place: number): Int8Array | null;
  /** Whether that drawing lacks an image of its page. */
  isIncomplete(place: number): boolean;
  examiner(): ExaminerHost;
}

/** Gets redaction its second opinion. The methods are called in this order, for each file. */
export interface ExaminerHost {
  /** Makes room for the PDF to examine. */
  begin(size: number): void;
  put(bytes: Int8Array, at: number): void;
  /** Takes an `Order`, and sets the reading going. */
  order(json: string): void;
  /** Blocks. False, where a Worker cannot, ends the run with `lacksOpinion`. */
  awaitOpinion(): boolean;
  /** As in `Opinion`. */
  text(page: number): string | null;
  glyphs(probe: number): number[] | null;
  darkShares(probe: number): number[] | null;
}

export interface Warning {
  code: string;
  message: string;
}

/** A file in a zip. It is stored uncompressed, so it is these very bytes of the output. */
export interface Part {
  filename: string;
  mediaType: string;
  offset: number;
  size: number;
  /** 0 unless it is a PDF. */
  pageCount: number;
}

/** A small file about the output, such as an index of it. */
export interface Artifact {
  kind: string;
  filename: string;
  mediaType: string;
  base64: string;
}

export interface Result {
  filename: string;
  mediaType: string;
  size: number;
  /** Null unless the output is one PDF. */
  pageCount: number | null;
  parts: Part[];
  artifacts: Artifact[];
  warnings: Warning[];
}

export interface Refusal {
  type: string;
  code: string;
  message: string;
  /** The option at fault (`order[2].page`) or the file (`file[0]`). */
  param: string | null;
}

/** Asks for each page of the PDF that the run left as its output to be drawn on one canvas. */
export interface DrawingOrder {
  mediaType: string;
  /** Of a JPEG, from 1 to 100. */
  quality: number;
  canvases: { width: number; height: number }[];
}

export type Outcome =
  | { result: Result }
  | { error: Refusal }
  | { lacksResource: string }
  | { lacksOpinion: true }
  | { lacksDrawings: DrawingOrder };

export interface Engine {
  /** Runs to the end without yielding. If it throws, the instance is spoilt: discard it. */
  run(request: Request, host: Host): Outcome;
}

export async function loadEngine(module: WebAssembly.Module): Promise<Engine> {
  // Every Java exception takes a trace, and V8 can need seconds to name a Wasm module's frames.
  Object.assign(Error, { stackTraceLimit: 0 });
  const { exports } = await load(module, { noAutoImports: true });
  return {
    run: (request, host) => JSON.parse(exports.run(JSON.stringify(request), host)) as Outcome,
  };
}
